import { computed, signal } from '@preact/signals';
import type { Doc, LinkedRows } from '../engine/document.ts';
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
  readonly section = 'Capture';
  protected readonly verb = 'Replaying';
  readonly defaultMover = signal(this.linked?.default_mover ?? false);
  readonly #opened = signal<{ line: number; scenario: Doc['scenario'] } | undefined>(
    this.linked?.line ? { line: this.linked.line, scenario: this.store.doc.peek().scenario } : undefined,
  );
  /** The line of the record that the open scenario was made from. */
  readonly openLine = computed(() => {
    const opened = this.#opened.value;
    return opened?.scenario === this.store.doc.value.scenario ? opened.line : undefined;
  });

  /** The gravest first. */
  list(filter: RecordFilter, count: number): Promise<{ summary: CaptureSummary; records: CaptureRecord[] }> {
    return this.ask((work, file) => work.captureRecords(file, this.setting, filter, count));
  }

  async read(): Promise<{ cells: number[]; isCheckable: boolean }> {
    const { cells, records, uncheckable } = (await this.list('', 0)).summary;
    return { cells, isCheckable: uncheckable < records };
  }

  rowsToSend(): Promise<LinkedRows> {
    const heading = { ...this.heading, line: this.openLine.peek(), default_mover: this.defaultMover.peek() };
    return this.ask((work, file) => work.linkedCapture(file, this.setting, heading));
  }

  async showFirst(): Promise<void> {
    const { records } = await this.list('', RECORDS_AT_A_TIME);
    const first =
      records.find(({ status }) => status === 'agrees' || status === 'differs') ??
      records.find(({ status }) => status === 'idle');
    if (first) {
      await this.inspect(first.line);
    }
  }

  /** Shows the record as one tick: our sweep from its recorded state as A, and the client's result as B. One with no move has only the client's side. */
  async inspect(line: number): Promise<void> {
    const { scenario, ours, recorded, sweep } = await this.#record(line);
    const { rules } = this.setting;
    const theirs = { rules, recording: { name: 'OpenAC', text: recorded } };
    const sides = ours
      ? { a: { rules, recording: { name: 'Footfall', text: ours, sweep } }, b: theirs }
      : { a: theirs };
    const stays = this.openLine.peek() !== undefined;
    this.#opened.value = { line, scenario };
    const tab = ours ? 'steps' : 'cells';
    this.store.open({ document: { ...worldOf(this.store), scenario, ...sides }, tick: 1, view: stays ? '' : tab });
  }

  async playOn(line: number): Promise<void> {
    const { playOn: scenario } = await this.#record(line);
    this.#opened.value = { line, scenario };
    this.store.open({ document: { ...worldOf(this.store), ...sidesToKeep(this.store), scenario } });
  }

  /** A world's text, with the ground that the recorded mover stood on. */
  recoverGround(world: string): Promise<Imported> {
    return this.ask((work, file) => work.recoverGround(file, { ...this.setting, world }));
  }

  #record(line: number): Promise<OpenedRecord> {
    return this.ask((work, file) => work.openRecord(file, this.setting, line));
  }

  protected override get setting(): Setting {
    return { ...super.setting, defaultMover: this.defaultMover.peek() };
  }
}
