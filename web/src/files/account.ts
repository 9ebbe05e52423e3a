// Every way of opening files comes here, so that each file gets a line that says what it became, or why not.
import { computed, signal } from '@preact/signals';
import { messageOf } from '../engine/module.ts';
import { identify } from '../engine/own_files.ts';
import type { Store } from '../state/store.ts';
import { Drop, type Line, OUTCOMES } from './drop.ts';
import type { Listed } from './listing.ts';
import { openOwnFiles } from './open_own.ts';
import { baseName } from './paths.ts';
import { isRecordingOpen } from './recording_shown.ts';

/** Opens the files that are not Footfall's own. It is passed in, since its code is fetched only when needed. */
type OpenOthers = (store: Store, drop: Drop) => Promise<void>;

const asListed = (file: File): Listed => ({ file });

/** What became of the files that were opened last. */
export class Account {
  /** Empty once they are dismissed. */
  readonly lines = signal<readonly Line[]>([]);
  readonly #store: Store;
  #waiting: File[] = [];
  /** The world file that was opened last. */
  #world: File | undefined;
  /** Drops are opened one at a time. This is the last of those that have not finished. */
  #turn: Promise<void> | undefined;

  constructor(store: Store) {
    this.#store = store;
    // Once the user goes on to another scenario, a line that says what a file was opened as may no longer be true.
    computed(() => store.history.value.present.visit).subscribe(() => {
      if (!this.#turn) {
        this.lines.value = this.lines.peek().filter(({ outcome }) => outcome !== 'opened');
      }
    });
  }

  open(listing: Listed[] | Promise<Listed[]>, openOthers: OpenOthers): Promise<void> {
    const before = this.#turn;
    const turn = (async () => {
      if (!before) {
        this.dismiss();
      }
      await before;
      const lines = await this.#open(await listing, openOthers);
      // The lines of a drop that was still being read when this one came have not been seen yet.
      const unseen = this.lines.peek().filter(({ outcome }) => outcome !== 'waiting');
      this.lines.value = [...lines, ...unseen].sort(
        (a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome),
      );
    })().finally(() => {
      this.#turn = this.#turn === turn ? undefined : this.#turn;
    });
    this.#turn = turn;
    return turn;
  }

  dismiss(): void {
    this.lines.value = [];
  }

  /** It takes no part in later drops. */
  forget(name: string): void {
    this.#waiting = this.#waiting.filter((file) => file.name !== name);
    this.lines.value = this.lines.peek().filter(({ file, outcome }) => outcome !== 'waiting' || file.name !== name);
  }

  async #open(listed: Listed[], openOthers: OpenOthers): Promise<Line[]> {
    const carried = this.#waiting.filter(({ name }) => !listed.some(({ file }) => file.name === name));
    const reopen = (files: File[]): unknown => this.open(files.map(asListed), openOthers);
    const drop = new Drop(reopen);
    await this.#sort(drop, [...listed, ...carried.map(asListed)]);
    const world = this.#world;
    // By its bare name it fits wherever a scenario says that it is.
    const use = (file: File): unknown => reopen([new File([file], baseName(file.name))]);
    let why = 'not opened, since the reading was cancelled';
    try {
      await openOwnFiles(this.#store, drop, world && { file: world, use: () => use(world) });
      const others = drop.pending(
        'cell_data',
        'portal_data',
        'dump',
        'capture',
        'cell_log',
        'mixed_log',
        'recording',
        'spawns',
      );
      if (others.length > 0 || (isRecordingOpen.peek() && drop.having('opened', 'world').length > 0)) {
        await openOthers(this.#store, drop);
      }
    } catch (error) {
      why = messageOf(error);
    }
    const lines = drop.close(why);
    this.#world = drop.having('opened', 'world').at(0) ?? world;
    this.#waiting = lines.filter(({ outcome }) => outcome === 'waiting').map(({ file }) => file);
    return lines;
  }

  async #sort(drop: Drop, listed: Listed[]): Promise<void> {
    const strangers: [File, unknown][] = [];
    for (const { file, fault } of listed) {
      try {
        if (fault !== undefined) {
          throw new Error(fault);
        }
        const known = await identify(this.#store.engine.core, file);
        drop.add(known.file, known.kind);
      } catch (error) {
        drop.add(file);
        strangers.push([file, error]);
      }
    }
    // A folder, such as the game's, may hold much else, and that is no cause for alarm.
    const isAnyKnown = strangers.length < listed.length;
    for (const [file, error] of strangers) {
      drop.refuse(file, error, isAnyKnown && file.name.includes('/') ? 'unused' : 'refused');
    }
  }
}

const accounts = new WeakMap<Store, Account>();

export function accountOf(store: Store): Account {
  const account = accounts.get(store) ?? new Account(store);
  accounts.set(store, account);
  return account;
}
