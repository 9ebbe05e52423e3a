import type { JSX } from 'preact';
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { messageOf } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { Popover } from '../ui/controls.tsx';
import { letter, plural } from '../ui/format.ts';
import { useAnswer, useFlash, useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { download, picture, stemOf } from './downloads.ts';
import './share.css';

function linkTo(store: Store): string {
  return `${location.href.split('#')[0]}#${store.sharedFragment()}`;
}

/** A page that is not served securely has no clipboard, so the text is offered to copy by hand. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    prompt('This browser keeps the page from the clipboard. Copy this by hand:', text);
    return false;
  }
}

function ShareMenu({ comparison, close }: { comparison: Comparison; close: () => void }): JSX.Element {
  const store = useStore();
  const [flash, setFlash] = useFlash();
  const { doc, inquiry } = comparison;
  const capture = store.stage.viewport.peek()?.capture;
  const stem = stemOf(doc.scenario.name);
  const length = useAnswer(async () => linkTo(store).length, [comparison]);
  const copyReview = async (): Promise<void> => {
    if (await copy(await inquiry.review(linkTo(store)))) {
      setFlash('Copied');
    }
  };
  const saveItem = (title: string, ending: string, make?: () => Promise<Blob | string>): JSX.Element => {
    const save = async (): Promise<void> => {
      close();
      const content = await make?.().catch((error: unknown) => {
        throw new Error(`${stem}${ending} could not be saved: ${messageOf(error)}.`);
      });
      download(stem + ending, content ?? '');
    };
    return (
      <button key={ending} type="button" class="menu-item" disabled={!make} onClick={() => store.attempt(save)}>
        {title} <span class="caption">{ending.slice(ending.lastIndexOf('.'))}</span>
      </button>
    );
  };
  return (
    <>
      <button type="button" class="menu-item" onClick={() => store.attempt(copyReview)}>
        {flash ?? 'Copy for review'} <span class="caption">Markdown</span>
      </button>
      {saveItem('Save picture', '.png', capture && (() => picture(capture(), comparison, store.cursor.tick.peek())))}
      {saveItem('Save scenario', '.scenario.json', async () => store.engine.scenarioText(doc))}
      {placedSides(comparison).map(([side]) =>
        // A's has the name that `footfall check` looks for beside the scenario.
        saveItem(`Save ${letter(side)}’s trace`, `${side === 'a' ? '' : '-b'}.trace.jsonl`, () =>
          inquiry.traceText(side),
        ),
      )}
      {length !== undefined && <p class="link-length caption">The link is {plural(length, 'character')} long.</p>}
    </>
  );
}

export function Share(): JSX.Element {
  const store = useStore();
  const [flash, setFlash] = useFlash();
  const comparison = store.stale.value ? undefined : store.result.value;
  const copyLink = async (): Promise<void> => {
    if (await copy(linkTo(store))) {
      setFlash('Copied');
    }
  };
  return (
    <div class="share">
      <button
        type="button"
        class="button filled copy-link"
        disabled={store.blocker.value !== undefined}
        onClick={() => store.attempt(copyLink)}
      >
        <span aria-live="polite">{flash ?? 'Copy link'}</span>
      </button>
      <Popover face={<Icon name="down" />} label="More ways to share" iconOnly buttonClass="button filled" width={264}>
        {(close) =>
          comparison ? <ShareMenu comparison={comparison} close={close} /> : <p>There is no result to share yet.</p>
        }
      </Popover>
    </div>
  );
}
