import { computed, signal } from '@preact/signals';
import type { Imported, ImportedDumps, ModelUse } from '../engine/imports.ts';
import type { Store } from '../state/store.ts';
import { plural } from '../ui/format.ts';
import type { Reader } from './reader.ts';
import { sidesToKeep } from './sides.ts';

export interface DumpWorld extends ImportedDumps {
  files: File[];
  uses: ModelUse[];
}

/** OpenAC's cell and GfxObj dumps. They may come a few at a time, and add up while their world is the one shown. */
export class DumpSet {
  readonly #store: Store;
  readonly #reader: Reader;
  /** Every world made so far, so that its notes come back with Undo. */
  readonly #made = signal<readonly DumpWorld[]>([]);
  readonly shown = computed(() => this.#made.value.findLast(({ world }) => world === this.#store.doc.value.world));

  constructor(store: Store, reader: Reader) {
    this.#store = store;
    this.#reader = reader;
  }

  add(files: File[]): Promise<void> {
    const { files: before = [], uses = [] } = this.shown.peek() ?? {};
    const kept = before.filter((old) => !files.some((file) => file.name === old.name));
    return this.#import([...kept, ...files], uses);
  }

  /** With no `use`, the model goes back to being only a shape. */
  setUse(model: number, use?: ModelUse): Promise<void> {
    const { files = [], uses = [] } = this.shown.peek() ?? {};
    const stays = (other: ModelUse): boolean => (use ? !('shell' in use && 'shell' in other) : other.model !== model);
    return this.#import(files, [...uses.filter(stays), ...(use ? [use] : [])]);
  }

  /** To be called before a world that a capture has added to is shown. */
  extend({ world, notes }: Imported): void {
    const shown = this.shown.peek();
    if (shown) {
      this.#made.value = [...this.#made.peek(), { ...shown, world, notes: [...shown.notes, ...notes] }];
    }
  }

  async #import(files: File[], uses: ModelUse[]): Promise<void> {
    const label = `Reading ${plural(files.length, 'dump')}`;
    const imported = await this.#reader.ask(label, (work) => work.importDumps(files, uses));
    const { world, scenario } = imported;
    this.#made.value = [...this.#made.peek(), { ...imported, files, uses }];
    this.#store.open({ document: { ...sidesToKeep(this.#store), world, scenario }, view: 'cells' });
  }
}
