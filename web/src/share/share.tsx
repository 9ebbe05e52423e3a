import type { JSX } from 'preact';
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { checkedAddress } from '../engine/links.ts';
import type { Store } from '../state/store.ts';
import { IconButton, LinkButton, Popover, Warning } from '../ui/controls.tsx';
import { letter, plural } from '../ui/format.ts';
import { useAnswer, useFlash, useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { download, picture, stemOf } from './downloads.ts';
import { LinkForm } from './link_form.tsx';
import { publicAddress, setPublicAddress } from './public_address.ts';
import { lastSent, makeLink, type RowSource, type Sent, saveOneFile } from './sending.ts';
import './share.css';

const MENU_ID = 'share-menu';

interface ShareProps {
  rows: RowSource;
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

function LinkFacts({ sent: { url, trimmed, rows, warnings } }: { sent: Sent }): JSX.Element {
  return (
    <div class="link-facts caption">
      <p>
        The link is {plural(url.length, 'character')} long.
        {trimmed && ' It holds only the geometry near the paths.'}
        {rows.length > 0 && ` It carries the rows of ${rows.map(({ name }) => name).join(' and ')}.`}
      </p>
      {warnings.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
    </div>
  );
}

function AddressForm({ store }: { store: Store }): JSX.Element {
  const address = publicAddress.value;
  const set = (typed: string): void => {
    setPublicAddress(typed && checkedAddress(store.engine, typed));
    lastSent.value = undefined;
  };
  return (
    <LinkForm
      label="Public address"
      action="Set"
      placeholder="https://example.org/footfall/"
      initial={address}
      onSubmit={set}
    >
      {address
        ? 'Links lead there, and this browser remembers it. Empty the field to go back.'
        : 'A copy of this page that others can reach. Links then lead there.'}
    </LinkForm>
  );
}

function ShareMenu({
  comparison,
  rows,
  close,
}: ShareProps & { comparison: Comparison; close: () => void }): JSX.Element {
  const store = useStore();
  const [flash, setFlash] = useFlash();
  const { doc, inquiry } = comparison;
  const { b } = doc;
  const capture = store.stage.viewport.peek()?.capture;
  const stem = stemOf(doc.scenario.name);
  const sent = useAnswer(() => makeLink(store, rows), [comparison, publicAddress.value]);
  const copyReview = async (): Promise<void> => {
    if (await copy(await inquiry.review((await makeLink(store, rows)).url))) {
      setFlash('Copied');
    }
  };
  const savePage = (): void => {
    close();
    store.attempt(() => saveOneFile(store, rows));
  };
  const saveItem = (title: string, ending: string, make?: () => Promise<Blob | string>): JSX.Element => {
    const save = (): void => {
      close();
      store.attempt(() => make && download(stem + ending, make));
    };
    return (
      <button key={ending} type="button" class="menu-item" disabled={!make} onClick={save}>
        {title} <span class="caption">{ending.slice(ending.lastIndexOf('.'))}</span>
      </button>
    );
  };
  return (
    <>
      <button type="button" class="menu-item" onClick={() => store.attempt(copyReview)}>
        {flash ?? 'Copy for review'} <span class="caption">Markdown</span>
      </button>
      <button type="button" class="menu-item" onClick={savePage}>
        Save as one file <span class="caption">.html</span>
      </button>
      {saveItem('Save picture', '.png', capture && (() => picture(capture(), comparison, store.cursor.tick.peek())))}
      {saveItem('Save scenario', '.scenario.json', async () => store.engine.sideScenarioText(doc, doc.a.rules))}
      {b &&
        !b.recording &&
        saveItem('Save B’s scenario', '-b.scenario.json', async () => store.engine.sideScenarioText(doc, b.rules))}
      {placedSides(comparison).map(([side]) =>
        // A's has the name that `footfall check` looks for beside the scenario.
        saveItem(`Save ${letter(side)}’s trace`, `${side === 'a' ? '' : '-b'}.trace.jsonl`, () =>
          inquiry.traceText(side),
        ),
      )}
      {sent && <LinkFacts sent={sent} />}
      {(sent?.isLocal || publicAddress.value !== '') && <AddressForm store={store} />}
    </>
  );
}

/** A bar under the verdict, when there is something to know of what was just copied or saved. */
export function ShareNotice({ rows }: ShareProps): JSX.Element | null {
  const store = useStore();
  const sent = lastSent.value;
  const dismiss = (): void => {
    lastSent.value = undefined;
  };
  return sent?.doc !== store.doc.value || sent.warnings.length === 0 ? null : (
    <div class="notice share-notice">
      <Warning role="status">{sent.warnings.join(' ')}</Warning>
      {sent.isLocal && <LinkButton popovertarget={MENU_ID}>Set a public address</LinkButton>}
      {sent.wantsFile && (
        <LinkButton onClick={() => store.attempt(() => saveOneFile(store, rows))}>Save one file instead</LinkButton>
      )}
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

export function Share({ rows }: ShareProps): JSX.Element {
  const store = useStore();
  const [flash, setFlash] = useFlash();
  const comparison = store.stale.value ? undefined : store.result.value;
  const copyLink = async (): Promise<void> => {
    const sent = await makeLink(store, rows);
    if (await copy(sent.url)) {
      setFlash('Copied');
    }
    lastSent.value = { ...sent, doc: store.doc.peek() };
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
      <Popover
        face={<Icon name="down" />}
        label="More ways to share"
        iconOnly
        buttonClass="button filled"
        width={320}
        id={MENU_ID}
      >
        {(close) =>
          comparison ? (
            <ShareMenu comparison={comparison} rows={rows} close={close} />
          ) : (
            <p>There is no result to share yet.</p>
          )
        }
      </Popover>
    </div>
  );
}
