import { computed, signal } from '@preact/signals';
import type { Doc, LinkedFiles, LinkedRows } from '../engine/document.ts';
import type { Store } from '../state/store.ts';
import { plural } from '../ui/format.ts';
import { accountOf } from './account.ts';
import { CaptureFile } from './capture_file.ts';
import type { ClientFile } from './client_file.ts';
import { DumpSet } from './dump_set.ts';
import { GameFiles, placeText } from './game_files.ts';
import { LogFile } from './log_file.ts';
import { Reader } from './reader.ts';
import type { RecordingFile } from './recording_file.ts';
import { SpawnSet } from './spawn_set.ts';

export type SectionName = ClientFile['section'] | 'Dumps' | 'Game files' | 'Recording' | 'Spawns';

const MOST_NAMED = 4;
/** Dragging a piece makes a new world at each step. */
const MOST_REMEMBERED = 8;

/** The files that the user has opened, other than Footfall's own. None leaves this computer, but in a link that they copy. */
export class Desk {
  readonly reader = new Reader();
  readonly dumps: DumpSet;
  readonly game: GameFiles;
  readonly spawns: SpawnSet;
  readonly capture = signal<CaptureFile | undefined>(undefined);
  readonly log = signal<LogFile | undefined>(undefined);
  readonly recording = signal<RecordingFile | undefined>(undefined);
  readonly folded = signal(false);
  /** The section at the top of the panel. It is a new object each time, and `sought` asks for the keyboard's focus. */
  readonly front = signal<{ section?: SectionName; sought?: boolean }>({});
  readonly #store: Store;
  /** By a world's text. Opening a record renames the scenario, and must not rename its world. */
  readonly #names = signal(new Map<string, string>());

  /** What the last link carried, so that a section which was closed stays closed. */
  #linked: LinkedFiles = {};

  /** Whether there is anything for the panel to show. */
  readonly inUse = computed(() => {
    const { doc, blocker } = this.#store;
    const open =
      this.dumps.shown.value ??
      this.game.files.value ??
      this.capture.value ??
      this.log.value ??
      this.recording.value ??
      this.spawns.files.value;
    return !blocker.value && (open ?? doc.value.place) !== undefined;
  });

  /**
   * The world that a capture or a log is held up against. The gallery's are invented, and merely share their ids with
   * places in the game, so they have no name here until the user asks for one of them.
   */
  readonly worldName = computed((): string | undefined => {
    const doc = this.#store.doc.value;
    const dumps = this.dumps.shown.value;
    if (doc.place) {
      return `the game’s ${doc.place.length > MOST_NAMED ? plural(doc.place.length, 'landblock') : placeText(doc.place)}`;
    }
    if (dumps) {
      return `the world of ${plural(dumps.files.length, 'dump')}`;
    }
    return this.#names.value.get(doc.world);
  });

  constructor(store: Store) {
    this.#store = store;
    this.dumps = new DumpSet(store, this.reader);
    this.game = new GameFiles(store, this.reader);
    this.spawns = new SpawnSet(store, this.reader, this.game);
    store.doc.subscribe((doc) => doc.origin || this.nameWorld(doc));
    store.doc.subscribe((doc) => this.#takeLinked(doc));
  }

  nameWorld({ world, scenario }: Doc, name = `the world of “${scenario.name}”`): void {
    if (!this.#names.peek().has(world)) {
      this.#names.value = new Map([...this.#names.peek(), [world, name] as const].slice(-MOST_REMEMBERED));
    }
  }

  keep(file: ClientFile): void {
    if (file instanceof CaptureFile) {
      this.capture.value = file;
    } else if (file instanceof LogFile) {
      this.log.value = file;
    }
    this.bringForward(file.section);
  }

  close(file: ClientFile): void {
    (file === this.capture.peek() ? this.capture : this.log).value = undefined;
    accountOf(this.#store).forget(file.name);
  }

  /** The log and the capture as a link carries them, if something of them can be checked in the open world. */
  async rowsToSend(): Promise<LinkedFiles> {
    const rowsOf = async (file?: ClientFile): Promise<LinkedRows | undefined> =>
      file && this.worldName.peek() !== undefined && (await file.read()).isCheckable ? file.rowsToSend() : undefined;
    return { log: await rowsOf(this.log.peek()), capture: await rowsOf(this.capture.peek()) };
  }

  #takeLinked(doc: Doc): void {
    const { log, capture } = doc.linkedRows ?? {};
    const fileOf = ({ name, text }: LinkedRows): File => new File([text], name);
    if (log && log.text !== this.#linked.log?.text) {
      this.log.value = new LogFile(this.#store, this.reader, fileOf(log), log);
    }
    if (capture && capture.text !== this.#linked.capture?.text) {
      this.capture.value = new CaptureFile(this.#store, this.reader, fileOf(capture), capture);
    }
    this.#linked = { log, capture };
    if (log ?? capture) {
      this.nameWorld(doc);
    }
  }

  /** Puts the panel on the page, whatever the mode, with this section first. */
  bringForward(section: SectionName, sought = false): void {
    if (this.#store.mode.peek() !== 'compare' || this.#store.galleryOpen.peek()) {
      this.#store.setMode('compare');
    }
    this.folded.value = false;
    this.front.value = { section, sought };
  }

  /** Also scrolls there, since on a narrow page the panel is below the timeline. */
  goTo(section: SectionName): void {
    this.bringForward(section, true);
  }
}

const desks = new WeakMap<Store, Desk>();

export function deskOf(store: Store): Desk {
  const desk = desks.get(store) ?? new Desk(store);
  desks.set(store, desk);
  return desk;
}
