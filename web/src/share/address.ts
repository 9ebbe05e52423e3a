// Keeps the page's address and the store in step, so that Back, Forward and a reload lose nothing. Each scenario that
// is opened gets an entry in the browser's history, which names an undo step. Edits replace that entry.
import { computed } from '@preact/signals';
import type { Store } from '../state/store.ts';
import { savedFragment } from './one_file.ts';
import { type Entry, saveWork, takeWork, type Work } from './saved_work.ts';

/** Browsers limit how often the address may be replaced. */
const SETTLE_MILLISECONDS = 150;

const browserEntry = (): Entry | undefined => history.state ?? undefined;

/**
 * Nothing behind a link that cannot be shown. The moment keeps the author's hash until the document is edited, and
 * has a tick only once one was chosen.
 */
function entryOf(store: Store): Entry | undefined {
  const { id: step, visit } = store.history.value.present;
  const moment = store.moment();
  const at = store.cursor.chosen.value ? {} : { tick: undefined, subStep: undefined };
  const entry = { step, visit, moment: { ...moment, ...at, hash: store.authorHash.value || moment.hash } };
  return store.blocker.value ? undefined : entry;
}

function addressOf(store: Store, { moment }: Entry): string {
  try {
    return `#${store.fragment(moment)}`;
  } catch {
    // It is too large for a link, as Copy link will say. The address must not go on naming another scenario.
    return location.href.split('#')[0];
  }
}

function writeAddress(store: Store): void {
  const [entry, written] = [entryOf(store), browserEntry()];
  if (entry && JSON.stringify(entry) !== JSON.stringify(written)) {
    const write = written && written.visit !== entry.visit ? 'pushState' : 'replaceState';
    store.attempt(() => history[write](entry, '', addressOf(store, entry)));
  }
}

function revisit(store: Store, entry: Entry | undefined): boolean {
  try {
    return entry !== undefined && store.revisit(entry.step, entry.moment);
  } catch {
    // The address is opened instead, and says what is wrong.
    return false;
  }
}

function openAddress(store: Store): void {
  if (!revisit(store, browserEntry())) {
    const link = location.hash.length > 1 ? location.hash : savedFragment();
    if (link) {
      store.openLink(link);
    } else {
      store.openGalleryEntry();
    }
    history.replaceState(entryOf(store) ?? null, '');
  }
}

/**
 * A reload goes on from what was on screen, which the address may not have caught up with. The browser's entry is no
 * guide, since Chromium drops it if the address changed as the page was left.
 */
function resume(store: Store, { history, shown, drive }: Work): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  store.inherit(history);
  const resumed = navigation?.type === 'reload' && revisit(store, shown);
  if (resumed && drive) {
    store.setDrivenFrom(drive.from);
    store.setMode('drive');
  }
  return resumed;
}

export function followAddress(store: Store): void {
  const work = takeWork();
  if (!work || !resume(store, work)) {
    openAddress(store);
  }
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Text, so that playback that nobody asked for changes nothing.
  computed(() => JSON.stringify(entryOf(store))).subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(writeAddress, store.visit.peek() === browserEntry()?.visit ? SETTLE_MILLISECONDS : 0, store);
  });
  addEventListener('popstate', () => openAddress(store));
  addEventListener('beforeunload', () => writeAddress(store));
  addEventListener('pagehide', () => {
    const drive = store.mode.peek() === 'drive' ? { from: store.drivenFrom.peek() } : undefined;
    saveWork({ history: store.history.peek(), shown: entryOf(store), drive });
  });
}
