// The foot sphere over its contact plane, cut along the fall line, with the height at which each rule rests it.
import type { JSX } from 'preact';
import type { OffsetAdjusted } from '../engine/events.ts';
import type { Vec3 } from '../engine/values.ts';
import type { Tone } from '../state/marks.ts';
import { Arrow, Dimension, type Point, pathOf, ScaleBar, Text } from '../ui/figure.tsx';
import { lengthText, roundStep } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { dot, levelLength } from '../ui/vectors.ts';
import { Ground, HEIGHT, WIDTH } from './section_parts.tsx';
import { liftOf, sectionAxis } from './strides.ts';
import { lights, type Subject } from './subject.ts';

const RADIUS = 58;
const MIDDLE: Point = [100, 74];
const INSET = { left: 212, top: 60, width: 119, height: 84 };

interface Rest {
  rule: 'bare' | 'tilted';
  height: number;
  /** How far above the centre the centre would rest. */
  rise: number;
  tone: Tone;
}

function useRests({ comparison: { doc } }: Subject, event: OffsetAdjusted, normal: Vec3): Rest[] {
  const { engine } = useStore();
  return (['bare', 'tilted'] as const).map((rule) => {
    const { rest, height } = rule === 'bare' ? event.ifBare : event.ifTilted;
    const tone = (['a', 'b'] as const).find(
      (side) => doc[side] && engine.ruleValues(doc[side].rules).push_out === rule,
    );
    return { rule, height: rest, rise: (rest - height) / normal[2], tone: tone ?? 'muted' };
  });
}

/** The centre and both resting levels, magnified by a stated factor. Nothing if there is no room to magnify them. */
function Inset({
  rests,
  event,
  side,
  pixelsPerMetre,
}: {
  rests: Rest[];
  event: OffsetAdjusted;
  side: Tone;
  pixelsPerMetre: number;
}): JSX.Element | null {
  const rises = [0, ...rests.map(({ rise }) => rise)];
  const [low, high] = [Math.min(...rises), Math.max(...rises)];
  const factor = roundStep(Math.min(50, (INSET.height - 16) / ((high - low) * pixelsPerMetre)));
  const yOf = (rise: number): number =>
    INSET.top + INSET.height / 2 - (rise - (low + high) / 2) * pixelsPerMetre * factor;
  const x = INSET.left + 20;
  const lift = liftOf(event);
  return factor < 2 ? null : (
    <g>
      <rect
        class="rule"
        x={INSET.left}
        y={INSET.top}
        width={INSET.width}
        height={INSET.height}
        rx="6"
        style={{ fill: 'var(--behind)' }}
      />
      <Text at={[INSET.left, INSET.top - 10]}>Centre, ×{factor}</Text>
      {rests.map(({ rule, rise, tone }) => (
        <g key={rule} {...lights(rule)}>
          <path class={`stroke tone-${tone}`} d={`M${x - 12} ${yOf(rise)}h${INSET.width - 16}`} />
        </g>
      ))}
      {lift > 0 && (
        <g {...lights('lift')}>
          <Arrow from={[x, yOf(0)]} to={[x, yOf(lift)]} tone={side} />
          <Text at={[x + 8, yOf(lift / 2)]} tone={side} strong>
            {lengthText(lift)}
          </Text>
        </g>
      )}
      <circle class="solid" cx={x} cy={yOf(0)} r="3" />
    </g>
  );
}

export function PushOutFigure({
  subject,
  event,
  normal,
}: {
  subject: Subject;
  event: OffsetAdjusted;
  normal: Vec3;
}): JSX.Element {
  const rests = useRests(subject, event, normal);
  const pixelsPerMetre = RADIUS / event.footRadius;
  const up: Point = [levelLength(normal) * (dot(normal, sectionAxis(event)) < 0 ? -1 : 1), -normal[2]];
  const over = ([x, y]: Point, metres: number): Point => [
    x + up[0] * metres * pixelsPerMetre,
    y + up[1] * metres * pixelsPerMetre,
  ];
  const lift = liftOf(event);
  const foot: Point = [MIDDLE[0], MIDDLE[1] + Math.min((rests[0].rise * pixelsPerMetre) / 2, RADIUS / 2)];
  const touch = over(foot, -event.pushOut.height);
  return (
    <svg class="figure" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Section of the push-out, to scale">
      <svg width={INSET.left - 12} height={HEIGHT - 16} aria-hidden="true">
        <Ground through={touch} normal={up} />
      </svg>
      {rests.map(({ rule, height, rise, tone }, index) => {
        const center: Point = [foot[0], foot[1] - rise * pixelsPerMetre];
        const aside = index === 0 ? -12 : 12;
        const top: Point = [center[0] - up[1] * aside, center[1] + up[0] * aside];
        return (
          <g key={rule} {...lights(rule)}>
            <circle
              class={`stroke tone-${tone} ${tone === 'a' ? '' : 'dashed'}`}
              cx={center[0]}
              cy={center[1]}
              r={RADIUS}
              stroke-width="1.5"
            />
            <path class="rule" d={pathOf([center, top])} />
            <Dimension from={top} to={over(top, -height)} tone={tone} />
            <circle class={`solid tone-${tone}`} cx={center[0]} cy={center[1]} r="2.5" />
            <Text at={[INSET.left, 8 + index * 18]} tone={tone} strong>
              {rule}: {lengthText(height)}
            </Text>
          </g>
        );
      })}
      <g {...lights('lift')}>
        <Arrow from={foot} to={[foot[0], foot[1] - lift * pixelsPerMetre]} tone="ink" thin />
      </g>
      <Inset rests={rests} event={event} side={subject.side} pixelsPerMetre={pixelsPerMetre} />
      <ScaleBar at={[1, HEIGHT - 8]} pixelsPerMetre={pixelsPerMetre} />
    </svg>
  );
}
