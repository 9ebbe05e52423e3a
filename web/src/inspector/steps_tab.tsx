import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sidesOf } from '../engine/comparison.ts';
import { type SideName, toScene } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { Alert, Badge, SideWord } from '../ui/controls.tsx';
import { letter, plural, unbroken } from '../ui/format.ts';
import { useMarks, useStore } from '../ui/hooks.ts';
import { add } from '../ui/vectors.ts';
import { type Aligned, align, groupShared } from './align.ts';
import { SelectedObject } from './selected_object.tsx';
import { type Line, tellStory } from './story.ts';
import type { Subject } from './subject.ts';

type Row = Aligned<Line>;

/** Next to a difference, more shared rows than this are folded. */
const MOST_UNFOLDED = 4;

function trialMarks({ comparison }: Subject, row: Row | undefined): Mark[] {
  return (['a', 'b'] as const).flatMap((side) => {
    const trial = row?.[side]?.trial;
    const spheres = trial ? comparison.doc.scenario.mover.spheres : [];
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
        const { depth, text } = row.a ?? row.b ?? { depth: 0, text: '' };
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
              <span>{unbroken(text)}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function Story({ subject }: { subject: Subject }): JSX.Element {
  const { stage } = useStore();
  const { a, b, comparison } = subject;
  const rows = useMemo(() => {
    const [storyA, storyB] = [a, b].map((events) => tellStory(events ?? [], comparison.scenery));
    return align(storyA, storyB, (line) => `${line.depth} ${line.text}`);
  }, [a, b, comparison]);
  const [pointed, setPointed] = useState<Row>();
  const row = pointed && rows.includes(pointed) ? pointed : undefined;
  // With no row pointed at, the first object that was hit is lit.
  const firstHit = rows
    .map((one) => (one.a ?? one.b)?.surface)
    .find((surface) => surface && surface.instance >= 0 && ['walking', 'airborne'].includes(surface.question));
  const lit = row ? (row.a ?? row.b)?.surface : stage.selected.value ? undefined : firstHit;
  useMarks('steps', trialMarks(subject, row));
  useLayoutEffect(() => {
    stage.lit.value = lit;
    return () => {
      stage.lit.value = undefined;
    };
  }, [stage, lit]);

  const groups = groupShared(rows);
  const paired = subject.whole.a !== undefined && subject.whole.b !== undefined;
  return (
    <div class="story">
      {groups.map((group, index) =>
        group.shared && groups.length > 1 && group.rows.length > MOST_UNFOLDED ? (
          <details key={index}>
            <summary class="caption">{plural(group.rows.length, 'row')} alike</summary>
            <Rows rows={group.rows} paired={paired} onPoint={setPointed} />
          </details>
        ) : (
          <Rows key={index} rows={group.rows} paired={paired} onPoint={setPointed} />
        ),
      )}
      {paired && groups.every((group) => group.shared) && <p class="caption">Both sides take these same steps.</p>}
    </div>
  );
}

function Remarks({ subject: { comparison, tick, subStep } }: { subject: Subject }): JSX.Element {
  const { divergence } = comparison;
  return (
    <>
      {divergence?.tick === tick && divergence.subStep === subStep && <p>{divergence.explanation}</p>}
      {sidesOf(comparison).map(([side, { failure, replayable }]) => (
        <>
          {failure && (
            <p>
              <Alert>
                {letter(side)}: {failure}
              </Alert>
            </p>
          )}
          {!replayable && (
            <p class="caption">
              <SideWord side={side} /> is a recording that this build does not reproduce, so it has no steps.
            </p>
          )}
        </>
      ))}
    </>
  );
}

export function StepsTab({ subject }: { subject: Subject }): JSX.Element {
  return (
    <>
      <Remarks subject={subject} />
      <div class="steps">
        <Story subject={subject} />
        <SelectedObject subject={subject} />
      </div>
    </>
  );
}
