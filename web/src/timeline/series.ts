import { type ChartName, type Comparison, placedSides } from '../engine/comparison.ts';
import { SKIPPED, type Track } from '../engine/track.ts';
import type { Tone } from '../state/marks.ts';
import type { Point } from '../ui/figure.tsx';
import { angleText, fixed, lengthText, speedText } from '../ui/format.ts';
import { clamp } from '../ui/vectors.ts';
import type { Scale } from './scale.ts';

export const CHARTS: Record<ChartName, string> = { speed: 'Speed', height: 'Height', gap: 'Gap', heading: 'Heading' };

/** An axis spans at least this many metres, m/s or degrees, so that rounding never looks like a finding. */
const LEAST_SPAN = { speed: 0.1, height: 0.1, gap: 0.01, heading: 10 };
/** A gap of fewer metres reads as none, for the same reason. */
const LEAST_GAP = 1e-6;

export interface Series {
  tone: Tone;
  firstRow: number;
  /** NaN where a recording has no row to take a value from. */
  values: Float32Array;
}

export interface Chart {
  series: Series[];
  low: number;
  high: number;
  text(value: number): string;
}

/** A plain loop, since a callback for each of ten million rows would stall the page. */
function extremes(values: Float32Array): [least: number, most: number] {
  let least = Infinity;
  let most = -Infinity;
  for (let row = 0; row < values.length; row++) {
    if (Number.isFinite(values[row])) {
      least = Math.min(least, values[row]);
      most = Math.max(most, values[row]);
    }
  }
  return [least, most];
}

function heightsOf({ rows, path, flags }: Track): Float32Array {
  const heights = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    heights[row] = flags[row] & SKIPPED ? NaN : path[row * 3 + 2];
  }
  return heights;
}

/** Counted on past north, so that a steady turn is one line. */
function unwound(headings: Float32Array): Float32Array {
  let last = NaN;
  return headings.map((heading) => {
    const value = heading - 360 * (Math.round((heading - last) / 360) || 0);
    last = Number.isFinite(value) ? value : last;
    return value;
  });
}

export function hasChart(comparison: Comparison, name: ChartName): boolean {
  if (name === 'heading') {
    return placedSides(comparison).some(([, { track }]) => track.headings.length > 0);
  }
  return name !== 'gap' || comparison.b !== undefined;
}

function seriesOf(comparison: Comparison, name: ChartName): Series[] {
  if (name === 'gap') {
    return [{ tone: 'ink', firstRow: 0, values: comparison.gaps }];
  }
  if (name === 'heading') {
    return placedSides(comparison).map(([tone, { track }]) => ({ tone, firstRow: 0, values: unwound(track.headings) }));
  }
  // Row 0 ends no tick, so it has no speed.
  return placedSides(comparison).map(([tone, { track }]) =>
    name === 'speed' ? { tone, firstRow: 1, values: track.speeds } : { tone, firstRow: 0, values: heightsOf(track) },
  );
}

const gapText = (metres: number): string => lengthText(metres < LEAST_GAP ? 0 : metres);
const headingText = (degrees: number): string => angleText(degrees - 360 * Math.floor(degrees / 360));

export function chartOf(comparison: Comparison, name: ChartName): Chart {
  const series = seriesOf(comparison, name).filter(({ firstRow, values }) =>
    values.subarray(firstRow).some(Number.isFinite),
  );
  const ends = series.flatMap(({ values }) => extremes(values));
  const low = (name === 'height' || name === 'heading') && series.length > 0 ? Math.min(...ends) : 0;
  const high = Math.max(low + LEAST_SPAN[name], ...ends);
  const text = {
    speed: speedText,
    gap: gapText,
    heading: headingText,
    height: (value: number) => `${fixed(value, 3)} m`,
  }[name];
  return { series, low, high, text };
}

/** Where there is none, it is the last before that tick, or failing that the first. */
export function valueAt({ firstRow, values }: Series, tick: number): number {
  const past = values.subarray(firstRow, clamp(Math.floor(tick), firstRow, values.length - 1) + 1);
  return past.findLast(Number.isFinite) ?? values.subarray(firstRow).find(Number.isFinite) ?? 0;
}

/** The line in view as `[x, value]`. Where rows share a pixel it keeps their least and greatest, so spikes survive. */
export function linePoints({ firstRow, values }: Series, scale: Scale): Point[] {
  const points: Point[] = [];
  const end = Math.min(values.length, Math.floor(scale.to) + 1);
  const rowsPerPixel = Math.ceil((scale.to - scale.from) / scale.width);
  for (let row = Math.max(firstRow, Math.ceil(scale.from)); row < end; row += rowsPerPixel) {
    const [least, most] = extremes(values.subarray(row, Math.min(row + rowsPerPixel, end)));
    if (least > most) {
      continue;
    }
    points.push([scale.x(row), least]);
    if (rowsPerPixel > 1) {
      points.push([scale.x(row), most]);
    }
  }
  return points;
}
