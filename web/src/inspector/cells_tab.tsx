import type { JSX } from 'preact';
import { placedSides } from '../engine/comparison.ts';
import type { Sight } from '../engine/session.ts';
import { isKnownCell, rowAt } from '../engine/track.ts';
import type { SideName } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { cellFaces, cellShapes } from '../ui/cell_shapes.ts';
import { SideWord, Toggle } from '../ui/controls.tsx';
import { cellText } from '../ui/format.ts';
import { useAnswer, useMarks, useStore } from '../ui/hooks.ts';
import { Crossings } from './crossings.tsx';
import { footCenter, Plan, pickOf } from './plan.tsx';
import { hovered, lights, type Subject } from './subject.ts';
import { Why } from './why.tsx';

const MOST_VIEWS_DRAWN = 40;

function CellList({ cells }: { cells: number[] }): JSX.Element {
  return (
    <>
      {cells.length === 0 && 'none'}
      {cells.map((cell, index) => (
        <>
          {index > 0 && ', '}
          <code {...lights(`cell ${cell}`)}>{cellText(cell)}</code>
        </>
      ))}
    </>
  );
}

function PickSentence({ subject, side }: { subject: Subject; side: SideName }): JSX.Element {
  const pick = pickOf(subject, side);
  const track = subject.comparison[side]?.track;
  const cell = track?.cells[rowAt(track, subject.tick)] ?? 0;
  if (!pick && !isKnownCell(cell)) {
    return (
      <span>
        <SideWord side={side} /> has no cell recorded on this tick.{' '}
      </span>
    );
  }
  if (!pick) {
    return (
      <span>
        <SideWord side={side} /> is in <CellList cells={[cell]} />.{' '}
      </span>
    );
  }
  const others = pick.candidates.map(({ cell }) => cell).filter((cell) => cell !== pick.pick);
  const holds = pick.candidates.some(({ cell, holdsCenter }) => cell === pick.pick && holdsCenter);
  return (
    <span>
      <SideWord side={side} /> picks <CellList cells={pick.pick === 0 ? [] : [pick.pick]} />
      {others.length > 0 && (
        <>
          {' '}
          over <CellList cells={others} />
        </>
      )}
      {pick.pick !== 0 && !holds && ', though its centre is not in it'}.{' '}
    </span>
  );
}

function sightMarks({ eye, views }: Sight): Mark[] {
  return views
    .slice(0, MOST_VIEWS_DRAWN)
    .flatMap((outline): Mark[] => [
      { kind: 'line', points: outline, closed: true, filled: true, tone: 'ink', thin: true },
      ...outline.map((corner): Mark => ({ kind: 'line', points: [eye, corner], tone: 'ink', thin: true, faint: true })),
    ]);
}

function Seen({ subject: { side, tick } }: { subject: Subject }): JSX.Element | null {
  const comparison = useStore().result.value;
  const track = comparison?.[side]?.track;
  const sight = useAnswer(
    () =>
      track?.rows && isKnownCell(track.cells[rowAt(track, tick)])
        ? comparison?.inquiry.sight(side, rowAt(track, tick))
        : undefined,
    [comparison, side, tick],
  );
  useMarks('sight', sight ? sightMarks(sight) : []);
  return sight ? (
    <dl class="facts" aria-label="Sight">
      <dt>Seen through portals</dt>
      <dd>
        {sight.outdoors && (sight.cells.length > 0 ? 'outdoors, ' : 'outdoors')}
        {(sight.cells.length > 0 || !sight.outdoors) && <CellList cells={sight.cells} />}
      </dd>
      <dt>Stab list</dt>
      <dd>
        <CellList cells={sight.stabList} />
      </dd>
    </dl>
  ) : null;
}

/** Each foot centre, and the edges of the cell that is pointed at. */
function stageMarks(subject: Subject): Mark[] {
  const { comparison } = subject;
  const shape = cellShapes(comparison.scenery).get(Number(hovered.value?.replace('cell ', '')));
  return [
    ...(shape ? cellFaces(shape) : []).map(
      (points): Mark => ({ kind: 'line', points, closed: true, tone: 'ink', thin: true }),
    ),
    ...placedSides(comparison).map(([side]): Mark => ({ kind: 'dot', at: footCenter(subject, side), tone: side })),
  ];
}

export function CellsTab({ subject }: { subject: Subject }): JSX.Element {
  const store = useStore();
  const showsSight = store.look.value.sight;
  useMarks('cells', stageMarks(subject));
  return (
    <>
      <Plan subject={subject} />
      <Why subject={subject}>
        <p class="two-lines">
          {placedSides(subject.comparison).map(([side]) => (
            <PickSentence key={side} subject={subject} side={side} />
          ))}
        </p>
      </Why>
      <Crossings />
      <Toggle checked={showsSight} onChange={(sight) => store.setLook({ sight })}>
        Show what {subject.comparison.subjectText}’s eye sees
      </Toggle>
      {showsSight && <Seen subject={subject} />}
    </>
  );
}
