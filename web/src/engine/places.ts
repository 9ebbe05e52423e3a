import type { Doc, Scenario } from './document.ts';
import type { Engine } from './engine.ts';
import { type Core, type Given, unwrap } from './module.ts';
import type { Position } from './values.ts';

// A location is a `/loc` line, a `@teleloc` line or map coordinates, amid any other text.

export type Arrival = Given<Core['walkFromLocation']>;

export function cellAt({ core }: Engine, location: string): number {
  return unwrap(core.cellAt(location));
}

export function walkFrom(engine: Engine, doc: Pick<Doc, 'world'>, location: string): Arrival {
  return unwrap(engine.core.walkFromLocation(engine.world(doc), location));
}

/** The document's own scenario, starting at the location. */
export function startAt(engine: Engine, doc: Doc, location: string): Arrival {
  return unwrap(engine.core.startAtLocation(engine.world(doc), doc, location));
}

/** Such as `42.1N, 33.6E`, for the land cell in a column and a row of the whole world. */
export function mapCoordinates({ core }: Engine, x: number, y: number): string {
  return unwrap(core.mapCoordinates(x, y));
}

/** A line that pastes into the game. */
export function telelocText({ core }: Engine, position: Position): string {
  return unwrap(core.teleloc(position));
}

/** Something to watch in a world that came without a scenario: through its first doorway, if it has one. */
export function firstWalk(engine: Engine, doc: Pick<Doc, 'world'>): Scenario {
  return unwrap(engine.core.firstWalk(engine.world(doc)));
}
