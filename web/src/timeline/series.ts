import { type ChartName, type Comparison, placedSides } from '../engine/comparison.ts';
import type { Tone } from '../state/marks.ts';
import type { Point } from '../ui/figure.tsx';
import { fixed, lengthText, speedText } from '../ui/format.ts';
import { clamp } from '../ui/vectors.ts';
import type { Scale } from './scale.ts';

export const CHARTS: Record<ChartName, string> = { speed: 'Speed', height: 'Height', gap: 'Gap' };

/** An axis spans at least this many metres, or m/s, so that rounding never looks like a finding. */
const LEAST_SPAN = { speed: 0.1, height: 0.1, gap: 0.01 };

export interface Series {
  tone: Tone;
  firstRow: number;
  values: Float32Array;
}

export interface Chart {
  series: Series[];
  low: number;
  high: number;
  text(value: number): string;
}

function seriesOf(comparison: Comparison, name: ChartName): Series[] {
  if (name === 'gap') {
    return [{ tone: 'ink', firstRow: 0, values: comparison.gaps }];
  }
  // Row 0 ends no tick, so it has no speed.
  return placedSides(comparison).map(([tone, { track }]) =>
    name === 'speed'
      ? { tone, firstRow: 1, values: track.speeds }
      : { tone, firstRow: 0, values: track.speeds.map((_, row) => track.path[row * 3 + 2]) },
  );
}

export function chartOf(comparison: Comparison, name: ChartName): Chart {
  const series = seriesOf(comparison, name).filter(({ firstRow, values }) => values.length > firstRow);
  const extreme = (pick: (x: number, y: number) => number): number[] =>
    series.map(({ values }) => values.reduce((best, value) => pick(best, value)));
  const low = name === 'height' && series.length > 0 ? Math.min(...extreme(Math.min)) : 0;
  const high = Math.max(low + LEAST_SPAN[name], ...extreme(Math.max));
  const text = { speed: speedText, gap: lengthText, height: (value: number) => `${fixed(value, 3)} m` }[name];
  return { series, low, high, text };
}

export function valueAt({ firstRow, values }: Series, tick: number): number {
  return values[clamp(Math.floor(tick), firstRow, values.length - 1)];
}

/** The line in view as `[x, value]`. Where rows share a pixel it keeps their least and greatest, so spikes survive. */
export function linePoints({ firstRow, values }: Series, scale: Scale): Point[] {
  const points: Point[] = [];
  const end = Math.min(values.length, Math.floor(scale.to) + 1);
  const rowsPerPixel = Math.ceil((scale.to - scale.from) / scale.width);
  for (let row = Math.max(firstRow, Math.ceil(scale.from)); row < end; row += rowsPerPixel) {
    const shared = values.subarray(row, Math.min(row + rowsPerPixel, end));
    points.push([scale.x(row), shared.reduce((x, y) => Math.min(x, y))]);
    if (rowsPerPixel > 1) {
      points.push([scale.x(row), shared.reduce((x, y) => Math.max(x, y))]);
    }
  }
  return points;
}
