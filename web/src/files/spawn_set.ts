import { computed, signal } from '@preact/signals';
import type { Doc } from '../engine/document.ts';
import type { Numbered, Populated } from '../engine/imports.ts';
import { unwrap } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import type { GameFiles } from './game_files.ts';
import { isSameName } from './paths.ts';
import { numbered, type Reader } from './reader.ts';

const MOST_REMEMBERED = 16;

/** SQL of ACE's world database. The files may come a few at a time, and add up. */
export class SpawnSet {
  readonly files = signal<Numbered<File[]> | undefined>(undefined);
  /** Those in which the files have a spawn. */
  readonly landblocks = signal<readonly number[]>([]);
  readonly #store: Store;
  readonly #reader: Reader;
  readonly #game: GameFiles;
  /** By a world's text. */
  readonly #made = signal<ReadonlyMap<string, Populated>>(new Map());
  /** What was made of the spawns in the open world. */
  readonly shown = computed(() => this.#made.value.get(this.#store.doc.value.world));

  constructor(store: Store, reader: Reader, game: GameFiles) {
    this.#store = store;
    this.#reader = reader;
    this.#game = game;
    game.furnish = (doc) => this.#populated(doc);
  }

  /** A file replaces an earlier one of its name. If one is bad, this throws an InputError and nothing changes. */
  async add(added: File[]): Promise<void> {
    const kept = this.files.peek()?.content.filter((old) => !added.some(({ name }) => isSameName(name, old.name)));
    const files = numbered([...(kept ?? []), ...added]);
    this.landblocks.value = unwrap(await this.#reader.ask('Reading the SQL', async (work) => work.readSpawns(files)));
    this.files.value = files;
    this.#made.value = new Map();
  }

  close(): void {
    this.files.value = undefined;
    this.#made.value = new Map();
  }

  /** Gives the open scenario a body for each spawn in its world that it has none for, as one step to undo. */
  async addToScenario(): Promise<void> {
    const doc = this.#store.doc.peek();
    const populated = await this.#populated(doc);
    if (populated !== doc && this.#store.doc.peek().scenario === doc.scenario) {
      this.#store.edit({ ...this.#store.doc.peek(), scenario: populated.scenario });
    }
  }

  async #populated(doc: Doc): Promise<Doc> {
    const [files, game] = [this.files.peek(), this.#game.files.peek()];
    if (!files || !game) {
      return doc;
    }
    const made = await this.#reader.ask('Placing the spawns', (work) => work.populate(files, game, doc));
    this.#made.value = new Map([...this.#made.peek(), [doc.world, made] as const].slice(-MOST_REMEMBERED));
    return made.added > 0 ? { ...doc, scenario: made.scenario } : doc;
  }
}
