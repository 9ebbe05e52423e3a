import type { Doc, Input } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { type Controls, LiveMover } from '../engine/live_mover.ts';
import type { SideName } from '../engine/values.ts';
import { appendTick, asksForNothing } from './controls.ts';

/** A stop is recorded for this long at most. The movers go nowhere in the rest of it, so that is left out. */
const LONGEST_REST_SECONDS = 1;

/** Both sides' movers under one pair of hands, and the inputs that brought them where they are. */
export class Drive {
  readonly movers = new Map<SideName, LiveMover>();
  readonly inputs: Input[] = [];
  readonly #dt: number;
  #restSeconds = Infinity;

  /** Throws an InputError if a side cannot be placed. */
  constructor(engine: Engine, doc: Doc) {
    this.#dt = doc.scenario.dt;
    try {
      this.movers.set('a', new LiveMover(engine, doc, doc.a.rules));
      if (doc.b) {
        this.movers.set('b', new LiveMover(engine, doc, doc.b.rules));
      }
    } catch (error) {
      this.free();
      throw error;
    }
  }

  /** The clock stands still until the first input, and again once both movers have come to rest. */
  get resting(): boolean {
    return this.#restSeconds >= LONGEST_REST_SECONDS;
  }

  tick(controls: Controls): void {
    if (this.resting && asksForNothing(controls)) {
      return;
    }
    appendTick(this.inputs, controls);
    let still = asksForNothing(controls);
    for (const mover of this.movers.values()) {
      mover.advance(controls);
      // Only the place counts: a mover that is stuck may go on gathering speed for ever.
      still &&= mover.state.origin.every((metres, axis) => metres === mover.before.origin[axis]);
    }
    this.#restSeconds = still ? this.#restSeconds + this.#dt : 0;
  }

  replay(inputs: readonly Input[]): void {
    for (const { ticks, move = [0, 0] as const, jump = 0 } of inputs) {
      for (let tick = 0; tick < ticks; tick++) {
        this.tick({ move, jump: tick === 0 ? jump : 0 });
      }
    }
  }

  free(): void {
    for (const mover of this.movers.values()) {
      mover.free();
    }
  }
}
