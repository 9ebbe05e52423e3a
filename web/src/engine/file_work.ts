// The worker's side of reading users' files. Each request names its files, so a fresh worker can answer any of them.
import type { Scenario } from './document.ts';
import type {
  CaptureRecord,
  CaptureSummary,
  FileKind,
  Imported,
  ImportedDumps,
  ImportedPlace,
  LogRow,
  LogSummary,
  ModelUse,
  Numbered,
  OpenedRecord,
  RecordFilter,
  Setting,
} from './imports.ts';
import {
  type Core,
  type GameFiles,
  InputError,
  type LoadedWorld,
  type OpenCapture,
  type OpenLog,
  unwrap,
} from './module.ts';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface FileProgress {
  task: 'read' | 'replay' | 'check' | 'load';
  done: number;
  total: number;
}

/** Most files show their kind within this many bytes. */
const HEAD_BYTES = 1 << 16;
/** A larger capture is counted a slice at a time, so that one with too many records is never held whole. */
const MOST_BYTES_UNCOUNTED = 16 << 20;
const SLICE_BYTES = 4 << 20;
const REPORT_MILLISECONDS = 80;

function readSync(blob: Blob): Uint8Array | undefined {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch {
    return undefined;
  }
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

  constructor(core: Core, report: (progress: FileProgress) => void) {
    this.#core = core;
    this.#report = report;
  }

  /** By content. A damaged data file is known by its name, so that it gets its reader's error. */
  kinds(files: File[]): (FileKind | undefined)[] {
    const kindOf = (blob: Blob): FileKind | undefined => {
      const result = this.#core.kindOfFile(readSync(blob) ?? new Uint8Array());
      return 'value' in result && result.value ? (result.value as FileKind) : undefined;
    };
    const kinds = files.map((file) => (/\.dat$/i.test(file.name) ? 'dat' : kindOf(file.slice(0, HEAD_BYTES))));
    // The rest of the game's folder is not worth a closer look.
    const looksCloser = (file: File): boolean =>
      !kinds.includes('dat') && file.size > HEAD_BYTES && file.size <= this.#core.MOST_FILE_BYTES;
    return files.map((file, index) => kinds[index] ?? (looksCloser(file) ? kindOf(file) : undefined));
  }

  importDumps(files: File[], uses: ModelUse[]): ImportedDumps {
    // Even as UTF-16, this much is past the limit, so the rest of a larger file need not be read to have it refused.
    const enough = 2 * this.#core.MOST_DUMP_BYTES + 8;
    const read = files.map((file) => ({ name: file.name, bytes: this.#bytes(file, enough) }));
    return unwrap(this.#core.importDumps(read, uses));
  }

  /** Throws unless they are a sound pair. */
  checkGame(game: Numbered<File[]>): void {
    this.#open(game);
  }

  /** Those of `wanted` that the files have. */
  landblocksAmong(game: Numbered<File[]>, wanted: number[]): number[] {
    return wanted.filter((id) => unwrap(this.#open(game).hasLandblock(id)));
  }

  /** The pieces that were added to the world `before` are kept. */
  importPlace(game: Numbered<File[]>, ids: number[], before = ''): ImportedPlace {
    const place = [...new Set(ids)].sort((a, b) => a - b);
    const pieces = before.includes('"pieces"') ? before : '';
    return {
      ...unwrap<ImportedPlace>(this.#open(game).importLandblocks(place, pieces, this.#progress('load'))),
      place,
    };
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

  #bytes(file: File, most = file.size): Uint8Array {
    const tooLarge = file.size > this.#core.MOST_FILE_BYTES;
    const bytes = tooLarge ? undefined : readSync(file.slice(0, most));
    if (!bytes) {
      const cause = tooLarge ? 'it is over the limit of 512 MB' : 'it cannot be read. If it has changed, open it again';
      throw new InputError({ file: file.name, cause });
    }
    return bytes;
  }

  #progress(task: FileProgress['task']): (done: number, total: number) => void {
    let reportedAt = 0;
    return (done, total) => {
      if (performance.now() - reportedAt > REPORT_MILLISECONDS) {
        reportedAt = performance.now();
        this.#report({ task, done, total });
      }
    };
  }

  #open({ id, content }: Numbered<File[]>): GameFiles {
    const sliced = (file: File): unknown => ({
      name: file.name,
      size: file.size,
      read: (offset: number, size: number) => readSync(file.slice(offset, offset + size)),
    });
    return this.#game.get([id], () => unwrap(this.#core.openGameFiles(content.map(sliced))));
  }

  #loaded(text: string): LoadedWorld {
    return this.#world.get([text], () => unwrap(this.#core.loadWorld(text, '')));
  }

  #openCapture(file: File): OpenCapture {
    if (file.size > MOST_BYTES_UNCOUNTED && file.size <= this.#core.MOST_FILE_BYTES) {
      const read = (offset: number): Uint8Array =>
        readSync(file.slice(offset, offset + SLICE_BYTES)) ?? new Uint8Array();
      unwrap(this.#core.countCapture(read, file.name));
    }
    return unwrap(this.#core.openCapture(this.#bytes(file), file.name, this.#progress('read')));
  }

  #replayed({ id, content }: Numbered, setting: Setting): { capture: OpenCapture; summary: CaptureSummary } {
    const { world, rules, defaultMover = false } = setting;
    const capture = this.#capture.get([id], () => this.#openCapture(content));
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
