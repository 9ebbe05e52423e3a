import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { footingAt, hasRow, isKnownCell, SLIDING, type Track } from '../engine/track.ts';
import { pointAt } from '../engine/values.ts';
import { addedColumns, type Column, known } from '../ui/columns.ts';
import { LinkButton, SideWord } from '../ui/controls.tsx';
import { Exact } from '../ui/exact.tsx';
import { cellText, fixed, lengthText, speedText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { clamp } from '../ui/vectors.ts';

const ROWS = 9;

const COLUMNS: Column[] = [
  { title: 'ground', cell: (track, tick) => footingAt(track, tick) + (track.flags[tick] & SLIDING ? ', sliding' : '') },
  {
    title: 'cell',
    cell: ({ cells }, tick) => (isKnownCell(cells[tick]) ? <code>{cellText(cells[tick])}</code> : 'unknown'),
  },
  {
    title: 'position, m',
    cell: ({ origins }, tick) =>
      pointAt(origins, tick).map((part, axis) => <Exact key={axis} value={part} text={fixed(part, 3)} />),
  },
  { title: 'speed', cell: ({ speeds }, tick) => known(speeds[tick], speedText) },
];

function SideCells({ track, tick, columns }: { track: Track; tick: number; columns: Column[] }): JSX.Element {
  if (!hasRow(track, tick)) {
    return <td colSpan={columns.length}>{tick < track.rows ? 'skipped' : 'ended'}</td>;
  }
  return (
    <>
      {columns.map(({ title, cell }) => (
        <td key={title}>{cell(track, tick)}</td>
      ))}
    </>
  );
}

/** The lanes and charts as a table, for the ticks round the cursor. */
export function TickTable({ comparison }: { comparison: Comparison }): JSX.Element {
  const { cursor } = useStore();
  const count = Math.min(ROWS, comparison.lastTick + 1);
  const first = clamp(cursor.tick.value - Math.floor(ROWS / 2), 0, comparison.lastTick + 1 - count);
  const sides = useMemo(
    () =>
      placedSides(comparison).map(([side, { track }]) => ({
        side,
        track,
        columns: [...COLUMNS, ...addedColumns(track)],
      })),
    [comparison],
  );
  return (
    <table class="table tick-table">
      <thead>
        <tr>
          <th>Tick</th>
          {sides.flatMap(({ side, columns }) =>
            columns.map(({ title }) => (
              <th key={side + title}>
                <SideWord side={side} /> {title}
              </th>
            )),
          )}
          {comparison.b && <th>Gap</th>}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: count }, (_, index) => first + index).map((tick) => (
          <tr key={tick} aria-current={tick === cursor.tick.value}>
            <th scope="row">
              <LinkButton onClick={() => cursor.seek(tick)}>{tick}</LinkButton>
            </th>
            {sides.map(({ side, track, columns }) => (
              <SideCells key={side} track={track} tick={tick} columns={columns} />
            ))}
            {comparison.b && <td>{Number.isFinite(comparison.gaps[tick]) && lengthText(comparison.gaps[tick])}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
