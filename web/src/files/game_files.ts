import { computed, effect, signal, untracked } from '@preact/signals';
import type { Doc } from '../engine/document.ts';
import type { ImportedPlace, Numbered } from '../engine/imports.ts';
import { unwrap } from '../engine/module.ts';
import { type Arrival, cellAt, firstWalk, walkFrom } from '../engine/places.ts';
import { isInterior } from '../engine/values.ts';
import type { Store } from '../state/store.ts';
import { landblockText } from '../ui/format.ts';
import { landblocksAlong, landblocksNear } from './neighbours.ts';
import { numbered, type Reader } from './reader.ts';
import { ReliefWork } from './relief.ts';
import { sidesToKeep, worldOf } from './sides.ts';

export const GAME_FILE_NAMES = ['client_cell_1.dat', 'client_portal.dat'];
/** Each neighbour rebuilds the whole world, so a long walk must stop growing somewhere. */
export const MOST_LANDBLOCKS = 64;
const MOST_FOR_A_RECORDING = 16;

export const landblocksOf = (cells: number[]): number[] => [...new Set(cells.map((cell) => cell >>> 16))];
export const placeText = (ids: number[]): string => ids.map((id) => landblockText(id << 16)).join(', ');

/** The game's two data files, and the landblocks that are loaded from them. */
export class GameFiles {
  readonly files = signal<Numbered<File[]> | undefined>(undefined);
  /** What is done to a scenario at a new location before it opens. */
  furnish = async (doc: Doc): Promise<Doc> => doc;
  readonly map = signal<ReliefWork | undefined>(undefined);
  readonly #last = signal<ImportedPlace | undefined>(undefined);
  /** The import that the open document's world came from. */
  readonly shown = computed(() => {
    const last = this.#last.value;
    return last && String(last.place) === String(this.#store.doc.value.place) ? last : undefined;
  });
  readonly #store: Store;
  readonly #reader: Reader;
  /** The rooms that the last import was asked for. A few load only when they are named. */
  #named: number[] = [];
  /** Landblocks that are absent, or whose load failed or was cancelled. They are not asked for again unbidden. */
  #tried = new Set<number>();

  constructor(store: Store, reader: Reader) {
    this.#store = store;
    this.#reader = reader;
    effect(() => {
      const blocker = store.blocker.value;
      if (this.files.value && blocker?.kind === 'needs files') {
        untracked(() => store.attempt(() => this.#openLink(blocker.url, blocker.document)));
      }
    });
    effect(() => {
      const near = this.files.value && reader.jobs.value.length === 0 ? this.#near.value : [];
      untracked(() => this.#loadNeighbours(near));
    });
  }

  readonly #near = computed((): number[] => {
    const { result, stale, stage, authorHash, doc } = this.#store;
    const [comparison, live] = [result.value, stage.live.value];
    if (!comparison || !doc.value.place) {
      return [];
    }
    if (live) {
      const inDungeon = isInterior(comparison.frame) && !comparison.scenery.faces.instances.includes(-1);
      return inDungeon ? [] : [live.a, live.b ?? live.a].flatMap((point) => landblocksNear(point, comparison.frame));
    }
    // A link's set stands until its reader changes something, so that they see what its author saw.
    return stale.value || authorHash.value ? [] : landblocksAlong(comparison);
  });

  async open(pair: File[]): Promise<void> {
    const files = numbered(pair);
    unwrap(await this.#reader.ask('Opening the game’s files', async (work) => work.checkGame(files)));
    this.#tried.clear();
    this.files.value = files;
    this.map.peek()?.reader.cancel();
    this.map.value = new ReliefWork(files);
    void this.map.value.start();
  }

  close(): void {
    this.files.value = undefined;
    this.map.peek()?.reader.cancel();
    this.map.value = undefined;
  }

  /** Stands at a location: in the game's files if they are open, and otherwise in the open world. */
  async goTo(location: string): Promise<Arrival> {
    const { engine } = this.#store;
    const cell = cellAt(engine, location);
    const { world, place, ownPitch } = this.files.peek()
      ? await this.#holding([cell >>> 16], [cell])
      : worldOf(this.#store);
    const arrival = walkFrom(engine, { world }, location);
    this.#tried.clear();
    const document = { ...sidesToKeep(this.#store), world, place, ownPitch, scenario: arrival.scenario };
    this.#store.open({ document: await this.furnish(document) });
    return arrival;
  }

  /** Loads the cells that a capture or a log names, if the game's files are open and have any. */
  async goToAny(cells: number[]): Promise<void> {
    const wanted = await this.#present(landblocksOf(cells).slice(0, MOST_FOR_A_RECORDING));
    const { world, place, ownPitch } = wanted.length > 0 ? await this.#holding(wanted, cells) : worldOf(this.#store);
    if (world !== this.#store.doc.peek().world) {
      const scenario = firstWalk(this.#store.engine, { world });
      this.#store.open({ document: { ...sidesToKeep(this.#store), world, place, ownPitch, scenario } });
    }
  }

  /** A world with these landblocks and cells: the open one, if that will do. */
  async #holding(ids: number[], cells: number[]): Promise<Pick<Doc, 'world' | 'place' | 'ownPitch'>> {
    const { world, place, ownPitch } = worldOf(this.#store);
    if (!place || !ids.every((id) => place.includes(id))) {
      return this.#import(ids, cells);
    }
    return String(cells.filter(isInterior)) === String(this.#named)
      ? { world, place, ownPitch }
      : this.#import(place, cells, world);
  }

  async #present(wanted: number[]): Promise<number[]> {
    const files = this.files.peek();
    return files ? this.#reader.ask('Looking up landblocks', (work) => work.landblocksAmong(files, wanted)) : [];
  }

  async #import(ids: number[], cells: number[], before?: string, ownPitch = true): Promise<ImportedPlace> {
    const files = this.files.peek() ?? numbered([]);
    const label = ids.length === 1 ? `Loading landblock ${placeText(ids)}` : 'Loading landblocks';
    const named = cells.filter(isInterior);
    const imported = await this.#reader.ask(label, (work) => work.importPlace(files, ids, named, before, ownPitch));
    this.#named = named;
    this.#last.value = imported;
    return imported;
  }

  async #openLink(url: string, { place = [], ownPitch = false, scenario }: Doc): Promise<void> {
    const { world } = await this.#import(place, [Number(scenario.start.cell)], '', ownPitch);
    const blocker = this.#store.blocker.peek();
    if (blocker?.kind === 'needs files' && blocker.url === url) {
      this.#store.openLink(url, world);
    }
  }

  #loadNeighbours(near: number[]): void {
    const { place = [], world, scenario } = this.#store.doc.peek();
    const wanted = [...new Set(near)]
      .filter((id) => !place.includes(id) && !this.#tried.has(id))
      .slice(0, Math.max(0, MOST_LANDBLOCKS - place.length));
    if (wanted.length === 0) {
      return;
    }
    this.#tried = new Set([...this.#tried, ...wanted]);
    this.#store.attempt(async () => {
      const present = await this.#present(wanted);
      if (present.length > 0) {
        const grown = await this.#import(
          [...place, ...present],
          [...new Set([...this.#named, Number(scenario.start.cell)])],
          world,
        );
        if (this.#store.doc.peek().world === world) {
          this.#store.amend({
            ...this.#store.doc.peek(),
            world: grown.world,
            place: grown.place,
            ownPitch: grown.ownPitch,
          });
        }
        this.#tried = new Set([...this.#tried].filter((id) => !present.includes(id)));
      }
    });
  }
}
