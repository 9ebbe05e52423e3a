// The scenarios that were last open and that the gallery cannot give back, kept in this browser as links.
import { effect } from '@preact/signals';
import type { Comparison } from '../engine/comparison.ts';
import type { Sketch, SketchPoint } from '../engine/gallery.ts';
import { sampledRows, type Track } from '../engine/track.ts';
import { pointAt, type Vec3 } from '../engine/values.ts';
import type { Store } from '../state/store.ts';
import { readSaved, writeSaved } from '../ui/saved.ts';
import { boxAround, subtract } from '../ui/vectors.ts';

export interface RecentScenario {
  /** A later version of a scenario with the same key replaces it. */
  key: string;
  name: string;
  verdict: string;
  fragment: string;
  sketch: Sketch;
}

const STORAGE_KEY = 'footfall.recent/1';
const MOST_KEPT = 8;
const LONGEST_FRAGMENT = 200_000;
const MOST_TRAIL_POINTS = 80;
/** A drag is kept once it has settled. */
const SETTLE_MILLISECONDS = 400;

export function recentScenarios(): RecentScenario[] {
  const saved = readSaved<RecentScenario[]>('localStorage', STORAGE_KEY) ?? [];
  // A recent scenario's drawing has no bodies, and one that was saved by an earlier release lacks their keys.
  return saved.map((recent) => ({ ...recent, sketch: { ...recent.sketch, bodies: [], others: [] } }));
}

export function forgetRecent(): void {
  writeSaved('localStorage', STORAGE_KEY, []);
}

function trailOf(track: Track | undefined): Vec3[] {
  return track ? sampledRows(track.rows, MOST_TRAIL_POINTS).map((row) => pointAt(track.path, row)) : [];
}

/** The longer level axis runs across, and whichever of the other two the trails vary more in runs up. */
function sketchOf({ a, b }: Comparison): Sketch {
  const trails = [trailOf(a.track), trailOf(b?.track)];
  const { low, high } = boxAround(trails.flat());
  const size = subtract(high, low);
  const across = size[0] >= size[1] ? 0 : 1;
  const up = size[2] > size[1 - across] ? 2 : 1 - across;
  const flatten = (point: Vec3): SketchPoint => [point[across], point[up]];
  const [first, second] = trails.map((trail) => ({ points: trail.map(flatten), crossings: [] }));
  return { fromSide: up === 2, a: first, b: second, surfaces: [], portals: [], bodies: [], others: [] };
}

function remember(store: Store, comparison: Comparison): void {
  const { doc, title, verdict, reason } = comparison;
  // Only an entry of the gallery, as the gallery gives it, has a reason.
  if (store.stale.peek() || store.result.peek() !== comparison || reason) {
    return;
  }
  const fragment = store.fragment();
  const key = [doc.scenario.name, doc.a.rules, doc.b?.rules].join(' ');
  if (fragment.length <= LONGEST_FRAGMENT) {
    const newest = { key, name: title, verdict: verdict.text, fragment, sketch: sketchOf(comparison) };
    const others = recentScenarios().filter((recent) => recent.key !== key);
    writeSaved('localStorage', STORAGE_KEY, [newest, ...others].slice(0, MOST_KEPT));
  }
}

/** Keeps each scenario that is shown from now on. Returns its disposer. */
export function keepRecent(store: Store): () => void {
  return effect(() => {
    const comparison = store.result.value;
    const rememberQuietly = (): void => {
      try {
        comparison && remember(store, comparison);
      } catch {
        // A scenario too large for a link is not kept. Copy link says why.
      }
    };
    const timer = setTimeout(rememberQuietly, SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
