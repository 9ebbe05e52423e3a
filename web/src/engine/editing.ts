import type { Doc } from './document.ts';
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

export type Leg = Given<Core['routeLegs']>[number];

/** What each input of a keyed scenario does on open, level ground, as side A plays it. Points are from the start. */
export function routeLegs(engine: Engine, doc: Doc): Leg[] {
  return unwrap(engine.core.routeLegs(engine.world(doc), doc));
}

/** The ticks and the heading that bring such an input's end nearest to `target`. */
export function aimInput(engine: Engine, doc: Doc, index: number, target: Vec3): Given<Core['aimInput']> | undefined {
  return unwrap(engine.core.aimInput(engine.world(doc), doc, index, target));
}
