import { computed, signal } from '@preact/signals';
import type { Doc } from '../engine/document.ts';
import type {
  CaptureRecord,
  CaptureSummary,
  Imported,
  OpenedRecord,
  RecordFilter,
  Setting,
} from '../engine/imports.ts';
import { ClientFile } from './client_file.ts';
import { sidesToKeep, worldOf } from './sides.ts';

export const RECORDS_AT_A_TIME = 40;

/** An OpenAC resolve capture. */
export class CaptureFile extends ClientFile {
  protected readonly verb = 'Replaying';
  readonly defaultMover = signal(false);
  readonly #opened = signal<{ line: number; scenario: Doc['scenario'] } | undefined>(undefined);
  /** The line of the record that the open scenario was made from. */
  readonly openLine = computed(() => {
    const opened = this.#opened.value;
    return opened?.scenario === this.store.doc.value.scenario ? opened.line : undefined;
  });

  /** The gravest first. */
  list(filter: RecordFilter, count: number): Promise<{ summary: CaptureSummary; records: CaptureRecord[] }> {
    return this.ask((work, file) => work.captureRecords(file, this.setting, filter, count));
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
    const { rules } = this.setting;
    const a = { rules, recording: { name: 'Footfall', text: ours, events: { 1: events } } };
    const b = { rules, recording: { name: 'OpenAC', text: recorded } };
    const stays = this.openLine.peek() !== undefined;
    this.#opened.value = { line, scenario };
    this.store.open({ document: { ...worldOf(this.store), scenario, a, b }, tick: 1, view: stays ? '' : 'steps' });
  }

  async playOn(line: number): Promise<void> {
    const { playOn: scenario } = await this.#record(line);
    this.#opened.value = { line, scenario };
    this.store.open({ document: { ...worldOf(this.store), ...sidesToKeep(this.store), scenario } });
  }

  /** The open world with the ground that the recorded mover stood on. */
  recoverGround(): Promise<Imported> {
    return this.ask((work, file) => work.recoverGround(file, this.setting));
  }

  #record(line: number): Promise<OpenedRecord> {
    return this.ask((work, file) => work.openRecord(file, this.setting, line));
  }

  protected override get setting(): Setting {
    return { ...super.setting, defaultMover: this.defaultMover.peek() };
  }
}
