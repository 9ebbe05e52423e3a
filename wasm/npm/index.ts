// The npm package's public functions. Unlike the bindings behind them, they are stable. See docs/embedding.md.
import createModule, { type LibraryScenario, type LoadedWorld } from './footfall.mjs';

export type Vec3 = [x: number, y: number, z: number];

/** One row of a trace. Each number is the shortest decimal of a binary32, which `Math.fround` gives exactly. */
export interface TraceRow {
  tick: number;
  /** `0xXXYYCCCC`: landblock X, landblock Y, cell. */
  cell: string;
  /** Metres, in the frame of the cell's landblock. */
  pos: Vec3;
  /** From jumps, falls and bounces. Walking is no part of it. */
  vel: Vec3;
  contact: boolean;
  walkable: boolean;
  sliding: boolean;
  plane: [nx: number, ny: number, nz: number, d: number] | null;
}

/** A world or a scenario: the bytes of its file however it was saved, its text, or the parsed object. */
export type Source = Uint8Array | ArrayBuffer | string | object;

export interface Controls {
  /** The wanted ground velocity along the landblock's X and Y, in m/s. */
  move?: readonly [x: number, y: number];
  /** A launch speed. It is dropped unless the mover is on walkable ground. */
  jump?: number;
}

export interface RunOptions {
  /** The world, for a scenario that names one by its path. */
  world?: World;
  /** In place of the scenario's own: a preset and any changes, such as `ace,push_out=tilted`. */
  rules?: string;
}

/** A world that any number of runs can share. */
export interface World {
  /** Frees its memory. Movers that are already in it carry on. */
  dispose(): void;
}

/** A mover that is driven one tick at a time. */
export interface Mover {
  /** Its state now. */
  readonly row: TraceRow;
  /** Plays one tick of the scenario's `dt`, and returns the new state. */
  tick(controls?: Controls): TraceRow;
  /** Frees its memory. Calling it again does nothing. */
  dispose(): void;
}

/** Each function throws an InputError on bad input, after which the engine is still sound. */
export interface Engine {
  /** `name` is what errors call the file. */
  loadWorld(world: Source, name?: string): World;
  /** Plays a scenario's inputs. Row 0 is the state after placement. */
  run(scenario: Source, options?: RunOptions): TraceRow[];
  /** Places a scenario's mover, and leaves the inputs to the caller. */
  start(scenario: Source, options?: RunOptions): Mover;
}

/** Bad input. The message reads "file: place: cause". */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly file: string,
    /** A JSON path such as `inputs[2].move`, or a line and column. */
    readonly place: string,
    override readonly cause: string,
  ) {
    super([file, place, cause].filter(Boolean).join(': '));
  }
}

function unwrap<Value>(result: { value: Value } | { error: { file: string; place: string; cause: string } }): Value {
  if ('error' in result) {
    throw new InputError(result.error.file, result.error.place, result.error.cause);
  }
  return result.value;
}

/** The package is called from plain JavaScript too, so what the types promise is checked before it reaches the core. */
function check(holds: boolean, place: string, cause: string): asserts holds {
  if (!holds) {
    throw new InputError('', place, cause);
  }
}

function checkObject(value: unknown, place: string): void {
  check(typeof value === 'object' && value !== null && !Array.isArray(value), place, 'must be an object');
}

/** The core lays out ten floats, and then the tick, the cell and three flags. */
function rowOf(numbers: Float64Array, cell: string): TraceRow {
  const contact = numbers[12] !== 0;
  return {
    tick: numbers[10],
    cell,
    pos: [numbers[0], numbers[1], numbers[2]],
    vel: [numbers[3], numbers[4], numbers[5]],
    contact,
    walkable: numbers[13] !== 0,
    sliding: numbers[14] !== 0,
    plane: contact ? [numbers[6], numbers[7], numbers[8], numbers[9]] : null,
  };
}

const STANDING = [0, 0] as const;

function moverOf(opened: LibraryScenario): Mover {
  let scenario: LibraryScenario | undefined = opened;
  let numbers = opened.row();
  let cell = { id: 0, text: '' };

  function live(): LibraryScenario {
    check(scenario !== undefined, 'mover', 'is disposed of');
    return scenario;
  }

  function row(from: LibraryScenario): TraceRow {
    // A view of the module's memory is emptied when that memory grows.
    if (numbers.length === 0) {
      numbers = from.row();
    }
    const id = numbers[11];
    if (id !== cell.id) {
      cell = { id, text: `0x${id.toString(16).toUpperCase().padStart(8, '0')}` };
    }
    return rowOf(numbers, cell.text);
  }

  return {
    get row() {
      return row(live());
    },
    tick(controls = {}) {
      checkObject(controls, 'controls');
      for (const key in controls) {
        // `ticks` is let through, so that one of a scenario's inputs can be passed as it is.
        check(key === 'move' || key === 'jump' || key === 'ticks', key, 'is not a control: use `move` and `jump`');
      }
      const { move = STANDING, jump = 0 } = controls;
      check(move?.length === 2, 'move', 'must be two numbers, [x, y]');
      check(typeof move[0] === 'number', 'move[0]', 'must be a number');
      check(typeof move[1] === 'number', 'move[1]', 'must be a number');
      check(typeof jump === 'number', 'jump', 'must be a number');
      const from = live();
      const refusal = from.tick(move[0], move[1], jump);
      return refusal ? unwrap({ error: refusal }) : row(from);
    },
    dispose() {
      scenario?.delete();
      scenario = undefined;
    },
  };
}

/** Starts the WebAssembly module, which is inside the package's own script, so nothing is fetched. */
export async function loadEngine(): Promise<Engine> {
  const module = await createModule();
  const handles = new WeakMap<World, LoadedWorld>();

  function textOf(source: Source, name: string): string {
    if (source instanceof Uint8Array || source instanceof ArrayBuffer) {
      return unwrap(module.decodeText(new Uint8Array(source), name));
    }
    try {
      return typeof source === 'string' ? source : (JSON.stringify(source) ?? '');
    } catch (error) {
      throw new InputError(name, '', `cannot be written as JSON: ${error instanceof Error ? error.message : error}`);
    }
  }

  function open(scenario: Source, options: RunOptions = {}): LibraryScenario {
    checkObject(options, 'options');
    for (const key in options) {
      check(key === 'world' || key === 'rules', key, 'is not an option: use `world` and `rules`');
    }
    const { world, rules = '' } = options;
    check(typeof rules === 'string', 'rules', 'must be text, such as "ace,push_out=tilted"');
    const handle = world ? handles.get(world) : null;
    check(handle !== undefined, 'world', "is disposed of, or is not from this engine's loadWorld");
    return unwrap(module.openLibraryScenario(textOf(scenario, 'scenario'), handle ?? undefined, rules));
  }

  return {
    loadWorld(source, name = 'world') {
      check(typeof name === 'string', 'name', 'must be text');
      const world: World = {
        dispose() {
          handles.get(world)?.delete();
          handles.delete(world);
        },
      };
      handles.set(world, unwrap(module.loadWorld(textOf(source, name), name)));
      return world;
    },
    run(scenario, options) {
      const opened = open(scenario, options);
      try {
        const lines = unwrap(opened.trace()).trimEnd().split('\n');
        return lines.map((line) => JSON.parse(line));
      } finally {
        opened.delete();
      }
    },
    start: (scenario, options) => moverOf(open(scenario, options)),
  };
}
