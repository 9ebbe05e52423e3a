import { signal } from '@preact/signals';
import type { LogRow, LogSummary, Numbered, Setting } from '../engine/imports.ts';
import type { Store } from '../state/store.ts';
import { numbered, type Reader } from './reader.ts';
import { sidesToKeep, worldOf } from './sides.ts';

/** A log of cell changes, checked in the open world under side A's rules. */
export class LogFile {
  readonly name: string;
  /** Each row's cell is held against the next row's position. It is the user's choice, and never made for them. */
  readonly shifted = signal(false);
  readonly #store: Store;
  readonly #reader: Reader;
  readonly #file: Numbered;

  constructor(store: Store, reader: Reader, file: File) {
    this.name = file.name;
    this.#store = store;
    this.#reader = reader;
    this.#file = numbered(file);
  }

  list(count: number): Promise<{ summary: LogSummary; rows: LogRow[] }> {
    return this.#reader.ask(this.#label, (work) => work.logRows(this.#file, this.#setting, count));
  }

  async read(): Promise<LogSummary> {
    return (await this.list(0)).summary;
  }

  /** Opens a walk from row to row, from the first that can be checked unless told otherwise. */
  async walk(firstRow?: number): Promise<void> {
    const { checkable, firstCheckable } = await this.read();
    if (checkable > 0) {
      const row = firstRow ?? firstCheckable;
      const scenario = await this.#reader.ask(this.#label, (work) => work.logWalk(this.#file, this.#setting, row));
      const document = { ...worldOf(this.#store), ...sidesToKeep(this.#store), scenario };
      this.#store.open({ document, view: 'cells', camera: 'top', tick: 0 });
    }
  }

  get #label(): string {
    return `Checking ${this.name}`;
  }

  get #setting(): Setting {
    const { world, a } = this.#store.doc.peek();
    return { world, rules: a.rules };
  }
}
