import { signal } from '@preact/signals';
import type { LinkedRows } from '../engine/document.ts';
import type { LogRow, LogSummary } from '../engine/imports.ts';
import { ClientFile } from './client_file.ts';
import { sidesToKeep, worldOf } from './sides.ts';

/** A log of cell changes. */
export class LogFile extends ClientFile {
  readonly section = 'Cell log';
  protected readonly verb = 'Checking';
  /** Each row's cell is held against the next row's position. It is the user's choice, and never made for them. */
  readonly shifted = signal(this.linked?.shifted ?? false);

  list(count: number): Promise<{ summary: LogSummary; rows: LogRow[] }> {
    return this.ask((work, file) => work.logRows(file, this.setting, count));
  }

  async read(): Promise<{ cells: number[]; isCheckable: boolean }> {
    const { cells, checkable } = (await this.list(0)).summary;
    return { cells, isCheckable: checkable > 0 };
  }

  rowsToSend(): Promise<LinkedRows> {
    return this.ask((work, file) =>
      work.linkedLog(file, this.setting, { ...this.heading, shifted: this.shifted.peek() }),
    );
  }

  showFirst(): Promise<void> {
    return this.walk();
  }

  /** Opens a walk from row to row, from the first that can be checked unless told otherwise. */
  async walk(firstRow?: number): Promise<void> {
    const { checkable, firstCheckable } = (await this.list(0)).summary;
    if (checkable > 0) {
      const row = firstRow ?? firstCheckable;
      const scenario = await this.ask((work, file) => work.logWalk(file, this.setting, row));
      const document = { ...worldOf(this.store), ...sidesToKeep(this.store), scenario };
      this.store.open({ document, view: 'cells', camera: 'top', tick: 0 });
    }
  }
}
