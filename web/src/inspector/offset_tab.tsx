import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MOVER } from '../engine/crowd.ts';
import { eventsOfType, type OffsetAdjusted, type OffsetArm } from '../engine/events.ts';
import { footingAt } from '../engine/track.ts';
import type { Vec3 } from '../engine/values.ts';
import { Choices, LinkButton, SideWord } from '../ui/controls.tsx';
import { Exact } from '../ui/exact.tsx';
import { capitalised, fixed, lengthText, unbroken } from '../ui/format.ts';
import { useMarks, useStore } from '../ui/hooks.ts';
import { cross, length, levelLength } from '../ui/vectors.ts';
import { BranchTree } from './branch_tree.tsx';
import { PushOutFigure } from './push_out_figure.tsx';
import { StrideFigure } from './stride_figure.tsx';
import { levelLoss, liftOf, sectionAxis, strideMarks, stridesOf } from './strides.ts';
import { lights, offsetOf, offsetsOf, type Subject } from './subject.ts';
import { Explanation, partingAt, Why } from './why.tsx';

const FIGURES = { stride: 'Stride', push_out: 'Push-out' };
/** Less than this, in metres, is not worth a word. */
const NOTICEABLE = 0.00005;

const DEEDS: Record<OffsetArm, string> = {
  free: 'has no plane, and goes as wanted',
  along_obstacle: 'has no plane, and goes along the obstacle',
  crease: 'follows the crease of ground and obstacle',
  no_crease: 'finds no crease',
  into_plane: 'heads into the plane, and is projected',
  snapped: 'snaps to the plane and keeps XY',
  too_steep_to_snap: 'leaves a vertical plane unchanged',
  projected: 'projects onto the plane',
};

function strideDeed(event: OffsetAdjusted): string {
  const loss = levelLoss(event, event.offset);
  const share = fixed((100 * loss) / levelLength(event.wanted), 0);
  if (event.arm === 'into_plane' && length(event.wanted) - length(event.offset) < NOTICEABLE / 100) {
    return 'aims along the plane already';
  }
  return loss > NOTICEABLE ? `${DEEDS[event.arm]}, losing ${share}% of XY` : DEEDS[event.arm];
}

function pushOutDeed({ pushOut: { arm, lift, height, rest } }: OffsetAdjusted): string {
  if (arm === 'lifted') {
    return `is ${lengthText(rest - height)} short of its resting height, and is lifted ${lengthText(lift)}`;
  }
  return (
    { resting: 'is at rest, and is not lifted', too_far: 'is sunk too deep to be lifted' }[arm as string] ??
    'skips the push-out'
  );
}

function Sentence({ subject, deed }: { subject: Subject; deed: (event: OffsetAdjusted) => string }): JSX.Element {
  const deeds = offsetsOf(subject).map(({ side, own }) => {
    const isRefused = eventsOfType(subject[side] ?? [], 'settled').some(({ outcome }) => outcome !== 'ok');
    const sequel = isRefused ? ', but its step is then refused' : own.tooSmall ? ', which leaves no step to take' : '';
    return { side, text: unbroken(deed(own)) + sequel };
  });
  if (deeds.length === 2 && deeds[0].text === deeds[1].text) {
    // Sides that do the same may still part, by rounding, and then the core says by how much.
    const parting = partingAt(subject);
    return parting ? <Explanation parting={parting} /> : <p>Each side {deeds[0].text}.</p>;
  }
  return (
    <p>
      {deeds.map(({ side, text }) => (
        <span key={side} {...lights(side)}>
          <SideWord side={side} /> {text}.{' '}
        </span>
      ))}
    </p>
  );
}

function VectorRow({
  name,
  label,
  tone,
  vector,
  inMillimetres,
}: {
  name: string;
  label: string;
  tone: string;
  vector: Vec3;
  inMillimetres?: boolean;
}): JSX.Element {
  return (
    <tr {...lights(name)}>
      <th scope="row" class={`tone-${tone}`}>
        {label}
      </th>
      {vector.map((part, axis) => (
        <td key={axis}>
          <Exact value={part} text={inMillimetres ? `${fixed(part * 1000, 2)} mm` : fixed(part, 5)} />
        </td>
      ))}
    </tr>
  );
}

function Numbers({ subject, event }: { subject: Subject; event: OffsetAdjusted }): JSX.Element {
  const normal = event.groundNormal;
  const heights = [
    ['height', 'Centre over the plane', event.pushOut.height],
    ['bare', 'Resting height, bare', event.ifBare.rest],
    ['tilted', 'Resting height, tilted', event.ifTilted.rest],
    ['lift', 'Lift', liftOf(event)],
  ] as const;
  return (
    <table class="table" aria-label="Offset values">
      <thead>
        <tr>
          <td />
          <th>X</th>
          <th>Y</th>
          <th>Z</th>
        </tr>
      </thead>
      <tbody>
        {stridesOf(subject, event).map(({ key, label, tone, offset }) => (
          <VectorRow key={key} name={key} label={label} tone={tone} vector={offset} inMillimetres />
        ))}
        {normal && <VectorRow name="normal" label="normal" tone="muted" vector={normal} />}
        {event.slidingNormal && <VectorRow name="sliding" label="obstacle" tone="muted" vector={event.slidingNormal} />}
        {event.pushOut.rest > 0 &&
          heights.map(([key, label, value]) => (
            <tr key={key} {...lights(key)}>
              <th scope="row" colSpan={3}>
                {label}
              </th>
              <td>
                <Exact value={value} text={`${fixed(value * 1000, 2)} mm`} />
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** The nearest tick that starts in contact and moves the mover, which therefore has a plane and a sub-step. */
function nearestWithPlane({ comparison, side, tick }: Subject): number | undefined {
  const run = comparison[side];
  // A tick that leaves walkable ground may be a jump, which starts without its plane.
  const hasPlane = (at: number): boolean =>
    run?.replayable === true &&
    run.track.speeds[at] > 0 &&
    (footingAt(run.track, at - 1) === 'steep' ||
      (footingAt(run.track, at - 1) === 'ground' && footingAt(run.track, at) !== 'air'));
  for (let away = 1; away <= comparison.lastTick; away++) {
    const found = [tick + away, tick - away].find(hasPlane);
    if (found !== undefined) {
      return found;
    }
  }
  return undefined;
}

function NoPlane({ subject, event }: { subject: Subject; event?: OffsetAdjusted }): JSX.Element {
  const { cursor } = useStore();
  const nearest = nearestWithPlane(subject);
  const { subject: name, subjectText } = subject.comparison;
  const noSweep =
    subject.tick === 0 && name === MOVER
      ? 'Tick 0 places the mover, and takes no step.'
      : `${capitalised(subjectText)} takes no step on this tick.`;
  return (
    <p class={event ? '' : 'nothing'}>
      {!subject[subject.side]
        ? 'There is no sub-step to show: a recording has only its rows.'
        : event
          ? 'No contact plane on this tick.'
          : noSweep}{' '}
      {nearest !== undefined && <LinkButton onClick={() => cursor.seek(nearest)}>Go to tick {nearest}</LinkButton>}
    </p>
  );
}

function Caption({ subject, event }: { subject: Subject; event: OffsetAdjusted }): JSX.Element | null {
  const sideways = stridesOf(subject, event)
    .map(({ label, offset }) => ({ label, part: Math.abs(cross(sectionAxis(event), offset)[2]) }))
    .filter(({ part }) => part > NOTICEABLE);
  return sideways.length === 0 ? null : (
    <p class="caption">
      Sideways, out of the section: {sideways.map(({ label, part }) => `${label} ${lengthText(part)}`).join(', ')}.
    </p>
  );
}

export function OffsetTab({ subject }: { subject: Subject }): JSX.Element {
  const { stage } = useStore();
  const event = offsetOf(subject, subject.side);
  const { turningPoint, divergence } = subject.comparison;
  const suited = (turningPoint ?? divergence)?.part === 'push_out' ? 'push_out' : 'stride';
  const [figure, setFigure] = useState<keyof typeof FIGURES>(suited);
  const asked = stage.explaining.value === 'asked';
  useLayoutEffect(() => setFigure(suited), [suited, asked]);
  useMarks('offset', event ? strideMarks(subject, event) : []);
  if (!event) {
    return <NoPlane subject={subject} />;
  }
  const normal = event.pushOut.rest > 0 ? event.groundNormal : undefined;
  const showsPushOut = figure === 'push_out' && normal !== undefined;
  return (
    <>
      <div class="figure-with-choice">
        {showsPushOut ? (
          <PushOutFigure subject={subject} event={event} normal={normal} />
        ) : (
          <StrideFigure subject={subject} event={event} />
        )}
        {normal && <Choices label="Figure" options={FIGURES} value={figure} onChoose={setFigure} />}
      </div>
      <Why subject={subject}>
        {event.groundNormal || partingAt(subject) ? (
          <Sentence subject={subject} deed={showsPushOut ? pushOutDeed : strideDeed} />
        ) : (
          <NoPlane subject={subject} event={event} />
        )}
        {!showsPushOut && <Caption subject={subject} event={event} />}
      </Why>
      <BranchTree subject={subject} pushOutOnly={showsPushOut} />
      <Numbers subject={subject} event={event} />
      {stage.isDrawn.value && !stage.camera.value.close && (
        <p class="caption">
          <LinkButton onClick={() => stage.aim({ mode: 'side', close: true })}>
            See these arrows on the stage
          </LinkButton>
        </p>
      )}
    </>
  );
}
