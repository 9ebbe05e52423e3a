import type { Doc } from './document.ts';
import type { Engine } from './engine.ts';
import { type CoreMover, unwrap } from './module.ts';
import type { Position } from './values.ts';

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
}

/** A mover in the core that is ticked on demand, exactly as a scenario's would be. Call `free` when done. */
export class LiveMover {
  readonly #mover: CoreMover;
  state: LiveState;
  /** The state a tick earlier, from which drawing is interpolated. */
  before: LiveState;

  /** Throws an InputError if it cannot be placed at the document's start. */
  constructor(engine: Engine, doc: Doc, rules: string) {
    this.#mover = unwrap(engine.core.startLiveMover(engine.world(doc), doc, rules));
    this.state = unwrap(this.#mover.state());
    this.before = this.state;
  }

  advance({ move, jump }: Controls): void {
    this.#mover.advance(move[0], move[1], jump);
    this.before = this.state;
    this.state = unwrap(this.#mover.state());
  }

  free(): void {
    this.#mover.delete();
  }
}
