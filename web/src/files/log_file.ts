import { signal } from '@preact/signals';
import type { LogRow, LogSummary } from '../engine/imports.ts';
import { ClientFile } from './client_file.ts';
import { sidesToKeep, worldOf } from './sides.ts';

/** A log of cell changes. */
export class LogFile extends ClientFile {
  protected readonly verb = 'Checking';
  /** Each row's cell is held against the next row's position. It is the user's choice, and never made for them. */
  readonly shifted = signal(false);

  list(count: number): Promise<{ summary: LogSummary; rows: LogRow[] }> {
    return this.ask((work, file) => work.logRows(file, this.setting, count));
  }

  async read(): Promise<LogSummary> {
    return (await this.list(0)).summary;
  }

  /** Opens a walk from row to row, from the first that can be checked unless told otherwise. */
  async walk(firstRow?: number): Promise<void> {
    const { checkable, firstCheckable } = await this.read();
    if (checkable > 0) {
      const row = firstRow ?? firstCheckable;
      const scenario = await this.ask((work, file) => work.logWalk(file, this.setting, row));
      const document = { ...worldOf(this.store), ...sidesToKeep(this.store), scenario };
      this.store.open({ document, view: 'cells', camera: 'top', tick: 0 });
    }
  }
}
