// Parts that the SVG figures share. Points are in the figure's pixels, with y down.
import type { ComponentChildren, JSX } from 'preact';
import type { Tone } from '../state/marks.ts';
import { lengthText, roundStep } from './format.ts';
import './figure.css';

export type Point = readonly [x: number, y: number];

export function pathOf(points: readonly Point[]): string {
  return points.map(([x, y], index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

/** A point `along` pixels from `from` towards `to`, and `aside` pixels clockwise of that line. */
export function towards(from: Point, to: Point, along: number, aside = 0): Point {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [from[0] + along * cos - aside * sin, from[1] + along * sin + aside * cos];
}

export const pixelsBetween = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** Fill a shape with `url(#ID)`. */
export function Hatch({
  id,
  tone = 'muted',
  gap = 7,
  turn = 45,
}: {
  id: string;
  tone?: Tone;
  gap?: number;
  turn?: number;
}): JSX.Element {
  return (
    <pattern id={id} width={gap} height={gap} patternUnits="userSpaceOnUse" patternTransform={`rotate(${turn})`}>
      <path class={`stroke tone-${tone}`} d={`M1 0V${gap}`} />
    </pattern>
  );
}

interface ArrowProps {
  from: Point;
  to: Point;
  tone: Tone;
  thin?: boolean;
}

/** B's is dashed, like its trail. One too short to have a direction is a dot. */
export function Arrow({ from, to, tone, thin }: ArrowProps): JSX.Element {
  const head = Math.min(thin ? 7 : 10, pixelsBetween(from, to) * 0.7);
  if (head < 1) {
    return <circle class={`solid tone-${tone}`} cx={to[0]} cy={to[1]} r="3" />;
  }
  return (
    <g class={`tone-${tone}`}>
      <path
        class={`stroke ${thin ? '' : 'bold'} ${tone === 'b' ? 'dashed' : ''}`}
        d={pathOf([from, towards(to, from, head * 0.8)])}
      />
      <path
        class="solid"
        d={pathOf([to, towards(to, from, head, head * 0.42), towards(to, from, head, -head * 0.42)])}
      />
    </g>
  );
}

export function Dimension({ from, to, tone = 'ink' }: { from: Point; to: Point; tone?: Tone }): JSX.Element {
  const tick = (end: Point, other: Point): string => pathOf([towards(end, other, 0, 4), towards(end, other, 0, -4)]);
  return <path class={`stroke tone-${tone}`} d={pathOf([from, to]) + tick(from, to) + tick(to, from)} />;
}

interface TextProps {
  at: Point;
  tone?: Tone;
  anchor?: 'start' | 'middle' | 'end';
  strong?: boolean;
  mono?: boolean;
  children: ComponentChildren;
}

export function Text({ at, tone = 'muted', anchor = 'start', strong, mono, children }: TextProps): JSX.Element {
  return (
    <text
      class={`words tone-${tone} ${strong ? 'strong' : ''} ${mono ? 'mono' : ''}`}
      x={at[0]}
      y={at[1]}
      text-anchor={anchor}
    >
      {children}
    </text>
  );
}

export function ScaleBar({ at, pixelsPerMetre }: { at: Point; pixelsPerMetre: number }): JSX.Element {
  const metres = roundStep(76 / pixelsPerMetre);
  const end: Point = [at[0] + metres * pixelsPerMetre, at[1]];
  return (
    <>
      <Dimension from={at} to={end} tone="muted" />
      <Text at={[end[0] + 6, end[1]]}>{lengthText(metres).replace(/\.00? /, ' ')}</Text>
    </>
  );
}

/** The heights at which to write labels for two lines' ends, so that they do not overlap. */
export function apart(heights: number[], gap = 14): number[] {
  const [first, second] = heights;
  const lack = second === undefined ? 0 : Math.max(0, gap - Math.abs(first - second)) / 2;
  const sign = first <= second ? 1 : -1;
  return heights.map((height, index) => height + (index === 0 ? -sign : sign) * lack);
}
