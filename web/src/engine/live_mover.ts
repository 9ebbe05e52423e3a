import type { Doc, Input } from './document.ts';
import type { Engine } from './engine.ts';
import { type Core, type CoreMover, unwrap } from './module.ts';
import type { Position } from './values.ts';

/** What the player's hands are doing. core/scenario/steering.hpp explains each field. */
export type Steering = Parameters<Core['controlsFor']>[0];

/** What is asked of a mover for one tick. */
export interface Controls {
  move: readonly [x: number, y: number];
  jump: number;
}

export interface LiveState extends Position {
  contact: boolean;
  walkable: boolean;
  /** Over the ground during the last tick, in m/s. */
  speed: number;
  /** False if the last tick left the body exactly as it was. */
  changed: boolean;
  /** A live engine's row may leave these out. `cell` then gives only the landblock. */
  lacksCell?: boolean;
  lacksFooting?: boolean;
}

/** The core chooses the speed, the direction and the strength of the jump. */
export function controlsFor({ core }: Engine, steering: Steering): Controls {
  const { moveX, moveY, jump } = core.controlsFor(steering);
  return { move: [moveX, moveY], jump };
}

/** A mover in the core that is ticked on demand, exactly as a scenario's would be. Call `free` when done. */
export class LiveMover {
  readonly #mover: CoreMover;
  state: LiveState;
  /** The state a tick earlier, from which drawing is interpolated. */
  before: LiveState;

  /** Places it at the document's start, or throws an InputError, and plays `inputs` in place of the document's own. */
  constructor(engine: Engine, doc: Doc, rules: string, inputs: readonly Input[] = []) {
    const driven = { ...doc, scenario: { ...doc.scenario, inputs } };
    this.#mover = unwrap(engine.core.startLiveMover(engine.world(doc), driven, rules));
    this.state = this.#read();
    this.before = this.state;
  }

  /** Every tick that it has played, as a scenario's inputs. */
  inputs(): Input[] {
    return JSON.parse(this.#mover.inputsJson());
  }

  advance({ move: [moveX, moveY], jump }: Controls): void {
    this.#mover.advance({ moveX, moveY, jump });
    this.before = this.state;
    this.state = this.#read();
  }

  free(): void {
    this.#mover.delete();
  }

  #read(): LiveState {
    const { x, y, z, ...rest } = this.#mover.reading();
    return { ...rest, origin: [x, y, z] };
  }
}
