import type { JSX } from 'preact';
import type { Sketch, SketchPoint } from '../engine/gallery.ts';

const WIDTH = 216;
const HEIGHT = 88;
/** Pixels left round the trails. */
const MARGIN = 14;
/** A short trail is not blown up past this many pixels a metre, so that some of its surroundings show. */
const LARGEST_SCALE = 28;

type ToPixels = (point: SketchPoint) => [x: number, y: number];

/** Centres the trails, at one scale on both axes. */
function pixelsFor(points: SketchPoint[]): ToPixels {
  const extent = (axis: 0 | 1): { middle: number; size: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, size: most - least };
  };
  const [across, up] = [extent(0), extent(1)];
  const scale = Math.min(LARGEST_SCALE, (WIDTH - 2 * MARGIN) / across.size, (HEIGHT - 2 * MARGIN) / up.size);
  return ([x, y]) => [WIDTH / 2 + (x - across.middle) * scale, HEIGHT / 2 - (y - up.middle) * scale];
}

function pathOf(lines: SketchPoint[][], toPixels: ToPixels): string {
  const pointText = (point: SketchPoint): string =>
    toPixels(point)
      .map((pixel) => pixel.toFixed(1))
      .join(' ');
  return lines.map((line) => `M${line.map(pointText).join('L')}`).join('');
}

function Trail({
  side,
  points,
  toPixels,
}: {
  side: 'a' | 'b';
  points: SketchPoint[];
  toPixels: ToPixels;
}): JSX.Element | null {
  const last = points.at(-1);
  if (!last) {
    return null;
  }
  const [x, y] = toPixels(last);
  return (
    <g class={`drawing-${side}`}>
      <path d={pathOf([points], toPixels)} />
      <circle cx={x} cy={y} r={side === 'a' ? 3.5 : 6} />
    </g>
  );
}

/** Both trails over the outline of their world. The tile's words say what it shows. */
export function Drawing({ sketch }: { sketch: Sketch }): JSX.Element {
  const toPixels = pixelsFor([...sketch.a, ...sketch.b]);
  return (
    <svg class="drawing" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path class="drawing-surfaces" d={pathOf(sketch.surfaces, toPixels)} />
      <path class="drawing-portals" d={pathOf(sketch.portals, toPixels)} />
      <Trail side="a" points={sketch.a} toPixels={toPixels} />
      <Trail side="b" points={sketch.b} toPixels={toPixels} />
    </svg>
  );
}
