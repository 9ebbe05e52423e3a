import { computed, signal } from '@preact/signals';
import type { Imported, ImportedDumps, ModelUse } from '../engine/imports.ts';
import { unwrap } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { plural } from '../ui/format.ts';
import type { CaptureFile } from './capture_file.ts';
import { isSameName } from './paths.ts';
import type { Reader } from './reader.ts';
import { sidesToKeep } from './sides.ts';

/** What a world is made of. */
interface Sources {
  files: File[];
  uses: ModelUse[];
  /** Those whose ground the user has recovered. */
  captures: CaptureFile[];
}

export interface DumpWorld extends ImportedDumps, Sources {}

function withGround(dumps: DumpWorld, { world, notes }: Imported): DumpWorld {
  return { ...dumps, world, notes: [...dumps.notes, ...notes] };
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

  /** A dump replaces an earlier one of its name. Gives the number that the world is now made of. */
  async add(added: File[]): Promise<number> {
    const sources = this.#sources;
    const files = [...sources.files.filter((old) => !added.some(({ name }) => isSameName(name, old.name))), ...added];
    await this.#import({ ...sources, files });
    return files.length;
  }

  /** With no `use`, the model goes back to being only a shape. */
  setUse(model: number, use?: ModelUse): Promise<void> {
    const sources = this.#sources;
    const stays = (other: ModelUse): boolean =>
      use ? 'location' in use || 'location' in other : other.model !== model;
    return this.#import({ ...sources, uses: [...sources.uses.filter(stays), ...(use ? [use] : [])] });
  }

  /** To be called before a world that a capture has added to is shown. */
  extend(capture: CaptureFile, recovered: Imported): void {
    const shown = this.shown.peek();
    if (shown) {
      const extended = withGround({ ...shown, captures: [...shown.captures, capture] }, recovered);
      this.#made.value = [...this.#made.peek(), extended];
    }
  }

  get #sources(): Sources {
    const { files = [], uses = [], captures = [] } = this.shown.peek() ?? {};
    return { files, uses, captures };
  }

  async #import(sources: Sources): Promise<void> {
    const { files, uses, captures } = sources;
    const label = `Reading ${plural(files.length, 'dump')}`;
    const imported = unwrap(await this.#reader.ask(label, async (work) => work.importDumps(files, uses)));
    let made: DumpWorld = { ...imported, ...sources };
    for (const capture of captures) {
      made = withGround(made, await capture.recoverGround(made.world));
    }
    const { world, scenario } = made;
    this.#made.value = [...this.#made.peek(), made];
    this.#store.open({ document: { ...sidesToKeep(this.#store), world, scenario }, view: 'cells' });
  }
}
