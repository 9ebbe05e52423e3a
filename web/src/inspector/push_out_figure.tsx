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
import { sectionAxis } from './strides.ts';
import { lights, type Subject } from './subject.ts';

const RADIUS = 62;
const CENTER: Point = [112, 82];
const INSET = { left: 212, top: 18, width: 119, height: 92 };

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

/** The centre and both resting levels, magnified by a stated factor. */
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
}): JSX.Element {
  const rises = [0, ...rests.map(({ rise }) => rise)];
  const [low, high] = [Math.min(...rises), Math.max(...rises)];
  const factor = roundStep(Math.min(50, (INSET.height - 32) / ((high - low) * pixelsPerMetre)));
  const yOf = (rise: number): number =>
    INSET.top + INSET.height / 2 - (rise - (low + high) / 2) * pixelsPerMetre * factor;
  const x = INSET.left + 20;
  const lift = event.pushOut.arm === 'lifted' ? event.pushOut.lift : 0;
  return (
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
      {rests.map(({ rule, rise, tone }, index) => (
        <g key={rule} {...lights(rule)}>
          <path class={`stroke tone-${tone}`} d={`M${x - 12} ${yOf(rise)}h${INSET.width - 16}`} />
          <Text at={[INSET.left + INSET.width - 8, yOf(rise) + (index === 0 ? -8 : 8)]} tone={tone} anchor="end">
            {rule}
          </Text>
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
  const touch = over(CENTER, -event.pushOut.height);
  return (
    <svg class="figure" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Section of the push-out, to scale">
      <Ground through={touch} normal={up} />
      {rests.map(({ rule, height, rise, tone }, index) => {
        const center: Point = [CENTER[0], CENTER[1] - rise * pixelsPerMetre];
        const aside = index === 0 ? -12 : 12;
        const top: Point = [center[0] - up[1] * aside, center[1] + up[0] * aside];
        const middle = over(top, -height * 0.4);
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
            <Text at={[middle[0] + aside * 0.8, middle[1]]} tone={tone} anchor={index === 0 ? 'end' : 'start'} strong>
              {lengthText(height)}
            </Text>
          </g>
        );
      })}
      <Inset rests={rests} event={event} side={subject.side} pixelsPerMetre={pixelsPerMetre} />
      <ScaleBar at={[up[0] > 0 ? 1 : INSET.left, HEIGHT - 8]} pixelsPerMetre={pixelsPerMetre} />
    </svg>
  );
}
