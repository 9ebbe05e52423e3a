import { signal } from '@preact/signals';
import type { Numbered, Relief } from '../engine/imports.ts';
import { messageOf } from '../engine/module.ts';
import { Reader } from './reader.ts';

/** The making of a map from one pair of game files. It has a worker of its own, so a pasted location need not wait. */
export class ReliefWork {
  readonly reader = new Reader();
  readonly relief = signal<Relief | undefined>(undefined);
  readonly fault = signal<string | undefined>(undefined);
  readonly #files: Numbered<File[]>;

  constructor(files: Numbered<File[]>) {
    this.#files = files;
  }

  async start(): Promise<void> {
    this.fault.value = undefined;
    try {
      this.relief.value = await this.reader.ask('Making the map', (work) => work.reliefMap(this.#files));
    } catch (error) {
      this.fault.value = messageOf(error);
    }
    // Ending the worker frees what it held.
    this.reader.cancel();
  }
}
