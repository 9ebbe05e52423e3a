import type { JSX } from 'preact';
import type { Sketch, SketchPoint, SketchTrail } from '../engine/gallery.ts';
import { type Point, pathOf } from '../ui/figure.tsx';

const WIDTH = 216;
const HEIGHT = 88;
/** Pixels left round the trails. */
const MARGIN = 14;
/** A short trail is not blown up past this many pixels a metre, so that some of its surroundings show. */
const LARGEST_SCALE = 28;

/** Metres that a section shows over the trails if there is room, for that is where the mover is. */
const HEADROOM = 2;
/** The stroke that marks a change of cell, in pixels: up for A, and down for B. */
const CROSSING_STROKE = { a: -11, b: 11 };

type ToPixels = (point: SketchPoint) => Point;

/** Centres the trails, at one scale on both axes. */
function pixelsFor({ a, b, others, fromSide }: Sketch): ToPixels {
  const points = [a, b, ...others].flatMap((trail) => trail.points);
  const extent = (axis: 0 | 1): { middle: number; size: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, size: most - least };
  };
  const [across, up] = [extent(0), extent(1)];
  const scale = Math.min(LARGEST_SCALE, (WIDTH - 2 * MARGIN) / across.size, (HEIGHT - 2 * MARGIN) / up.size);
  const spare = (HEIGHT - 2 * MARGIN) / scale - up.size;
  const middle = up.middle + (fromSide ? Math.min(spare, HEADROOM) / 2 : 0);
  return ([x, y]) => [WIDTH / 2 + (x - across.middle) * scale, HEIGHT / 2 - (y - middle) * scale];
}

function linesPath(lines: SketchPoint[][], toPixels: ToPixels): string {
  return lines.map((line) => pathOf(line.map(toPixels))).join('');
}

interface TrailProps {
  side: 'a' | 'b';
  trail: SketchTrail;
  toPixels: ToPixels;
}

function Trail({ side, trail: { points, crossings }, toPixels }: TrailProps): JSX.Element | null {
  const last = points.at(-1);
  if (!last) {
    return null;
  }
  const [x, y] = toPixels(last);
  const strokes = crossings.map((crossing) => `${linesPath([[crossing]], toPixels)}v${CROSSING_STROKE[side]}`);
  return (
    <g class={`drawing-${side}`}>
      <path class="drawing-trail" d={linesPath([points], toPixels)} />
      <path d={strokes.join('')} />
      <circle cx={x} cy={y} r={side === 'a' ? 3.5 : 6} />
    </g>
  );
}

/** Both trails over the outline of their world. The tile's words say what it shows. */
export function Drawing({ sketch }: { sketch: Sketch }): JSX.Element {
  const toPixels = pixelsFor(sketch);
  const others = sketch.others.map(({ points }) => points);
  return (
    <svg class="drawing" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path class="drawing-surfaces" d={linesPath(sketch.surfaces, toPixels)} />
      <path class="drawing-portals" d={linesPath(sketch.portals, toPixels)} />
      <path class="drawing-others" d={linesPath(others, toPixels)} />
      <path class="drawing-bodies" d={linesPath(sketch.bodies, toPixels)} />
      <Trail side="a" trail={sketch.a} toPixels={toPixels} />
      <Trail side="b" trail={sketch.b} toPixels={toPixels} />
    </svg>
  );
}
