import type { Doc, Input } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { type Controls, LiveMover } from '../engine/live_mover.ts';
import type { SideName } from '../engine/values.ts';

/** A stop is recorded for this long at most. The movers go nowhere in the rest of it, so that is left out. */
const LONGEST_REST_SECONDS = 1;

export function asksForNothing({ move, jump }: Controls): boolean {
  return move[0] === 0 && move[1] === 0 && jump === 0;
}

/** Both sides' movers under one pair of hands, and the inputs that brought them where they are. */
export class Drive {
  readonly movers = new Map<SideName, LiveMover>();
  readonly #dt: number;
  #restSeconds: number;

  /** Goes on from the end of `inputs`. Throws an InputError if a side cannot be placed. */
  constructor(engine: Engine, doc: Doc, inputs: readonly Input[]) {
    this.#dt = doc.scenario.dt;
    try {
      this.movers.set('a', new LiveMover(engine, doc, doc.a.rules, inputs));
      if (doc.b) {
        this.movers.set('b', new LiveMover(engine, doc, doc.b.rules, inputs));
      }
    } catch (error) {
      this.free();
      throw error;
    }
    const inFlight = inputs.length > 0 && [...this.movers.values()].some(({ state }) => state.changed);
    this.#restSeconds = inFlight ? 0 : Infinity;
  }

  inputs(): Input[] {
    return this.movers.get('a')?.inputs() ?? [];
  }

  /** The clock stands still until the first input, and again once both movers have come to rest. */
  get resting(): boolean {
    return this.#restSeconds >= LONGEST_REST_SECONDS;
  }

  tick(controls: Controls): void {
    if (this.resting && asksForNothing(controls)) {
      return;
    }
    let still = asksForNothing(controls);
    for (const mover of this.movers.values()) {
      mover.advance(controls);
      // Only the place counts: a mover that is stuck may go on gathering speed for ever.
      still &&= mover.state.origin.every((metres, axis) => metres === mover.before.origin[axis]);
    }
    this.#restSeconds = still ? this.#restSeconds + this.#dt : 0;
  }

  free(): void {
    for (const mover of this.movers.values()) {
      mover.free();
    }
  }
}
