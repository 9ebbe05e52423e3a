import { type Film, filmOf, joinFilms } from '../engine/crowd.ts';
import type { BodyEvent, Doc, Input, Side } from '../engine/document.ts';
import type { Controls, LiveState } from '../engine/live_mover.ts';
import type { SideName } from '../engine/values.ts';
import type { DrivenMover } from '../state/live_side.ts';

/** A stop is recorded for this long at most. The movers go nowhere in the rest of it, so that is left out. */
const LONGEST_REST_SECONDS = 1;
/** How long the end of a charge stays on show. It is gone before the clock stops. */
const OUTCOME_SECONDS = 0.8;
/** How many ticks of the other bodies are kept, for their trails. */
const FILM_TICKS = 45;

export function asksForNothing({ move, jump, keys }: Controls): boolean {
  return move[0] === 0 && move[1] === 0 && jump === 0 && keys.length === 0;
}

/** A jump that is charging, or one that was launched or refused `age` seconds ago. */
export type Charge = Required<Pick<LiveState, 'jump' | 'power'>> & { age: number };

/** Both sides' movers under one pair of hands, and the inputs that brought them where they are. */
export class Drive {
  readonly movers = new Map<SideName, DrivenMover>();
  readonly charges = new Map<SideName, Charge>();
  /** The last few ticks of each side's other bodies. */
  readonly films: Partial<Record<SideName, Film>> = {};
  readonly #stills: Record<SideName, Film[]> = { a: [], b: [] };
  readonly #dt: number;
  readonly #frame: number;
  /** The last tick's controls as text, before its heading was left out. */
  #asked = '';
  #restSeconds: number;

  /** `start` gives a side's mover at the end of `inputs`, or throws an InputError if it cannot be placed. */
  constructor(doc: Doc, inputs: readonly Input[], start: (side: Side) => DrivenMover) {
    this.#dt = doc.scenario.dt;
    this.#frame = Number(doc.scenario.start.cell);
    try {
      this.movers.set('a', start(doc.a));
      if (doc.b) {
        this.movers.set('b', start(doc.b));
      }
    } catch (error) {
      this.free();
      throw error;
    }
    const inFlight =
      inputs.length > 0 && [...this.movers.values()].some((mover) => mover.state.changed || mover.isCrowdBusy);
    this.#restSeconds = inFlight ? 0 : Infinity;
    for (const [side, mover] of this.movers) {
      this.#noteCrowd(side, mover);
    }
  }

  /** How many ticks have been played. */
  get ticks(): number {
    return this.movers.get('a')?.tick ?? 0;
  }

  /** It starts the clock. */
  addEvent(event: BodyEvent): void {
    for (const mover of this.movers.values()) {
      mover.addEvent(event);
    }
    this.#restSeconds = 0;
  }

  inputs(): Input[] {
    return this.movers.get('a')?.inputs() ?? [];
  }

  /** The clock stands still until the first input, and again once both movers and all other bodies have come to rest. */
  get resting(): boolean {
    return this.#restSeconds >= LONGEST_REST_SECONDS;
  }

  tick(controls: Controls): void {
    if (this.resting && asksForNothing(controls)) {
      return;
    }
    // A live engine answers later, and the other mover waits for it, so that both are always on the same tick.
    const remote = [...this.movers.values()].find((mover) => mover.exchange);
    // A heading acts once, so a stick that is held still makes one long input.
    const asked = JSON.stringify(controls);
    const given = asked === this.#asked ? { ...controls, heading: undefined } : controls;
    for (const due of remote?.exchange?.(given) ?? [given]) {
      this.#play(due);
    }
    this.#asked = remote?.behind ? '' : asked;
    this.#restSeconds = asksForNothing(controls) ? this.#restSeconds : 0;
  }

  free(): void {
    for (const mover of this.movers.values()) {
      mover.free();
    }
  }

  #play(controls: Controls): void {
    let still = asksForNothing(controls);
    for (const [side, mover] of this.movers) {
      mover.advance(controls);
      this.#noteCharge(side, mover.state);
      this.#noteCrowd(side, mover);
      still &&= !mover.isCrowdBusy;
      // Only the place counts: a mover that is stuck may go on gathering speed for ever.
      still &&= mover.state.origin.every((metres, axis) => metres === mover.before.origin[axis]);
    }
    this.#restSeconds = still ? this.#restSeconds + this.#dt : 0;
  }

  #noteCrowd(side: SideName, { state: { crowd }, tick }: DrivenMover): void {
    const stills = crowd ? [...this.#stills[side].slice(-FILM_TICKS), filmOf(crowd, this.#frame, tick)] : [];
    this.#stills[side] = stills;
    this.films[side] = crowd && joinFilms(stills);
  }

  #noteCharge(side: SideName, { jump = 'none', power = 0 }: LiveState): void {
    const last = this.charges.get(side);
    if (jump !== 'none') {
      this.charges.set(side, { jump, power, age: 0 });
    } else if (last && last.age < OUTCOME_SECONDS) {
      this.charges.set(side, { ...last, age: last.age + this.#dt });
    } else {
      this.charges.delete(side);
    }
  }
}
