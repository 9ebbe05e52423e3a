// Keeps the page's address and the store in step, so that a reload loses nothing.
import { computed } from '@preact/signals';
import type { Doc, Moment } from '../engine/document.ts';
import { readLightLink } from '../engine/links.ts';
import type { History } from '../state/history.ts';
import type { Store } from '../state/store.ts';
import { readSaved, writeSaved } from '../ui/saved.ts';

/** Browsers limit how often the address may be replaced. */
const SETTLE_MILLISECONDS = 150;
const SAVED_KEY = 'footfall.history/1';

/** What a link cannot hold: the undo steps, and geometry from the user's own game files. */
interface Saved {
  fragment: string;
  /** The address just before that. A reload that begins before an edit has settled comes back to this one. */
  unsettled: string;
  /** Each document's `world` is an index into `worlds`, since most steps share one. */
  history: History<Doc>;
  worlds: string[];
}

function mapDocs({ past, present, future }: History<Doc>, change: (doc: Doc) => Doc): History<Doc> {
  return { past: past.map(change), present: change(present), future: future.map(change) };
}

function save({ history: { value: history } }: Store, unsettled: string): void {
  const worlds = [...new Set([...history.past, history.present, ...history.future].map((doc) => doc.world))];
  const packed = mapDocs(history, (doc) => ({ ...doc, world: String(worlds.indexOf(doc.world)) }));
  writeSaved('sessionStorage', SAVED_KEY, {
    fragment: location.hash,
    unsettled,
    history: packed,
    worlds,
  } satisfies Saved);
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

function restore(store: Store): boolean {
  const saved = readSaved<Saved>('sessionStorage', SAVED_KEY);
  if (
    !saved ||
    (saved.fragment === '' && !saved.history.present.heavy) ||
    (saved.fragment !== location.hash && !(wasReloaded() && saved.unsettled === location.hash))
  ) {
    return false;
  }
  try {
    const unpacked = mapDocs(saved.history, (doc) => ({ ...doc, world: saved.worlds[Number(doc.world)] }));
    const looked = saved.fragment ? readLightLink(store.engine, saved.fragment) : undefined;
    store.open({ ...looked, document: unpacked.present });
    store.history.value = unpacked;
    history.replaceState(null, '', saved.fragment);
    return true;
  } catch {
    // The address is opened instead, and says what is wrong.
    return false;
  }
}

async function openAddress(store: Store): Promise<void> {
  await (location.hash.length > 1 ? store.openLink(location.hash) : store.openGalleryEntry());
}

/** The address keeps the author's hash until the document is edited, and has a tick only once one was chosen. */
function addressMoment(store: Store): Moment {
  const moment = store.moment();
  const at = store.cursor.chosen.value ? {} : { tick: undefined, subStep: undefined };
  return { ...moment, ...at, hash: store.authorHash.value || moment.hash };
}

export function followAddress(store: Store): void {
  const opening = restore(store) ? undefined : openAddress(store);
  // Text, so that playback that nobody asked for changes nothing.
  const moment = computed(() => JSON.stringify(addressMoment(store)));
  let written = { doc: store.doc.peek(), moment: moment.peek() };
  let timer: ReturnType<typeof setTimeout> | undefined;

  const write = (): void => {
    const changed = written.doc !== store.doc.peek() || written.moment !== moment.peek();
    if (!changed || store.blocker.peek() || store.reading.what.peek()) {
      return;
    }
    const isNew = written.doc !== store.doc.peek();
    written = { doc: store.doc.peek(), moment: moment.peek() };
    if (!written.doc.heavy) {
      store.attempt(() => history.replaceState(null, '', `#${store.fragment(JSON.parse(written.moment))}`));
    } else if (isNew) {
      // The address must not go on naming another scenario.
      history.replaceState(null, '', location.href.split('#')[0]);
    }
  };
  const writeSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(write, SETTLE_MILLISECONDS);
  };
  store.doc.subscribe(writeSoon);
  moment.subscribe(writeSoon);

  const asWritten = (): void => {
    written = { doc: store.doc.peek(), moment: moment.peek() };
  };
  opening?.then(asWritten);
  addEventListener('hashchange', () => openAddress(store).then(asWritten));
  let unsettled: string | undefined;
  addEventListener('beforeunload', () => {
    unsettled = location.hash;
    write();
  });
  addEventListener(
    'pagehide',
    () => store.blocker.peek() || store.reading.what.peek() || save(store, unsettled ?? location.hash),
  );
}
