import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { placedSides, type SideRun, sidesOf } from '../engine/comparison.ts';
import { MOVER } from '../engine/crowd.ts';
import type { StoryRow, SurfaceTested, TickEvent } from '../engine/events.ts';
import { FOOTING_TEXT, footingAt, hasRow, type Track } from '../engine/track.ts';
import { pointAt, type SideName, toScene } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { Badge, LinkButton, SideWord } from '../ui/controls.tsx';
import { lengthText, plural, unbroken } from '../ui/format.ts';
import { useMarks, useStore } from '../ui/hooks.ts';
import { StallSentences } from '../ui/stall_sentences.tsx';
import { add, length, subtract } from '../ui/vectors.ts';
import { AddedKeys } from './added_keys.tsx';
import { type Aligned, align, groupShared } from './align.ts';
import { SelectedObject } from './selected_object.tsx';
import type { Subject } from './subject.ts';
import { TrialsFigure } from './trials_figure.tsx';
import { Explanation, partingAt, Why } from './why.tsx';

type Line = StoryRow & { surface?: SurfaceTested };
type Row = Aligned<Line>;

interface Chapter {
  subStep: number;
  rows: Row[];
}

/** A tick may have a thousand. */
const SUB_STEPS_AT_A_TIME = 8;
/** Next to a difference, more shared rows than this are folded. */
const MOST_UNFOLDED = 4;

function trialMarks({ comparison }: Subject, row: Row | undefined): Mark[] {
  return (['a', 'b'] as const).flatMap((side) => {
    const trial = row?.[side]?.trial;
    const spheres = trial ? (comparison[side]?.spheres ?? []) : [];
    return spheres.map(({ center, radius }): Mark => {
      const at = add(trial ? toScene(trial, comparison.frame) : center, center);
      return { kind: 'sphere', center: at, radius, tone: side === 'a' ? 'ink' : side, dashed: true };
    });
  });
}

interface RowsProps {
  rows: Row[];
  /** Both sides have a story, so a row that only one has says whose it is. */
  paired: boolean;
  onPoint: (row: Row | undefined) => void;
}

function Rows({ rows, paired, onPoint }: RowsProps): JSX.Element {
  return (
    <ol>
      {rows.map((row, index) => {
        const { depth, text, retailName } = row.a ?? row.b ?? { depth: 0, text: '', retailName: '' };
        const only: SideName | undefined = !paired || (row.a && row.b) ? undefined : row.a ? 'a' : 'b';
        const [point, leave] = [() => onPoint(row), () => onPoint(undefined)];
        return (
          <li key={index}>
            <button
              type="button"
              class="story-row"
              data-only={only}
              style={{ '--depth': depth }}
              onPointerEnter={point}
              onPointerLeave={leave}
              onFocus={point}
              onBlur={leave}
            >
              <span class="story-side">{only && <Badge side={only} />}</span>
              <span>
                {unbroken(text)} <code title={retailName}>{retailName.replace(/.*::/, '')}</code>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function SubStepStory({ rows, paired, onPoint }: RowsProps): JSX.Element {
  const groups = groupShared(rows);
  return (
    <>
      {groups.map((group, index) =>
        group.shared && groups.length > 1 && group.rows.length > MOST_UNFOLDED ? (
          <details key={index}>
            <summary class="caption">{plural(group.rows.length, 'row')} alike</summary>
            <Rows rows={group.rows} paired={paired} onPoint={onPoint} />
          </details>
        ) : (
          <Rows key={index} rows={group.rows} paired={paired} onPoint={onPoint} />
        ),
      )}
    </>
  );
}

function linesOf(events: TickEvent[]): Line[] {
  return events.flatMap((event) =>
    event.story.map((row) => ({ ...row, surface: event.type === 'test' && event.body < 0 ? event : undefined })),
  );
}

/** The rows of each sub-step on the page that holds the chosen one. */
function useChapters({ whole, subStep, subSteps }: Subject): Chapter[] {
  const first = subStep - (subStep % SUB_STEPS_AT_A_TIME);
  return useMemo(
    () =>
      Array.from({ length: Math.min(SUB_STEPS_AT_A_TIME, subSteps - first) }, (_, index) => {
        const [a, b] = [whole.a, whole.b].map((events) => linesOf(events?.[first + index] ?? []));
        return { subStep: first + index, rows: align(a, b, (line) => `${line.depth} ${line.text}`) };
      }),
    [whole.a, whole.b, first, subSteps],
  );
}

function Story({
  subject,
  chapters,
  onPoint,
}: {
  subject: Subject;
  chapters: Chapter[];
  onPoint: RowsProps['onPoint'];
}): JSX.Element {
  const { cursor } = useStore();
  const { tick, subSteps, whole } = subject;
  const noun = tick === 0 ? 'trial' : 'sub-step';
  const [first, after] = [chapters[0].subStep, chapters[0].subStep + chapters.length];
  const paired = whole.a !== undefined && whole.b !== undefined;
  const alike =
    paired && chapters[0].rows.length > 0 && chapters.every(({ rows }) => rows.every((row) => row.a && row.b));
  const more = (count: number, when: string, subStep: number): JSX.Element | null =>
    count === 0 ? null : (
      <p class="caption">
        <LinkButton onClick={() => cursor.seek(tick, subStep)}>{plural(count, `${when} ${noun}`)}</LinkButton>
      </p>
    );
  return (
    <div class="story">
      {more(first, 'earlier', first - 1)}
      {chapters.map(({ subStep, rows }) => (
        <div key={subStep} class="chapter">
          {subSteps > 1 && (
            <button
              type="button"
              class="chapter-title"
              aria-pressed={subStep === subject.subStep}
              onClick={() => cursor.seek(tick, subStep)}
            >
              {tick === 0 ? 'Trial' : 'Sub-step'} {subStep + 1}
            </button>
          )}
          <SubStepStory rows={rows} paired={paired} onPoint={onPoint} />
        </div>
      ))}
      {more(subSteps - after, 'later', after)}
      {alike && <p class="caption">Both sides take these same steps.</p>}
    </div>
  );
}

function outcomeText(track: Track, tick: number): string {
  if (!hasRow(track, tick)) {
    return 'has no row for this tick';
  }
  const footing = footingAt(track, tick);
  const where = FOOTING_TEXT[footing];
  const isKnown = footing !== 'unknown';
  if (tick === 0 || !hasRow(track, tick - 1)) {
    return isKnown ? `${tick === 0 ? 'starts' : 'ends the tick'} ${where}` : 'has no footing recorded';
  }
  if (track.updates[tick] === 0) {
    return 'has no update on this tick';
  }
  const moved = length(subtract(pointAt(track.path, tick), pointAt(track.path, tick - 1)));
  if (moved === 0) {
    return isKnown ? `stays put ${where}` : 'stays put';
  }
  return `moves ${lengthText(moved)}${isKnown ? ` and ends ${where}` : ''}`;
}

/** What a body has to do with the others on a tick: "touches the door and sees the archer". */
function dealingsText({ dealings }: SideRun, tick: number): string {
  return dealings
    .filter(({ first, last }) => first <= tick && tick <= last)
    .map(({ text }) => text)
    .join(' and ');
}

/** For a body that is no side's mover, so that the sentence must name it. */
function bodyText(run: SideRun, tick: number): string {
  const { track, dealings, reproduced } = run;
  const deeds = dealingsText(run, tick);
  if (dealings.some(({ kind, first }) => kind === 'hit' && first < tick)) {
    return 'has ended its flight';
  }
  if (!hasRow(track, tick)) {
    return deeds || (reproduced ? 'is not in the world' : outcomeText(track, tick));
  }
  const motion = reproduced && !hasRow(track, tick - 1) ? 'enters the world' : outcomeText(track, tick);
  return deeds ? `${motion}; it ${deeds}` : motion;
}

/** What the tick came to, for each side or for both alike. */
function Outcome({ subject: { comparison, tick } }: { subject: Subject }): JSX.Element {
  const isMover = comparison.subject === MOVER;
  const ends = placedSides(comparison)
    .filter(([, { track }]) => tick < track.rows)
    .map(([side, run]) => {
      const deeds = dealingsText(run, tick);
      const text = isMover ? outcomeText(run.track, tick) + (deeds && `; it ${deeds}`) : bodyText(run, tick);
      return { side, text: unbroken(`${text}.`) };
    });
  if (ends.length === 2 && ends[0].text === ends[1].text) {
    return (
      <>
        {isMover ? 'Each side' : `On each side ${comparison.subjectText}`} {ends[0].text}
      </>
    );
  }
  return (
    <>
      {ends.map(({ side, text }) => (
        <span key={side}>
          {!isMover && 'In '}
          <SideWord side={side} /> {!isMover && `${comparison.subjectText} `}
          {text}{' '}
        </span>
      ))}
    </>
  );
}

function Remarks({ subject }: { subject: Subject }): JSX.Element {
  const { cursor } = useStore();
  const parting = partingAt(subject);
  return (
    <Why subject={subject}>
      {(!parting || parting.part === 'dealings') && (
        <p>
          <Outcome subject={subject} />
        </p>
      )}
      {parting && <Explanation parting={parting} />}
      <StallSentences
        stalls={subject.stalls}
        more={({ note, tick, subStep }) => (
          <span class="caption">
            {unbroken(note)}{' '}
            {tick !== subject.tick && (
              <LinkButton onClick={() => cursor.seek(tick, subStep)}>Go to tick {tick}</LinkButton>
            )}
          </span>
        )}
      />
      {subject.comingStalls.map(({ side, tick, reason }) => (
        <p key={side} class="caption">
          <SideWord side={side} /> then stops at <LinkButton onClick={() => cursor.seek(tick)}>tick {tick}</LinkButton>.{' '}
          {unbroken(reason.sentence)}
        </p>
      ))}
      {sidesOf(subject.comparison).map(
        ([side, { replayable }]) =>
          !replayable &&
          !subject.whole[side] &&
          !subject.stalls[side] && (
            <p key={side} class="caption">
              <SideWord side={side} /> is a recording that this build does not reproduce, so it has no steps.
            </p>
          ),
      )}
    </Why>
  );
}

export function StepsTab({ subject }: { subject: Subject }): JSX.Element {
  const { stage } = useStore();
  const chapters = useChapters(subject);
  const [pointed, setPointed] = useState<Row>();
  const row = chapters.some(({ rows }) => pointed && rows.includes(pointed)) ? pointed : undefined;
  const line = row?.[subject.side] ?? row?.a ?? row?.b;
  // With no row pointed at, what stopped the mover is lit, or else the first object that the chosen sub-step hit.
  const firstHit = chapters
    .find(({ subStep }) => subStep === subject.subStep)
    ?.rows.map((one) => (one.a ?? one.b)?.surface)
    .find((surface) => surface && surface.instance >= 0 && ['walking', 'airborne'].includes(surface.question));
  const blamed = subject.stalls[subject.side]?.reason;
  const usual = blamed && blamed.part >= 0 && blamed.body < 0 ? blamed : firstHit;
  const lit = row ? line?.surface : stage.selected.value ? undefined : usual;
  // A door, or a body that is not in the world, takes no turn.
  const hasTrials = subject.comparison.subject === MOVER || chapters[0].rows.length > 0;
  useMarks('steps', trialMarks(subject, row));
  useLayoutEffect(() => {
    stage.light(lit);
    return () => stage.light(undefined);
  }, [stage, lit]);
  return (
    <>
      {hasTrials && (
        <TrialsFigure subject={subject} lit={lit ?? stage.selected.value} trial={line?.trial ?? undefined} />
      )}
      <Remarks subject={subject} />
      <AddedKeys subject={subject} />
      <div class="steps">
        <Story subject={subject} chapters={chapters} onPoint={setPointed} />
        <SelectedObject subject={subject} />
      </div>
    </>
  );
}
