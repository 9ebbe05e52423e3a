import { computed, signal } from '@preact/signals';
import type { Store } from '../state/store.ts';
import { CaptureFile } from './capture_file.ts';
import { DumpSet } from './dump_set.ts';
import { GameFiles } from './game_files.ts';
import { LogFile } from './log_file.ts';
import { Reader } from './reader.ts';

/** The files that the user has opened, other than Footfall's own. None of them leaves this computer. */
export class Desk {
  readonly reader = new Reader();
  readonly dumps: DumpSet;
  readonly game: GameFiles;
  readonly capture = signal<CaptureFile | undefined>(undefined);
  readonly log = signal<LogFile | undefined>(undefined);
  /** The names of files in the last drop that are of no known kind. */
  readonly passedOver = signal<string[]>([]);
  readonly folded = signal(false);
  readonly #store: Store;

  /** Whether there is anything for the panel to show. */
  readonly inUse = computed(() => {
    const { doc, blocker } = this.#store;
    const open = this.dumps.shown.value ?? this.game.files.value ?? this.capture.value ?? this.log.value;
    return !blocker.value && (open ?? doc.value.place) !== undefined;
  });

  constructor(store: Store) {
    this.#store = store;
    this.dumps = new DumpSet(store, this.reader);
    this.game = new GameFiles(store, this.reader);
  }

  async openCapture(file: File): Promise<void> {
    const capture = new CaptureFile(this.#store, this.reader, file);
    await this.game.goToAny((await capture.read()).landblocks);
    this.capture.value = capture;
    await capture.inspectFirst();
  }

  async openLog(file: File): Promise<void> {
    const log = new LogFile(this.#store, this.reader, file);
    await this.game.goToAny((await log.read()).landblocks);
    this.log.value = log;
    await log.walk();
  }
}

const desks = new WeakMap<Store, Desk>();

export function deskOf(store: Store): Desk {
  const desk = desks.get(store) ?? new Desk(store);
  desks.set(store, desk);
  return desk;
}
