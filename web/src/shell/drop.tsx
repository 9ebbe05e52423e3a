import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { accountOf } from '../files/account.ts';
import { listChosen, listDropped } from '../files/listing.ts';
import { fetchAndOpenOthers } from '../files/parts.ts';
import { useStore } from '../ui/hooks.ts';

const KINDS = [
  'A scenario, with its world',
  'A world by itself',
  'A trace, as side B',
  'The game’s two data files, or their folder',
  'SQL of ACE’s world database, with those',
  'A packet capture or a position log',
  'OpenAC’s cell and GfxObj dumps',
  'An OpenAC resolve capture',
  'A log with [fcl] or [cell-transit] lines',
];

export function OpenButton(): JSX.Element {
  const store = useStore();
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    accountOf(store).open(listChosen(currentTarget), fetchAndOpenOthers);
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
export function DropOutline(): JSX.Element | null {
  const store = useStore();
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) {
        event.preventDefault();
        setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
        if (event.type === 'drop') {
          accountOf(store).open(listDropped(event.dataTransfer), fetchAndOpenOthers);
        }
      }
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [store]);
  if (!dragging) {
    return null;
  }
  return (
    <div class="drop-outline">
      <h2>Drop to open</h2>
      <ul>
        {KINDS.map((kind) => (
          <li key={kind}>{kind}</li>
        ))}
      </ul>
      <p class="tone-muted">Files stay on this computer.</p>
    </div>
  );
}
