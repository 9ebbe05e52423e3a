import type { BodyEvent, Doc, Input } from './document.ts';
import type { Engine } from './engine.ts';
import { type Core, type CoreMover, type Given, unwrap } from './module.ts';

/** What the player's hands are doing. core/scenario/steering.hpp explains each field. */
export type Steering = Parameters<Core['controlsFor']>[0];

/** What is asked of a mover for one tick. */
export type Controls = Given<Core['controlsFor']>;

/** Only a live engine's state can lack a cell or a footing. */
export type LiveState = Given<CoreMover['reading']> & Partial<Given<Core['stateOfRow']>>;

/** Keys and a heading for a `keyed` mover. For any other, the core chooses a velocity and the strength of the jump. */
export function controlsFor({ core }: Engine, steering: Steering, keyed: boolean): Controls {
  return unwrap(core.controlsFor(steering, keyed));
}

/** A mover in the core that is ticked on demand, exactly as a scenario's would be. Call `free` when done. */
export class LiveMover {
  readonly #mover: CoreMover;
  state: LiveState;
  /** The state a tick earlier, from which drawing is interpolated. */
  before: LiveState;

  /** Places it at the document's start, or throws an InputError, and plays `inputs` in place of the document's own. */
  constructor(engine: Engine, doc: Doc, rules: string, inputs: readonly Input[] = []) {
    const driven = { ...doc, scenario: { ...doc.scenario, inputs: [...inputs] } };
    this.#mover = unwrap(engine.core.startLiveMover(engine.world(doc), driven, rules));
    this.state = unwrap(this.#mover.reading());
    this.before = this.state;
  }

  /** Every tick that it has played, as a scenario's inputs. */
  inputs(): Input[] {
    return unwrap(this.#mover.inputs());
  }

  get tick(): number {
    return unwrap(this.#mover.tick());
  }

  /** Another body moved in the last tick, or something is still to happen to one. */
  get isCrowdBusy(): boolean {
    return unwrap(this.#mover.isCrowdBusy());
  }

  /** Its tick must be still to come. */
  addEvent(event: BodyEvent): void {
    unwrap(this.#mover.addEvent(event));
  }

  advance(controls: Controls): void {
    unwrap(this.#mover.advance(controls));
    this.before = this.state;
    this.state = unwrap(this.#mover.reading());
  }

  free(): void {
    this.#mover.delete();
  }
}
