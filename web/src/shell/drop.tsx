import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { useStore } from '../ui/hooks.ts';
import { droppedFiles } from './dropped_files.ts';
import type { Parts } from './parts.ts';

const OWN_KINDS = ['A scenario, with its world', 'A world by itself', 'A trace, as side B'];

function openFiles(store: Store, parts: Parts, files: File[] | Promise<File[]>): Promise<void> {
  return store.attempt(async () => {
    const { openOwnFiles } = await import('./open_files.ts');
    const others = await openOwnFiles(store, await files);
    if (others.length > 0) {
      if (!parts.openOtherFiles) {
        throw new InputError({ file: others[0].name, cause: 'it is not a scenario, a world or a trace' });
      }
      await parts.openOtherFiles(store, others);
    }
  });
}

export function OpenButton({ parts }: { parts: Parts }): JSX.Element {
  const store = useStore();
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    openFiles(store, parts, [...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        Open
      </button>
      <input ref={input} id="open-files" type="file" multiple hidden onChange={onChange} />
    </>
  );
}

/** The whole page takes dropped files, and shows an outline while they are over it. */
export function DropOutline({ parts }: { parts: Parts }): JSX.Element | null {
  const store = useStore();
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) {
        event.preventDefault();
        setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
        if (event.type === 'drop') {
          openFiles(store, parts, droppedFiles(event.dataTransfer));
        }
      }
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [store, parts]);
  if (!dragging) {
    return null;
  }
  return (
    <div class="drop-outline">
      <h2>Drop to open</h2>
      <ul>
        {[...OWN_KINDS, ...(parts.otherFileKinds ?? [])].map((kind) => (
          <li key={kind}>{kind}</li>
        ))}
      </ul>
      <p class="tone-muted">Files stay on this computer.</p>
    </div>
  );
}
