import type { Doc, Mover } from './document.ts';
import type { Engine } from './engine.ts';
import { unwrap } from './module.ts';
import type { Vec3 } from './values.ts';

export type Range = readonly [least: number, most: number];

export type PieceKind = 'ramp' | 'stairs' | 'wall' | 'ledge' | 'pillar' | 'doorway';

/** As a world file has it. The core writes every number that the kind uses, but for a `turn` of 0. */
export interface Piece {
  kind: PieceKind;
  position: Vec3;
  turn?: number;
  length?: number;
  width: number;
  height: number;
  steps?: number;
  door?: number;
  cell?: string;
}

/** What the core accepts, so that a handle can stop there, and what it uses when a file says nothing. */
export interface EditLimits {
  pieces: { usual: Piece; size: Range }[];
  steps: Range;
  ticks: Range;
  radius: Range;
  stepHeight: Range;
  tickLength: Range;
  speed: Range;
  coordinate: Range;
  usualMover: Mover;
  /** Of a run, in m/s. */
  usualSpeed: number;
}

let limits: EditLimits | undefined;

export function editLimits({ core }: Engine): EditLimits {
  limits ??= unwrap<EditLimits>(core.editLimits());
  return limits;
}

export function doorWidths({ core }: Engine, hutWidth: number): Range {
  return unwrap(core.doorWidths(hutWidth));
}

/** The room, or else the land cell, that holds a point of the scene. 0 for none. */
export function cellAt(engine: Engine, doc: Doc, frame: number, [x, y, z]: Vec3): number {
  return unwrap(engine.core.cellAt(engine.world(doc), frame, x, y, z));
}

/** What is unsound in the document's world, each as "place: cause". */
export function worldWarnings(engine: Engine, doc: Doc): string[] {
  return unwrap(engine.world(doc).warnings());
}
