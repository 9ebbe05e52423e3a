import type { Slope } from './comparison.ts';
import type { Doc } from './document.ts';
import type { Engine } from './engine.ts';
import { type Core, type Given, unwrap } from './module.ts';

export type GalleryTile = Given<Core['galleryTiles']>[number];
/** A line drawing of both trails, and of the world where the drawing's plane cuts it. See core's sketch.hpp. */
export type Sketch = GalleryTile['sketch'];
export type SketchTrail = Sketch['a'];
/** Metres rightward and up the drawing. */
export type SketchPoint = SketchTrail['points'][number];

/** Runs both sides of every entry. */
export function galleryTiles({ core }: Engine): GalleryTile[] {
  return unwrap(core.galleryTiles());
}

/** What is measured, and built, for a scenario that is not yet on a slope. */
export function usualSlope({ core }: Engine): Slope {
  return unwrap(core.usualSlope());
}

/** A run over level ground with nothing on it, one side and no title: somewhere to start a report from. */
export function blankDocument(engine: Engine): Doc {
  const { scenario, world, a } = engine.galleryEntry().document;
  return engine.onSlope({ scenario: { ...scenario, name: '' }, world, a }, { ...usualSlope(engine), angle: 0 });
}
