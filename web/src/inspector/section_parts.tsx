import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Hatch, type Point, pathOf } from '../ui/figure.tsx';

export const WIDTH = 332;
export const HEIGHT = 176;

interface GroundProps {
  through: Point;
  /** In the figure's axes, pointing into the air. */
  normal: Point;
  /** How far the hatching reaches, in pixels. */
  depth?: number;
}

/** A line across the whole figure, hatched on its solid side. */
export function Ground({ through, normal, depth = 14 }: GroundProps): JSX.Element {
  const id = useId();
  const size = Math.hypot(...normal) || 1;
  const at = (along: number, under: number): Point => [
    through[0] + (-normal[1] * along - normal[0] * under) / size,
    through[1] + (normal[0] * along - normal[1] * under) / size,
  ];
  const reach = 2 * WIDTH;
  return (
    <g>
      <Hatch id={id} turn={normal[0] < 0 ? -45 : 45} />
      <path
        d={pathOf([at(-reach, 0), at(reach, 0), at(reach, depth), at(-reach, depth)])}
        fill={`url(#${id})`}
        opacity="0.45"
      />
      <path class="stroke tone-muted" d={pathOf([at(-reach, 0), at(reach, 0)])} />
    </g>
  );
}
