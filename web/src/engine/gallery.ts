import type { Engine } from './engine.ts';
import { unwrap } from './module.ts';

/** Metres rightward and up the drawing. */
export type SketchPoint = readonly [right: number, up: number];

export interface SketchTrail {
  points: SketchPoint[];
  /** Where it changed cell at a portal. */
  crossings: SketchPoint[];
}

/** A line drawing of both trails, and of the world where the drawing's plane cuts it. */
export interface Sketch {
  /** A section, and not a plan. */
  fromSide: boolean;
  a: SketchTrail;
  b: SketchTrail;
  surfaces: SketchPoint[][];
  portals: SketchPoint[][];
}

export type Measure =
  | 'ground_covered'
  | 'ground_gained'
  | 'highest_point'
  | 'ticks_in_air'
  | 'first_cell_change'
  | 'last_cell_change'
  | 'cell_changes'
  | 'placed_east'
  | 'widest_gap';

export interface GalleryTile {
  id: string;
  row: string;
  question: string;
  /** The switch that it is the witness of, or empty. */
  witnessOf: string;
  rulesA: string;
  rulesB: string;
  measure: Measure;
  /** Each side's value of the measure. Nothing for an event that never comes. */
  a?: number;
  b?: number;
  sketch: Sketch;
}

/** Runs both sides of every entry. */
export function galleryTiles({ core }: Engine): GalleryTile[] {
  return unwrap(core.galleryTiles());
}
