import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Comparison, type Slope, sidesOf } from '../engine/comparison.ts';
import type { Engine, SlopeSpeed } from '../engine/engine.ts';
import { usualSlope } from '../engine/gallery.ts';
import type { SideName } from '../engine/values.ts';
import { MOST_ANGLE, setSlope } from '../state/slope.ts';
import { LinkButton, SideWord } from '../ui/controls.tsx';
import { useDeliberate } from '../ui/deliberate.ts';
import { Exact } from '../ui/exact.tsx';
import { apart, Hatch, type Point, pathOf, Text } from '../ui/figure.tsx';
import { angleText, fixed, letter, roundStep, speedText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { clamp, degrees } from '../ui/vectors.ts';
import { WIDTH } from './section_parts.tsx';
import { lights } from './subject.ts';

const HEIGHT = 232;
const PLOT = { left: 52, right: WIDTH - 10, top: 22, bottom: HEIGHT - 24 };
const ANGLES = Array.from({ length: MOST_ANGLE + 1 }, (_, angle) => angle);
const MARKED_ANGLES = ANGLES.filter((angle) => angle % 10 === 0);

interface Curve {
  side: SideName;
  speeds: SlopeSpeed[];
}

function measure(engine: Engine, comparison: Comparison, slope: Slope): Curve[] {
  const { doc } = comparison;
  return sidesOf(comparison).flatMap(([side, run]) =>
    doc[side] && run.reproduced ? [{ side, speeds: engine.slopeSpeeds(doc, doc[side].rules, slope, ANGLES) }] : [],
  );
}

const xOf = (angle: number): number => PLOT.left + (angle / MOST_ANGLE) * (PLOT.right - PLOT.left);

function Axes({ top, yOf }: { top: number; yOf: (speed: number) => number }): JSX.Element {
  const step = roundStep(top / 3);
  const speeds = Array.from({ length: Math.floor(top / step) + 1 }, (_, index) => index * step);
  return (
    <>
      {speeds.map((speed) => (
        <g key={speed}>
          <path class="rule" d={`M${PLOT.left} ${yOf(speed)}H${PLOT.right}`} opacity={speed === 0 ? 1 : 0.5} />
          <Text at={[PLOT.left - 8, yOf(speed)]} anchor="end">
            {fixed(speed, step < 1 ? 1 : 0)} m/s
          </Text>
        </g>
      ))}
      {MARKED_ANGLES.map((angle) => (
        <Text key={angle} at={[xOf(angle), PLOT.bottom + 14]} anchor="middle">
          {angleText(angle)}
        </Text>
      ))}
    </>
  );
}

interface ChartProps {
  curves: Curve[];
  slope: Slope;
  /** The scenario is on this slope, so the chart has a cursor to drag. */
  current: boolean;
  steepest: number;
}

function Chart({ curves, slope, current, steepest }: ChartProps): JSX.Element {
  const store = useStore();
  // A mover that is asked to stand still has only its slide to show.
  const standing = slope.speed === 0;
  const isDrawn = (one: SlopeSpeed): boolean => one.walkable || standing;
  const slides = standing ? curves.flatMap(({ speeds }) => speeds.map((one) => one.speed)) : [];
  const top = Math.max(slope.speed, ...slides, 0.3) * 1.1;
  const yOf = (speed: number): number => PLOT.bottom - (Math.min(speed, top) / top) * (PLOT.bottom - PLOT.top);
  const lines = curves.map(({ speeds }) =>
    speeds.filter(isDrawn).map((one): Point => [xOf(one.angle), yOf(one.speed)]),
  );
  const reference = ANGLES.map(
    (angle): Point => [xOf(angle), yOf(store.engine.core.projectedSpeed(slope.speed, angle))],
  );
  const labelHeights = apart(lines.map((line) => (line.at(-1)?.[1] ?? PLOT.bottom) - 7));
  const isDeliberate = useDeliberate();
  const drag = (event: PointerEvent & { currentTarget: Element }): void => {
    const pressed = event.buttons === 1 || (event.type === 'pointerup' && event.pointerType !== 'mouse');
    if (current && pressed && isDeliberate(event)) {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      const share = (((event.clientX - left) * WIDTH) / width - PLOT.left) / (PLOT.right - PLOT.left);
      event.currentTarget.setPointerCapture(event.pointerId);
      setSlope(store, { angle: Math.round(clamp(share, 0, 1) * MOST_ANGLE) });
    }
  };
  return (
    <svg
      class="figure slope-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Ground speed against the slope's angle"
      onPointerDown={drag}
      onPointerMove={drag}
      onPointerUp={drag}
      data-drags={current}
      onLostPointerCapture={() => store.endGesture()}
    >
      <Hatch id="too-steep" />
      <rect
        x={xOf(steepest)}
        y={PLOT.top}
        width={PLOT.right - xOf(steepest)}
        height={PLOT.bottom - PLOT.top}
        fill="url(#too-steep)"
        opacity="0.3"
      />
      <Text at={[PLOT.right, PLOT.top - 12]} anchor="end">
        too steep
      </Text>
      <Axes top={top} yOf={yOf} />
      {!standing && (
        <>
          <path class="stroke dotted tone-ink" d={pathOf(reference)} />
          <Text at={[PLOT.right - 2, reference[MOST_ANGLE][1] + 12]} tone="ink" anchor="end">
            cos²θ
          </Text>
        </>
      )}
      {current && <path class="stroke" d={`M${xOf(slope.angle)} ${PLOT.top - 4}V${PLOT.bottom}`} />}
      {curves.map(({ side, speeds }, index) => {
        const here = speeds[Math.round(slope.angle)];
        return (
          <g key={side} class={`tone-${side}`} {...lights(side)}>
            <path class={`stroke bold ${side === 'b' ? 'dashed' : ''}`} d={pathOf(lines[index])} />
            {current && isDrawn(here) && <circle class="solid" cx={xOf(here.angle)} cy={yOf(here.speed)} r="4" />}
            <Text
              at={[Math.min((lines[index].at(-1)?.[0] ?? PLOT.left) + 8, WIDTH - 8), labelHeights[index]]}
              tone={side}
              strong
            >
              {letter(side)}
            </Text>
          </g>
        );
      })}
    </svg>
  );
}

function SpeedTable({ curves }: { curves: Curve[] }): JSX.Element {
  return (
    <table class="table" aria-label="Ground speed by angle">
      <thead>
        <tr>
          <th>Slope</th>
          {curves.map(({ side }) => (
            <th key={side}>
              <SideWord side={side} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ANGLES.filter((angle) => angle % 5 === 0).map((angle) => (
          <tr key={angle}>
            <th scope="row">{angleText(angle)}</th>
            {curves.map(
              ({
                side,
                speeds: {
                  [angle]: { speed, walkable },
                },
              }) => (
                <td key={side}>
                  {!walkable && <span class="tone-muted">slides, </span>}
                  <Exact value={speed} text={speedText(speed)} />
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Sentence({ curves, slope }: { curves: Curve[]; slope: Slope }): JSX.Element {
  const angle = Math.round(slope.angle);
  return (
    <p class="two-lines">
      At {angleText(angle)}
      {curves.map(({ side, speeds }, index) => (
        <span key={side} {...lights(side)}>
          {index === 0 ? ', ' : ' and '}
          <SideWord side={side} /> {speeds[angle].walkable ? 'runs' : 'slides'} at {speedText(speeds[angle].speed)}
        </span>
      ))}{' '}
      over the ground, when asked {slope.speed === 0 ? 'to stand still' : `for ${speedText(slope.speed)}`}.
    </p>
  );
}

function Slopes({ comparison }: { comparison: Comparison }): JSX.Element {
  const store = useStore();
  const usual = usualSlope(store.engine);
  const slope = comparison.slope ?? usual;
  const { a, b, scenario } = comparison.doc;
  const measured = { ...slope, angle: 0, ticks: Math.min(slope.ticks, usual.ticks) };
  const inputs = JSON.stringify([
    measured,
    a.rules,
    b?.rules,
    scenario.mover,
    scenario.dt,
    comparison.a.reproduced,
    comparison.b?.reproduced,
  ]);
  const curves = useMemo(() => measure(store.engine, comparison, measured), [inputs]);
  const steepest = Math.min(degrees(Math.acos(comparison.a.floorZ)), MOST_ANGLE);
  return (
    <>
      <div class="inspector-title">
        <h2>Ground speed, from a run at each degree</h2>
      </div>
      <Chart curves={curves} slope={slope} current={comparison.slope !== undefined} steepest={steepest} />
      {curves.length > 0 && <Sentence curves={curves} slope={slope} />}
      {!comparison.slope && (
        <p class="caption">
          These runs are straight down a plain slope.{' '}
          <LinkButton onClick={() => setSlope(store, {})}>Put it on the stage</LinkButton>
        </p>
      )}
      <SpeedTable curves={curves} />
    </>
  );
}

export function SlopesTab(): JSX.Element | null {
  const comparison = useStore().result.value;
  return comparison ? <Slopes comparison={comparison} /> : null;
}
