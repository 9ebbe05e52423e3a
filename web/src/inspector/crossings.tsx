// The containment table: for each change of cell, what held the foot centre and what each side picked.
import type { JSX } from 'preact';
import { type Comparison, type Crossing, placedSides, sidesOf } from '../engine/comparison.ts';
import { type CellPicked, eventsOfType } from '../engine/events.ts';
import { isKnownCell } from '../engine/track.ts';
import type { SideName } from '../engine/values.ts';
import { Alert, LinkButton, SideWord } from '../ui/controls.tsx';
import { capitalised, cellText, countText, lengthText, letter, plural } from '../ui/format.ts';
import { useAnswer, useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { lights } from './subject.ts';

const ROWS_A_PAGE = 12;

/** A crossing, and the sides that make it on that tick. */
type Shared = Crossing & { sides: SideName[] };

interface Row extends Shared {
  candidates: CellPicked['candidates'];
  pastPortal?: number;
}

/** By tick. */
function crossingsOf(comparison: Comparison): Shared[] {
  const shared = new Map<string, Shared>();
  for (const [side, { crossings }] of sidesOf(comparison)) {
    for (const crossing of crossings) {
      const key = `${crossing.tick} ${crossing.from} ${crossing.to}`;
      shared.set(key, { ...crossing, sides: [...(shared.get(key)?.sides ?? []), side] });
    }
  }
  return [...shared.values()].sort((x, y) => x.tick - y.tick);
}

async function rowFor({ inquiry }: Comparison, crossing: Shared): Promise<Row> {
  const {
    sides: [side],
    tick,
    from,
    to,
  } = crossing;
  const [events, pastPortal] = await Promise.all([
    inquiry.events(side, tick),
    inquiry.pastPortal(side, tick, from, to),
  ]);
  const picks = eventsOfType(events ?? [], 'pick');
  const deciding = picks.findLast(({ pick, trial }) => pick === to && trial.cell !== to) ?? picks.at(-1);
  return { ...crossing, pastPortal, candidates: deciding?.candidates ?? [] };
}

function Containment({ row, cell }: { row: Row; cell: number }): JSX.Element {
  const candidate = row.candidates.find((one) => one.cell === cell);
  if (!candidate) {
    return <Icon name="speck" label={row.candidates.length > 0 ? 'not a candidate' : 'not known'} />;
  }
  return candidate.holdsCenter ? <Icon name="disc" label="holds the centre" /> : <Icon name="ring" label="candidate" />;
}

function Picks({ row, comparison }: { row: Row; comparison: Comparison }): JSX.Element {
  const picks = placedSides(comparison).map(([side, { track }]) => ({
    side,
    cell: track.cells[row.tick] as number | undefined,
  }));
  return (
    <>
      {picks.map(({ side, cell }) => {
        if (cell !== undefined && !isKnownCell(cell)) {
          return <td key={side}>unknown</td>;
        }
        const text = <code>{cell === undefined ? 'ended' : cellText(cell)}</code>;
        return (
          <td key={side}>
            {cell === picks[0].cell || !isKnownCell(picks[0].cell ?? cell ?? 0) ? text : <Alert>{text}</Alert>}
          </td>
        );
      })}
    </>
  );
}

function PingPong({ comparison }: { comparison: Comparison }): JSX.Element {
  const { cursor } = useStore();
  return (
    <>
      {sidesOf(comparison).map(([side, { crossings }]) => {
        const returns = crossings.filter((crossing) => crossing.pingPong);
        return returns.length === 0 ? null : (
          <p key={side}>
            <Alert>
              Ping-pong: {letter(side)} goes straight back into a cell that it has just left,{' '}
              {plural(returns.length, 'time')} from{' '}
              <LinkButton onClick={() => cursor.seek(returns[0].tick)}>tick {returns[0].tick}</LinkButton>.
            </Alert>
          </p>
        );
      })}
    </>
  );
}

function Table({ rows, comparison }: { rows: Row[]; comparison: Comparison }): JSX.Element {
  const { cursor } = useStore();
  const cells = [...new Set(rows.flatMap(({ from, to }) => [from, to]))].sort((x, y) => x - y);
  return (
    <table class="table crossings" aria-label="Crossings">
      <thead>
        <tr>
          <th>Tick</th>
          {comparison.b && <th>Who</th>}
          <th>From</th>
          {cells.map((cell) => (
            <th key={cell} {...lights(`cell ${cell}`)}>
              <code>{cellText(cell)}</code>
            </th>
          ))}
          <th>Centre past portal</th>
          {placedSides(comparison).map(([side]) => (
            <th key={side}>
              <SideWord side={side} />
              <br />
              picks
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={`${row.tick} ${row.sides}`} aria-current={row.tick === cursor.tick.value}>
            <th scope="row">
              <LinkButton onClick={() => cursor.seek(row.tick)}>{row.tick}</LinkButton>
            </th>
            {comparison.b && <td>{row.sides.length > 1 ? 'both' : <SideWord side={row.sides[0]} />}</td>}
            <td>
              <code>{cellText(row.from)}</code>
            </td>
            {cells.map((cell) => (
              <td key={cell} class="holds">
                <Containment row={row} cell={cell} />
              </td>
            ))}
            <td>{row.pastPortal === undefined ? 'no portal' : lengthText(row.pastPortal)}</td>
            <Picks row={row} comparison={comparison} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A long list is shown a page at a time, following the cursor. */
export function Crossings(): JSX.Element | null {
  const { result, cursor } = useStore();
  const comparison = result.value;
  const all = comparison ? crossingsOf(comparison) : [];
  const reached = all.findLastIndex((crossing) => crossing.tick <= cursor.tick.value);
  const first = Math.floor(Math.max(0, reached) / ROWS_A_PAGE) * ROWS_A_PAGE;
  const page = all.slice(first, first + ROWS_A_PAGE);
  const rows = useAnswer(
    () => comparison && Promise.all(page.map((crossing) => rowFor(comparison, crossing))),
    [comparison, first],
  );
  if (!comparison || !rows) {
    return null;
  }
  if (all.length === 0) {
    const isWhole = sidesOf(comparison).every(([, { track }]) => track.cells.every(isKnownCell));
    return (
      <p class="caption">
        {isWhole ? `${capitalised(comparison.subjectText)} never changes cell.` : 'No trace shows a change of cell.'}
      </p>
    );
  }
  return (
    <>
      <PingPong comparison={comparison} />
      <div class="scrolls">
        <Table rows={rows} comparison={comparison} />
      </div>
      <p class="caption key">
        <span>
          <Icon name="disc" />
          holds the centre
        </span>{' '}
        <span>
          <Icon name="ring" />
          candidate
        </span>{' '}
        <span>
          <Icon name="speck" />
          not one
        </span>{' '}
        <span>
          <Icon name="alert" />
          picks differ
        </span>
      </p>
      {all.length > ROWS_A_PAGE && (
        <p class="caption">
          Crossings {countText(first + 1)} to {countText(first + page.length)} of {countText(all.length)}. The list
          follows the cursor.
        </p>
      )}
    </>
  );
}
