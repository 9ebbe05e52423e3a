import type { JSX } from 'preact';
import { type Comparison, sidesOf } from '../engine/comparison.ts';
import { JUMP_STATES, type Track } from '../engine/track.ts';
import type { SideName } from '../engine/values.ts';
import { pathOf, Text } from '../ui/figure.tsx';
import { letter } from '../ui/format.ts';
import { bandsOf } from './bands.ts';
import type { Scale } from './scale.ts';
import { linePoints } from './series.ts';

export const JUMP_TOP = 83;
const PITCH = 15;
const HEIGHT = 12;
/** What the lane adds to the timeline's height. */
export const JUMP_ROOM = 2 * PITCH + 6;
/** A label is left out if the next jump is nearer than this many pixels. */
const LABEL_ROOM = 120;

function OneSide({ track, side, scale, y }: { track: Track; side: SideName; scale: Scale; y: number }): JSX.Element {
  const base = y + HEIGHT;
  const bar = linePoints({ tone: side, firstRow: 0, values: track.powers }, scale);
  const outcomes = bandsOf(track.jumps, scale)
    .filter(({ value, row }) => value >= JUMP_STATES.indexOf('launched') && scale.shows(row))
    .sort((one, other) => one.row - other.row);
  // The bar stays as it is until the next reading, so a release drops straight down.
  const outline = bar.flatMap(([x, power], index) => {
    const before = bar[index - 1]?.[0] ?? x;
    return [[power === 0 ? before : x, base - power * HEIGHT] as const, ...(power === 0 ? [[x, base] as const] : [])];
  });
  return (
    <g class={`tone-${side}`} data-lane={`jump-${side}`}>
      <Text at={[-8, y + HEIGHT / 2]} tone={side} anchor="end" strong>
        {letter(side)}
      </Text>
      <path class="stroke" d={`M0 ${base + 0.5}H${scale.width}`} opacity="0.3" />
      {outline.length > 0 && <path class="solid" d={`${pathOf(outline)}V${base}H${outline[0][0]}z`} opacity="0.45" />}
      {outcomes.map(({ row, value }, index) => {
        const x = scale.x(row);
        const state = JUMP_STATES[value];
        const launched = state === 'launched';
        const next = index + 1 < outcomes.length ? scale.x(outcomes[index + 1].row) : scale.width + 56;
        return (
          <g key={row} class={launched ? undefined : 'tone-alert'} data-jump={state}>
            <path class="solid" d={launched ? `M${x - 1} ${y}h2V${base}h-2z` : `M${x} ${y + 2}l5 ${HEIGHT - 2}h-10z`} />
            {next - x > LABEL_ROOM && (
              <Text at={[x + 9, y + HEIGHT / 2 - 1]} tone={launched ? side : 'alert'}>
                {launched ? `${Math.round(track.powers[row] * 100)}% power` : `refused: ${state}`}
              </Text>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The power bar as it fills, with a post where the jump is launched and a triangle where it is refused. */
export function JumpLane({ comparison, scale }: { comparison: Comparison; scale: Scale }): JSX.Element {
  return (
    <>
      {sidesOf(comparison).map(([side, { track }], index) => (
        <OneSide key={side} track={track} side={side} scale={scale} y={JUMP_TOP + index * PITCH} />
      ))}
    </>
  );
}
