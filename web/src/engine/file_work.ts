// The worker's side of reading users' files. Each request names its files, so a fresh worker can answer any of them.
import type { Doc, LinkedRows, Scenario } from './document.ts';
import type {
  CaptureRecord,
  CaptureSummary,
  Imported,
  ImportedDumps,
  ImportedPlace,
  LogRow,
  LogSummary,
  ModelUse,
  Numbered,
  OpenedRecord,
  Populated,
  RecordFilter,
  Relief,
  Setting,
} from './imports.ts';
import {
  type Core,
  type GameFiles,
  InputError,
  type LoadedWorld,
  type OpenCapture,
  type OpenLog,
  type OpenRecording,
  type OpenSpawns,
  type Result,
  throttled,
  unwrap,
} from './module.ts';
import type { Examined, RecordedScene, RecordingSetting, SceneRequest, TrackOverview } from './recordings.ts';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface FileProgress {
  task: 'read' | 'replay' | 'check' | 'load' | 'examine' | 'gather';
  done: number;
  total: number;
}

function readSync(blob: Blob): Uint8Array | undefined {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch {
    return undefined;
  }
}

/** An error is handed back whole, since a thrown one would not say which file it is about. */
function resultOf<Value>(work: () => Value): Result<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) {
      return { error: { file: error.file, place: error.place, cause: error.cause } };
    }
    throw error;
  }
}

function sliced(file: File): Parameters<Core['openRecording']>[0] {
  return { name: file.name, size: file.size, read: (offset, size) => readSync(file.slice(offset, offset + size)) };
}

/** The last of one kind of handle, kept for as long as requests name the same key. */
class Held<Value> {
  #held: { key: unknown[]; value: Value } | undefined;

  get(key: unknown[], make: () => Value): Value {
    if (!this.#held?.key.every((part, index) => part === key[index])) {
      const value = make();
      (this.#held?.value as { delete?(): void } | undefined)?.delete?.();
      this.#held = { key, value };
    }
    return this.#held.value;
  }
}

export class FileWork {
  readonly #core: Core;
  readonly #report: (progress: FileProgress) => void;
  readonly #game = new Held<GameFiles>();
  readonly #world = new Held<LoadedWorld>();
  readonly #capture = new Held<OpenCapture>();
  readonly #replay = new Held<CaptureSummary>();
  readonly #log = new Held<OpenLog>();
  readonly #check = new Held<LogSummary>();
  readonly #spawns = new Held<OpenSpawns>();
  readonly #recording = new Held<OpenRecording>();
  readonly #examination = new Held<Examined>();

  constructor(core: Core, report: (progress: FileProgress) => void) {
    this.#core = core;
    this.#report = report;
  }

  /** An error is handed back whole, since a thrown one would not say which file it is about. */
  importDumps(files: File[], uses: ModelUse[]): Result<ImportedDumps> {
    const read = files.map((file) => ({ name: file.name, bytes: this.#bytes(file) }));
    return this.#core.importDumps(read, uses);
  }

  /** An error unless they are a sound pair. */
  checkGame(game: Numbered<File[]>): Result<boolean> {
    return resultOf(() => Boolean(this.#open(game)));
  }

  /** Those of `wanted` that the files have. */
  landblocksAmong(game: Numbered<File[]>, wanted: number[]): number[] {
    return wanted.filter((id) => unwrap(this.#open(game).hasLandblock(id)));
  }

  /** The cells `named` load even if their landblock does not count them. The pieces that were added to the world `before` are kept. */
  importPlace(game: Numbered<File[]>, ids: number[], named: number[], before = '', ownPitch = true): ImportedPlace {
    const place = [...new Set(ids)].sort((a, b) => a - b);
    const pieces = before.includes('"pieces"') ? before : '';
    return unwrap(this.#open(game).importLandblocks(place, named, ownPitch, pieces, this.#progress('load')));
  }

  reliefMap(game: Numbered<File[]>): Relief {
    return unwrap(this.#open(game).reliefMap(this.#progress('load')));
  }

  captureRecords(
    file: Numbered,
    setting: Setting,
    filter: RecordFilter,
    count: number,
  ): { summary: CaptureSummary; records: CaptureRecord[] } {
    const { capture, summary } = this.#replayed(file, setting);
    return { summary, records: unwrap(capture.records(filter, count)) };
  }

  openRecord(file: Numbered, setting: Setting, line: number): OpenedRecord {
    return unwrap(this.#replayed(file, setting).capture.open(line));
  }

  recoverGround(file: Numbered, setting: Setting): Imported {
    return unwrap(this.#replayed(file, setting).capture.recover());
  }

  logRows(file: Numbered, setting: Setting, count: number): { summary: LogSummary; rows: LogRow[] } {
    const { log, summary } = this.#checked(file, setting);
    return { summary, rows: unwrap(log.rows(count)) };
  }

  logWalk(file: Numbered, setting: Setting, firstRow: number): Scenario {
    return unwrap(this.#checked(file, setting).log.walk(firstRow));
  }

  linkedLog(file: Numbered, setting: Setting, log: LinkedRows): LinkedRows {
    return unwrap(this.#checked(file, setting).log.link({ log }, this.#bytes(file.content))).log ?? log;
  }

  linkedCapture(file: Numbered, setting: Setting, capture: LinkedRows): LinkedRows {
    const linked = this.#replayed(file, setting).capture.link({ capture }, this.#bytes(file.content));
    return unwrap(linked).capture ?? capture;
  }

  /** The landblocks in which the SQL has spawns. */
  readSpawns(files: Numbered<File[]>): Result<number[]> {
    return resultOf(() => unwrap(this.#spawnsOf(files).landblocks()));
  }

  populate(files: Numbered<File[]>, game: Numbered<File[]>, doc: Doc): Populated {
    return unwrap(this.#spawnsOf(files).populated(this.#loaded(doc.world), doc, this.#open(game)));
  }

  #spawnsOf({ id, content }: Numbered<File[]>): OpenSpawns {
    return this.#spawns.get([id], () => {
      const [spawns, report] = [unwrap(this.#core.openSpawns()), this.#progress('gather')];
      try {
        for (const [index, file] of content.entries()) {
          report(index, content.length);
          unwrap(spawns.add(this.#bytes(file), file.name));
        }
      } catch (error) {
        spawns.delete();
        throw error;
      }
      return spawns;
    });
  }

  examineRecording(file: Numbered, setting: RecordingSetting): Examined {
    return this.#examined(file, setting).examined;
  }

  trackOverview(file: Numbered, setting: RecordingSetting, track: number): TrackOverview {
    return unwrap(this.#examined(file, setting).recording.overview(track));
  }

  recordedScene(file: Numbered, setting: RecordingSetting, request: SceneRequest): RecordedScene {
    const { recording } = this.#examined(file, setting);
    return unwrap(
      request.kind === 'finding'
        ? recording.finding(request.index)
        : recording[request.kind](request.track, request.time),
    );
  }

  #examined({ id, content }: Numbered, setting: RecordingSetting): { recording: OpenRecording; examined: Examined } {
    const { world, game, rules } = setting;
    const recording = this.#recording.get([id], () =>
      unwrap(this.#core.openRecording(sliced(content), this.#progress('read'))),
    );
    const examined = this.#examination.get([recording, world, game?.id, rules], () => {
      const loaded = world === undefined ? undefined : this.#loaded(world);
      return unwrap(recording.examine(loaded, game && this.#open(game), rules, this.#progress('examine')));
    });
    return { recording, examined };
  }

  #bytes(file: File): Uint8Array {
    const bytes = readSync(file);
    if (!bytes) {
      throw new InputError({ file: file.name, cause: 'it cannot be read. If it has changed, open it again' });
    }
    return bytes;
  }

  #progress(task: FileProgress['task']): (done: number, total: number) => void {
    return throttled((done, total) => this.#report({ task, done, total }));
  }

  #open({ id, content }: Numbered<File[]>): GameFiles {
    return this.#game.get([id], () => unwrap(this.#core.openGameFiles(content.map(sliced))));
  }

  #loaded(text: string): LoadedWorld {
    return this.#world.get([text], () => unwrap(this.#core.loadWorld(text, '')));
  }

  #replayed({ id, content }: Numbered, setting: Setting): { capture: OpenCapture; summary: CaptureSummary } {
    const { world, rules, defaultMover = false } = setting;
    const capture = this.#capture.get([id], () =>
      unwrap(this.#core.openCapture(this.#bytes(content), content.name, this.#progress('read'))),
    );
    const summary = this.#replay.get([capture, world, rules, defaultMover], () =>
      unwrap(capture.replay(this.#loaded(world), rules, defaultMover, this.#progress('replay'))),
    );
    return { capture, summary };
  }

  #checked({ id, content }: Numbered, { world, rules }: Setting): { log: OpenLog; summary: LogSummary } {
    const log = this.#log.get([id], () => unwrap(this.#core.openLog(this.#bytes(content), content.name)));
    const summary = this.#check.get([log, world, rules], () =>
      unwrap(log.check(this.#loaded(world), rules, this.#progress('check'))),
    );
    return { log, summary };
  }
}
