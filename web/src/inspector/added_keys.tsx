import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { placedSides } from '../engine/comparison.ts';
import { hasRow } from '../engine/track.ts';
import { addedColumns } from '../ui/columns.ts';
import { SideWord } from '../ui/controls.tsx';
import type { Subject } from './subject.ts';

/** Each side's heading, jump and number of updates on this tick, for runs that have them. */
export function AddedKeys({ subject: { comparison, tick } }: { subject: Subject }): JSX.Element | null {
  const [columns, sides] = useMemo(() => {
    const placed = placedSides(comparison).map(([side, { track }]) => ({ side, track, own: addedColumns(track) }));
    return [addedColumns(...placed.map(({ track }) => track)), placed] as const;
  }, [comparison]);
  return columns.length === 0 ? null : (
    <table class="table added-keys" aria-label="At the end of the tick">
      <thead>
        <tr>
          <td />
          {columns.map(({ title }) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.map(({ side, track, own }) => (
          <tr key={side}>
            <th scope="row">
              <SideWord side={side} />
            </th>
            {columns.map((column) => (
              <td key={column.title}>
                {(own.includes(column) && hasRow(track, tick) && column.cell(track, tick)) || '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
