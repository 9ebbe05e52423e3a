// The npm package's public functions. Unlike the bindings behind them, they are stable. See docs/embedding.md.
import type { Body, BodyEvent, BodyRow, Camera, Dealings, Motion, Rotation, Vec3, Walk } from './bodies.js';
import createModule, { type LibraryScenario, type LoadedWorld } from './footfall.mjs';

export type * from './bodies.js';

/** One row of a trace. Each number is the shortest decimal of a binary32, which `Math.fround` gives exactly. */
export interface TraceRow extends Motion, Dealings {
  tick: number;
  /** The orientation of a keyed mover, a sled, a replay that walks by offsets, or a missile. */
  rotation?: Rotation;
  /** A keyed mover's, in degrees clockwise from north, from 0 up to 360. */
  heading?: number;
  /** A keyed mover's power bar, from 0 to 1. In the row of a release it is the jump's extent. */
  power?: number;
  jump?: JumpState | null;
  /** Under a frame clock, the length of each update in the tick, in seconds. */
  quanta?: number[];
  /** If there are other bodies, those that are in the world, were refused in this tick, or have ended a flight. */
  bodies?: BodyRow[];
  /** Where the camera is, if there is one. */
  eye?: Pick<Motion, 'cell' | 'pos'>;
}

/** The first two last while the key is held. The rest last one tick: a launch, and the two refusals. */
export type JumpState = 'charging' | 'standing' | 'launched' | 'airborne' | 'overloaded';

export type Key =
  'forward' | 'backward' | 'strafe_left' | 'strafe_right' | 'turn_left' | 'turn_right' | 'walk' | 'jump';

/** As a scenario has it. */
export interface Character {
  /** The run skill, as buffed. It is 100 unless given, as is `jump`. */
  run?: number;
  jump?: number;
  /** Load over capacity: 1 is the game's 100%. */
  burden?: number;
  /** Its stamina is 0. */
  exhausted?: boolean;
}

export interface AbilityOptions {
  /** A preset and any changes. It is `retail` unless given. */
  rules?: string;
  /** How full the jump's power bar is, from 0 to 1. It is 1 unless given. */
  extent?: number;
}

export interface Abilities {
  /** Of a forward run, in m/s. */
  runSpeed: number;
  /** In metres, under the game's gravity. */
  jumpHeight: number;
  launchSpeed: number;
  /** In stamina. */
  jumpCost: number;
  /** If not, its load forbids the jump that the three above describe. */
  canJump: boolean;
}

/** A world or a scenario: the bytes of its file however it was saved, its text, or the parsed object. */
export type Source = Uint8Array | ArrayBuffer | string | object;

/** A keyed mover, whose scenario has a character, a heading or keys, takes no `move` or `jump`. */
export interface Controls extends Walk {
  /** The keys that a keyed mover holds. Of two opposed keys, the later counts. */
  keys?: readonly Key[];
  /** A keyed mover faces this way at once, in degrees clockwise from north. */
  heading?: number;
  /** No frame is drawn in this tick. It has no effect unless the rules have an `fps`. */
  hitch?: boolean;
  /** In a replay, this tick's own length in seconds. */
  dt?: number;
  /** In a replay, the walk in metres, in the mover's own frame, where +Y is ahead. */
  offset?: Readonly<Vec3>;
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

/** A mover that is driven one tick at a time, with any bodies round it. Those of its scenario play by themselves. */
export interface Mover {
  /** Its state now. */
  readonly row: TraceRow;
  /** Plays one tick of the scenario's `dt`, and returns the new state. */
  tick(controls?: Controls): TraceRow;
  /**
   * It enters at the end of the next tick at the soonest. To shoot is to add a missile with a velocity. There can be
   * 1,000 names, and a body may take that of one of its kind that has left or was refused.
   */
  addBody(body: Body): void;
  /** It happens at the start of the next tick at the soonest. */
  addEvent(event: BodyEvent): void;
  /** Gives a player or a creature its move and jump for the next tick, in place of its inputs. */
  steer(name: string, walk: Walk): void;
  /** `row` has its `eye` at once. Null takes the camera away. */
  setCamera(camera: Camera | null): void;
  /** Saves a moment, with all the bodies: the copy plays on by itself, and must be disposed of too. */
  copy(): Mover;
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
  /** How fast a character runs, and how high it jumps. */
  abilities(character: Character, options?: AbilityOptions): Abilities;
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

function checkOptions(options: object, ...names: string[]): void {
  checkObject(options, 'options');
  for (const key in options) {
    check(names.includes(key), key, `is not an option: use \`${names.join('` and `')}\``);
  }
}

function checkRules(rules: unknown): void {
  check(typeof rules === 'string', 'rules', 'must be text, such as "ace,push_out=tilted"');
}

/** JSON would write a typed array as an object. */
function plainArrays(_key: string, value: unknown): unknown {
  return value instanceof Float32Array || value instanceof Float64Array ? [...value] : value;
}

function jsonOf(value: unknown, name: string, replacer?: typeof plainArrays): string {
  try {
    return JSON.stringify(value, replacer) ?? '';
  } catch (error) {
    throw new InputError(name, '', `cannot be written as JSON: ${error instanceof Error ? error.message : error}`);
  }
}

const JUMP_STATES = [null, 'charging', 'standing', 'launched', 'airborne', 'overloaded'] as const;

/** From 15 on, the core lays out which of these keys there are, and then their numbers. */
function withAddedKeys(row: TraceRow, numbers: Float64Array): TraceRow {
  const present = numbers[15];
  if (present & 1) {
    row.rotation = [numbers[16], numbers[17], numbers[18], numbers[19]];
  }
  if (present & 2) {
    row.heading = numbers[20];
    row.power = numbers[21];
    row.jump = JUMP_STATES[numbers[22]];
  }
  if (present & 4) {
    row.quanta = [...numbers.subarray(24, 24 + numbers[23])];
  }
  return row;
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
const OTHER_CONTROLS = ['keys', 'heading', 'hitch', 'dt', 'offset'];
const NOT_A_CONTROL = 'is not a control: use `move` and `jump`, or `keys`, `heading`, `hitch`, `dt` and `offset`';
/** Where the core would say which added keys there are, this says that the row must be asked for as text. */
const AS_TEXT = -1;

function checkWalk(move: Walk['move'], jump: unknown): void {
  check(move?.length === 2, 'move', 'must be two numbers, [x, y]');
  check(typeof move[0] === 'number', 'move[0]', 'must be a number');
  check(typeof move[1] === 'number', 'move[1]', 'must be a number');
  check(typeof jump === 'number', 'jump', 'must be a number');
}

function moverOf(opened: LibraryScenario): Mover {
  let scenario: LibraryScenario | undefined = opened;
  let numbers = opened.row();
  let cell = { id: 0, text: '' };
  const takesMoves = unwrap(opened.takesMoves());
  let held = '';

  function live(): LibraryScenario {
    check(scenario !== undefined, 'mover', 'is disposed of');
    return scenario;
  }

  function row(from: LibraryScenario): TraceRow {
    // A view of the module's memory is emptied when that memory grows.
    if (numbers.length === 0) {
      numbers = from.row();
    }
    if (numbers[15] === AS_TEXT) {
      return JSON.parse(unwrap(from.rowText()));
    }
    const id = numbers[11];
    if (id !== cell.id) {
      cell = { id, text: `0x${id.toString(16).toUpperCase().padStart(8, '0')}` };
    }
    return withAddedKeys(rowOf(numbers, cell.text), numbers);
  }

  /** The core reads these controls as it reads a scenario's input, and only when they change. */
  function tickAny(controls: Controls): TraceRow {
    const from = live();
    const json = jsonOf({ ...controls, ticks: undefined }, '', plainArrays);
    if (json !== held) {
      unwrap(from.hold(json));
      held = json;
    }
    from.tickHeld();
    return row(from);
  }

  return {
    get row() {
      return row(live());
    },
    tick(controls = {}) {
      checkObject(controls, 'controls');
      let isMove = takesMoves;
      for (const key in controls) {
        // `ticks` is let through, so that one of a scenario's inputs can be passed as it is.
        if (key !== 'move' && key !== 'jump' && key !== 'ticks') {
          check(OTHER_CONTROLS.includes(key), key, NOT_A_CONTROL);
          isMove = false;
        }
      }
      if (!isMove) {
        return tickAny(controls);
      }
      const { move = STANDING, jump = 0 } = controls;
      checkWalk(move, jump);
      const from = live();
      const refusal = from.tick(move[0], move[1], jump);
      return refusal ? unwrap({ error: refusal }) : row(from);
    },
    addBody(body) {
      unwrap(live().addBody(jsonOf(body, 'body', plainArrays)));
    },
    addEvent(event) {
      unwrap(live().addEvent(jsonOf(event, 'event', plainArrays)));
    },
    steer(name, walk) {
      check(typeof name === 'string', 'name', 'must be text');
      checkObject(walk, 'walk');
      for (const key in walk) {
        check(key === 'move' || key === 'jump' || key === 'ticks', key, 'is not for a body: use `move` and `jump`');
      }
      const { move = STANDING, jump = 0 } = walk;
      checkWalk(move, jump);
      unwrap(live().steer(name, move[0], move[1], jump));
    },
    setCamera(camera) {
      unwrap(live().setCamera(jsonOf(camera ?? null, 'camera', plainArrays)));
    },
    copy: () => moverOf(unwrap(live().copy())),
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
    return typeof source === 'string' ? source : jsonOf(source, name);
  }

  function open(scenario: Source, options: RunOptions = {}): LibraryScenario {
    checkOptions(options, 'world', 'rules');
    const { world, rules = '' } = options;
    checkRules(rules);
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
    abilities(character, options = {}) {
      checkObject(character, 'character');
      checkOptions(options, 'rules', 'extent');
      const { rules = '', extent = 1 } = options;
      checkRules(rules);
      check(typeof extent === 'number', 'extent', 'must be a number');
      return unwrap(module.libraryAbilities(jsonOf(character, 'character'), rules, extent));
    },
  };
}
