import type { Slope } from '../engine/comparison.ts';
import type { Store } from './store.ts';

export const MOST_ANGLE = 60;

/** What is measured, and built, for a scenario that is not yet on a slope. */
export const USUAL_SLOPE: Slope = { angle: 30, heading: 0, speed: 4, ticks: 60 };

/** Puts both sides on a slope and re-runs them. A whole drag is one undo step. */
export function setSlope(store: Store, change: Partial<Slope>): void {
  const before = store.result.peek()?.slope;
  const slope = { ...(before ?? USUAL_SLOPE), ...change };
  if (before?.angle === slope.angle && before.heading === slope.heading) {
    return;
  }
  const { scenario, origin } = before ? store.doc.peek() : store.engine.galleryEntry().document;
  const doc = store.doc.peek();
  store.edit(
    store.engine.onSlope({ ...doc, origin, scenario: { ...doc.scenario, name: scenario.name } }, slope),
    'slope',
  );
}
