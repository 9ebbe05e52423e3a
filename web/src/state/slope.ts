import type { Slope } from '../engine/comparison.ts';
import { usualSlope } from '../engine/gallery.ts';
import type { Store } from './store.ts';

export const MOST_ANGLE = 60;

/** Puts both sides on a slope and re-runs them. A whole drag is one undo step. */
export function setSlope(store: Store, change: Partial<Slope>): void {
  const before = store.result.peek()?.slope;
  const slope = { ...(before ?? usualSlope(store.engine)), ...change };
  if (before?.angle === slope.angle && before.turn === slope.turn) {
    return;
  }
  const doc = store.doc.peek();
  // A link to a slope is shortest when it is written against the opening scene.
  const { origin } = before ? doc : store.engine.galleryEntry().document;
  store.edit(store.engine.onSlope({ ...doc, origin }, slope), 'slope');
}
