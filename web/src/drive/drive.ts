import type { Doc, Input, Side } from '../engine/document.ts';
import type { Controls } from '../engine/live_mover.ts';
import type { SideName } from '../engine/values.ts';
import type { DrivenMover } from '../state/live_side.ts';

/** A stop is recorded for this long at most. The movers go nowhere in the rest of it, so that is left out. */
const LONGEST_REST_SECONDS = 1;

export function asksForNothing({ move, jump }: Controls): boolean {
  return move[0] === 0 && move[1] === 0 && jump === 0;
}

/** Both sides' movers under one pair of hands, and the inputs that brought them where they are. */
export class Drive {
  readonly movers = new Map<SideName, DrivenMover>();
  readonly #dt: number;
  #restSeconds: number;

  /** `start` gives a side's mover at the end of `inputs`, or throws an InputError if it cannot be placed. */
  constructor(doc: Doc, inputs: readonly Input[], start: (side: Side) => DrivenMover) {
    this.#dt = doc.scenario.dt;
    try {
      this.movers.set('a', start(doc.a));
      if (doc.b) {
        this.movers.set('b', start(doc.b));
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
    // A live engine answers later, and the other mover waits for it, so that both are always on the same tick.
    const remote = [...this.movers.values()].find((mover) => mover.exchange);
    for (const due of remote?.exchange?.(controls) ?? [controls]) {
      this.#play(due);
    }
    this.#restSeconds = asksForNothing(controls) ? this.#restSeconds : 0;
  }

  free(): void {
    for (const mover of this.movers.values()) {
      mover.free();
    }
  }

  #play(controls: Controls): void {
    let still = asksForNothing(controls);
    for (const mover of this.movers.values()) {
      mover.advance(controls);
      // Only the place counts: a mover that is stuck may go on gathering speed for ever.
      still &&= mover.state.origin.every((metres, axis) => metres === mover.before.origin[axis]);
    }
    this.#restSeconds = still ? this.#restSeconds + this.#dt : 0;
  }
}
