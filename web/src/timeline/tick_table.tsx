import type { JSX } from 'preact';
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { footingAt, hasRow, isKnownCell, SLIDING, type Track } from '../engine/track.ts';
import { pointAt } from '../engine/values.ts';
import { LinkButton, SideWord } from '../ui/controls.tsx';
import { Exact } from '../ui/exact.tsx';
import { cellText, fixed, lengthText, speedText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { clamp } from '../ui/vectors.ts';

const ROWS = 9;
const COLUMNS = ['ground', 'cell', 'position', 'speed'];

function SideCells({ track, tick }: { track: Track; tick: number }): JSX.Element {
  if (!hasRow(track, tick)) {
    return <td colSpan={COLUMNS.length}>{tick < track.rows ? 'skipped' : 'ended'}</td>;
  }
  return (
    <>
      <td>{footingAt(track, tick) + (track.flags[tick] & SLIDING ? ', sliding' : '')}</td>
      <td>{isKnownCell(track.cells[tick]) ? <code>{cellText(track.cells[tick])}</code> : 'unknown'}</td>
      <td>
        {pointAt(track.origins, tick).map((part, axis) => (
          <Exact key={axis} value={part} text={fixed(part, 3)} />
        ))}
      </td>
      <td>{Number.isFinite(track.speeds[tick]) ? speedText(track.speeds[tick]) : 'unknown'}</td>
    </>
  );
}

/** The lanes and charts as a table, for the ticks round the cursor. */
export function TickTable({ comparison }: { comparison: Comparison }): JSX.Element {
  const { cursor } = useStore();
  const count = Math.min(ROWS, comparison.lastTick + 1);
  const first = clamp(cursor.tick.value - Math.floor(ROWS / 2), 0, comparison.lastTick + 1 - count);
  const sides = placedSides(comparison);
  return (
    <table class="table tick-table">
      <thead>
        <tr>
          <th>Tick</th>
          {sides.flatMap(([side]) =>
            COLUMNS.map((column) => (
              <th key={side + column}>
                <SideWord side={side} /> {column === 'position' ? 'position, m' : column}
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
            {sides.map(([side, { track }]) => (
              <SideCells key={side} track={track} tick={tick} />
            ))}
            {comparison.b && <td>{Number.isFinite(comparison.gaps[tick]) && lengthText(comparison.gaps[tick])}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
