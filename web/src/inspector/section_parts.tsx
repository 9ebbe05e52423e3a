import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Hatch, type Point, pathOf } from '../ui/figure.tsx';

export const WIDTH = 332;
export const HEIGHT = 176;
/** How far the ground's hatching reaches, in pixels. */
const DEPTH = 14;

interface GroundProps {
  through: Point;
  /** In the figure's axes, pointing into the air. */
  normal: Point;
}

/** A line across the whole figure, hatched on its solid side. */
export function Ground({ through, normal }: GroundProps): JSX.Element {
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
        d={pathOf([at(-reach, 0), at(reach, 0), at(reach, DEPTH), at(-reach, DEPTH)])}
        fill={`url(#${id})`}
        opacity="0.45"
      />
      <path class="stroke tone-muted" d={pathOf([at(-reach, 0), at(reach, 0)])} />
    </g>
  );
}
