// What the subject has to do with other bodies, drawn over its Ground lane.
import type { JSX } from 'preact';
import type { SideRun } from '../engine/comparison.ts';
import type { SideName } from '../engine/values.ts';
import { THINNEST_PIXELS } from './bands.ts';
import type { Scale } from './scale.ts';

type Dealing = SideRun['dealings'][number];

interface Props {
  dealings: Dealing[];
  side: SideName;
  scale: Scale;
  y: number;
  height: number;
}

/**
 * Ethereal ticks are faded, and hatched if the body waits to turn solid. A touch is a bar of ink, a hit or a refusal a
 * cross, and a look a dot, which is hollow if it sees nothing.
 */
export function Dealings({ dealings, side, scale, y, height }: Props): JSX.Element {
  const mark = ({ kind, first, last }: Dealing): JSX.Element => {
    const x = Math.max(0, scale.x(first - 0.5));
    const width = Math.max(Math.min(scale.width, scale.x(last + 0.5)) - x, THINNEST_PIXELS);
    const [middle, half] = [y + height / 2, height / 2];
    switch (kind) {
      case 'ethereal':
      case 'waiting':
        return (
          <>
            <rect x={x} y={y + 1} width={width} height={height - 2} fill="var(--paper)" opacity="0.85" />
            {kind === 'waiting' && <rect x={x} y={y} width={width} height={height} fill={`url(#steep-${side})`} />}
          </>
        );
      case 'touched':
        return <rect x={x} y={y + height - 2} width={width} height="4" fill="var(--ink)" />;
      case 'seen':
      case 'unseen':
        return (
          <rect
            x={scale.x(first) - half}
            y={y}
            width={scale.x(last) - scale.x(first) + height}
            height={height}
            rx={half}
            stroke="var(--ink)"
            fill={kind === 'seen' ? 'var(--ink)' : 'var(--paper)'}
          />
        );
      default:
        return (
          <path
            class="stroke tone-ink"
            stroke-width="2"
            d={`M${scale.x(first) - half} ${middle - half}l${height} ${height}m0 ${-height}l${-height} ${height}`}
          />
        );
    }
  };
  // Of marks that fall on one spot, one of each kind is enough.
  const spot = ({ kind, first, last }: Dealing): string =>
    `${kind} ${Math.round(scale.x(first) / THINNEST_PIXELS)} ${Math.round(scale.x(last) / THINNEST_PIXELS)}`;
  const shown = new Map(
    dealings.filter(({ first, last }) => last >= scale.from && first <= scale.to).map((one) => [spot(one), one]),
  );
  return (
    <>
      {[...shown].map(([key, dealing]) => (
        <g key={key} data-dealing={dealing.kind}>
          {mark(dealing)}
        </g>
      ))}
    </>
  );
}
