import type { Slope, Verdict } from './comparison.ts';
import type { Doc } from './document.ts';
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

export interface GalleryTile {
  id: string;
  row: string;
  question: string;
  /** The switch that it is the witness of, or empty. */
  witnessOf: string;
  rulesA: string;
  rulesB: string;
  verdict: Verdict;
  sketch: Sketch;
}

/** Runs both sides of every entry. */
export function galleryTiles({ core }: Engine): GalleryTile[] {
  return unwrap(core.galleryTiles());
}

/** What is measured, and built, for a scenario that is not yet on a slope. */
export function usualSlope({ core }: Engine): Slope {
  return core.usualSlope();
}

/** A run over level ground with nothing on it, one side and no title: somewhere to start a report from. */
export function blankDocument(engine: Engine): Doc {
  const { scenario, world, a } = engine.galleryEntry().document;
  return engine.onSlope({ scenario: { ...scenario, name: '' }, world, a }, { ...usualSlope(engine), angle: 0 });
}
