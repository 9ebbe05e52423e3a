import type { Doc, Scenario } from './document.ts';
import type { Engine } from './engine.ts';
import { unwrap } from './module.ts';
import type { Position } from './values.ts';

// A location is a `/loc` line, a `@teleloc` line or map coordinates, amid any other text.

export interface Arrival {
  /** Stands at the location, then runs the way that it faces. */
  scenario: Scenario;
  /** What was understood, as a `@teleloc` line, and what had to be corrected or ignored. */
  readAs: string;
  warnings: string[];
}

export function cellAt({ core }: Engine, location: string): number {
  return unwrap(core.cellAt(location));
}

export function walkFrom(engine: Engine, doc: Pick<Doc, 'world'>, location: string): Arrival {
  return unwrap(engine.core.walkFromLocation(engine.world(doc), location));
}

/** A line that pastes into the game. */
export function telelocText({ core }: Engine, { cell, origin }: Position): string {
  return core.teleloc(cell, ...origin);
}

/** Something to watch in a world that came without a scenario: through its first doorway, if it has one. */
export function firstWalk(engine: Engine, doc: Pick<Doc, 'world'>): Scenario {
  return unwrap(engine.core.firstWalk(engine.world(doc)));
}
