import type { Body, Doc } from './document.ts';
import type { Engine } from './engine.ts';
import { type Core, type Given, unwrap } from './module.ts';
import type { Vec3 } from './values.ts';

export type EditLimits = Given<Core['editLimits']>;
export type Piece = EditLimits['pieces'][number]['usual'];
export type PieceKind = Piece['kind'];
export type Range = readonly [least: number, most: number];

let limits: EditLimits | undefined;

export function editLimits({ core }: Engine): EditLimits {
  limits ??= unwrap(core.editLimits());
  return limits;
}

export function doorWidths({ core }: Engine, hutWidth: number): Range {
  return unwrap(core.doorWidths(hutWidth));
}

/** The room, or else the land cell, that holds a point of the scene. 0 for none. */
export function cellAt(engine: Engine, doc: Doc, frame: number, point: Vec3): number {
  return unwrap(engine.core.cellHolding(engine.world(doc), frame, point));
}

/** What is unsound in the document's world, each as "place: cause". */
export function worldWarnings(engine: Engine, doc: Doc): string[] {
  return unwrap(engine.world(doc).warnings());
}

export function bodyLimits({ core }: Engine): Given<Core['bodyLimits']> {
  return unwrap(core.bodyLimits());
}

/** A door with no name, which fills one of a cell's portals. */
export function doorFor(engine: Engine, doc: Doc, cell: number, portal: number): Body {
  return unwrap(engine.core.doorFor(engine.world(doc), cell, portal));
}

/** A flight through empty air. */
export type Flight = Given<Core['aimShot']>;

/** The flight at `speed` that ends `way` from its start under side A's gravity, or else comes nearest. */
export function aimShot({ core }: Engine, doc: Doc, falls: boolean, way: Vec3, speed: number): Flight {
  return unwrap(core.aimShot(doc.a.rules, falls, way, speed));
}

/** Points are from the flight's start. */
export function shotPath({ core }: Engine, doc: Doc, falls: boolean, { velocity, seconds }: Flight): Vec3[] {
  return unwrap(core.shotPath(doc.a.rules, falls, velocity, seconds));
}

export type Leg = Given<Core['routeLegs']>[number];

/** What each input of a keyed scenario does on open, level ground, as side A plays it. Points are from the start. */
export function routeLegs(engine: Engine, doc: Doc): Leg[] {
  return unwrap(engine.core.routeLegs(engine.world(doc), doc));
}

/** The ticks and the heading that bring such an input's end nearest to `target`. */
export function aimInput(engine: Engine, doc: Doc, index: number, target: Vec3): Given<Core['aimInput']> | undefined {
  return unwrap(engine.core.aimInput(engine.world(doc), doc, index, target));
}
