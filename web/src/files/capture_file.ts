import { computed, signal } from '@preact/signals';
import type { Doc } from '../engine/document.ts';
import type {
  CaptureRecord,
  CaptureSummary,
  Imported,
  Numbered,
  OpenedRecord,
  RecordFilter,
  Setting,
} from '../engine/imports.ts';
import type { Store } from '../state/store.ts';
import { numbered, type Reader } from './reader.ts';
import { sidesToKeep, worldOf } from './sides.ts';

export const RECORDS_AT_A_TIME = 40;

/** An OpenAC resolve capture, replayed in the open world under side A's rules. */
export class CaptureFile {
  readonly name: string;
  readonly defaultMover = signal(false);
  readonly #opened = signal<{ line: number; scenario: Doc['scenario'] } | undefined>(undefined);
  /** The line of the record that the open scenario was made from. */
  readonly openLine = computed(() => {
    const opened = this.#opened.value;
    return opened?.scenario === this.#store.doc.value.scenario ? opened.line : undefined;
  });
  readonly #store: Store;
  readonly #reader: Reader;
  readonly #file: Numbered;

  constructor(store: Store, reader: Reader, file: File) {
    this.name = file.name;
    this.#store = store;
    this.#reader = reader;
    this.#file = numbered(file);
  }

  /** The gravest first. */
  list(filter: RecordFilter, count: number): Promise<{ summary: CaptureSummary; records: CaptureRecord[] }> {
    return this.#reader.ask(this.#label, (work) => work.captureRecords(this.#file, this.#setting, filter, count));
  }

  async read(): Promise<CaptureSummary> {
    return (await this.list('', 0)).summary;
  }

  async inspectFirst(): Promise<void> {
    const { records } = await this.list('', RECORDS_AT_A_TIME);
    const first = records.find(({ status }) => status === 'agrees' || status === 'differs');
    if (first) {
      await this.inspect(first.line);
    }
  }

  /** Shows the record as one tick: our sweep from its recorded state as A, and the client's result as B. */
  async inspect(line: number): Promise<void> {
    const { scenario, ours, recorded, events } = await this.#record(line);
    const { rules } = this.#setting;
    const a = { rules, recording: { name: 'Footfall', text: ours, events: { 1: events } } };
    const b = { rules, recording: { name: 'OpenAC', text: recorded } };
    const stays = this.openLine.peek() !== undefined;
    this.#opened.value = { line, scenario };
    this.#store.open({ document: { ...worldOf(this.#store), scenario, a, b }, tick: 1, view: stays ? '' : 'steps' });
  }

  async playOn(line: number): Promise<void> {
    const { playOn: scenario } = await this.#record(line);
    this.#opened.value = { line, scenario };
    this.#store.open({ document: { ...worldOf(this.#store), ...sidesToKeep(this.#store), scenario } });
  }

  /** The open world with the ground that the recorded mover stood on. */
  recoverGround(): Promise<Imported> {
    return this.#reader.ask(this.#label, (work) => work.recoverGround(this.#file, this.#setting));
  }

  #record(line: number): Promise<OpenedRecord> {
    return this.#reader.ask(this.#label, (work) => work.openRecord(this.#file, this.#setting, line));
  }

  get #label(): string {
    return `Replaying ${this.name}`;
  }

  get #setting(): Setting {
    const { world, a } = this.#store.doc.peek();
    return { world, rules: a.rules, defaultMover: this.defaultMover.peek() };
  }
}
