import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LogRow, LogSummary } from '../engine/imports.ts';
import { toScene } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { Alert, LinkButton, Toggle } from '../ui/controls.tsx';
import { countText, lengthText } from '../ui/format.ts';
import { useMarks, useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { clamp, raised } from '../ui/vectors.ts';
import { ClientSection, useChecked } from './client_section.tsx';
import { deskOf } from './desk.ts';
import type { LogFile } from './log_file.ts';
import { Skipped } from './section.tsx';

const ROWS_AT_A_TIME = 100;
const PLOT_WIDTH = 96;
const PLOT_HEIGHT = 24;
/** The plot reaches at least this far each side of the portal, so that rounding never looks like a finding. */
const LEAST_REACH = 0.05;

/** A row's cell with the position that it is being held against: its own, or the next row's. */
interface Reading {
  row: LogRow;
  at?: LogRow;
  past?: number;
  verdict: 'match' | 'miss' | 'unknown';
}

function readingsOf(rows: LogRow[], shifted: boolean): Reading[] {
  return rows.map((row, index): Reading => {
    const at = shifted ? rows.at(index + 1) : row;
    const known = at !== undefined && ![row.status, at.status].includes('not_checkable');
    const matches = shifted ? row.matches_shifted : !row.miss;
    const verdict = !known || (!shifted && row.status === 'too_close') ? 'unknown' : matches ? 'match' : 'miss';
    return { row, at: known ? at : undefined, past: shifted ? row.past_portal_shifted : row.past_portal, verdict };
  });
}

const TONES = { match: 'ink', miss: 'alert', unknown: 'muted' } as const;

function crosses(readings: Reading[], footCenter: number, frame: number): Mark[] {
  return readings.flatMap(({ at, verdict }): Mark[] => {
    const feet = at && toScene({ cell: Number(at.picked), origin: at.position }, frame);
    return feet ? [{ kind: 'cross', at: raised(feet, footCenter), tone: TONES[verdict] }] : [];
  });
}

/** The doorway in section. The cell entered lies to the right of the line, so a sound row's cross does too. */
function Threshold({ reading: { past, verdict }, reach }: { reading: Reading; reach: number }): JSX.Element {
  const middle = PLOT_WIDTH / 2;
  const x = middle + clamp((past ?? 0) / reach, -1, 1) * (middle - 6);
  return (
    <svg class="figure" width={PLOT_WIDTH} height={PLOT_HEIGHT} aria-hidden="true">
      <rect class="entered" x={middle} width={middle} height={PLOT_HEIGHT} />
      <path class="stroke tone-ink" d={`M${middle} 0V${PLOT_HEIGHT}`} />
      {past !== undefined && (
        <path class={`stroke bold tone-${TONES[verdict]}`} d={`M${x - 3} ${PLOT_HEIGHT / 2 - 3}l6 6m0 -6l-6 6`} />
      )}
    </svg>
  );
}

function RowsTable({ log, readings }: { log: LogFile; readings: Reading[] }): JSX.Element {
  const store = useStore();
  const reach = Math.max(LEAST_REACH, ...readings.map(({ past }) => Math.abs(past ?? 0)));
  return (
    <table class="table log-rows" aria-label="Log rows">
      <thead>
        <tr>
          <th>Crossing</th>
          <th colSpan={2}>Centre past the portal</th>
        </tr>
      </thead>
      <tbody>
        {readings.map((reading, index) => {
          const { row, past, verdict } = reading;
          return (
            <tr key={row.line} data-gap={row.after_gap}>
              <th scope="row">
                <LinkButton
                  title={`Walk on from line ${row.line}${row.after_gap ? ', before which rows are missing' : ''}`}
                  disabled={row.status === 'not_checkable'}
                  onClick={() => store.attempt(() => log.walk(index))}
                >
                  <code>{row.seed.slice(-4)}</code> to <code>{row.picked.slice(-4)}</code>
                </LinkButton>
                {row.flip && ' flip'}
              </th>
              <td class="threshold">
                <Threshold reading={reading} reach={reach} />
              </td>
              <td class={`tone-${TONES[verdict]}`}>
                {verdict === 'miss' && <Icon name="alert" label="Miss:" />}
                {past === undefined ? { match: 'match', miss: 'miss', unknown: '–' }[verdict] : lengthText(past)}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function scoreText(summary: LogSummary, shifted: boolean): string {
  const score = (count: number, total: number): string => `${countText(count)} of ${countText(total)}`;
  return shifted
    ? `Shifted, ${score(summary.matched_shifted, summary.shiftable)} rows match.`
    : `${score(summary.matched, summary.checkable)} rows match as picks, and ${score(summary.swept_matched, summary.swept)} as swept moves.`;
}

export function LogSection({ log }: { log: LogFile }): JSX.Element {
  const store = useStore();
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  // One row more than is shown, for the last to be shifted onto.
  const { answer, retry } = useChecked(() => log.list(count + 1), [count]);
  const { summary, rows = [] } = answer ?? {};
  const shifted = log.shifted.value;
  const readings = readingsOf(rows, shifted).slice(0, count);
  useMarks('log', crosses(readings, summary?.footCenter ?? 0, store.result.value?.frame ?? 0));
  const setShifted = (checked: boolean): void => {
    log.shifted.value = checked;
  };
  return (
    <ClientSection file={log} part="row" result={summary?.result} retry={retry}>
      {summary && <p>{summary.skew === 0 ? summary.summary : <Alert>{summary.summary}</Alert>}</p>}
      {summary?.checkable === 0 && <p class="caption">Drop its cells’ dumps or the game’s files too.</p>}
      {summary && summary.checkable > 0 && (
        <>
          <div>
            <Toggle checked={shifted} onChange={setShifted}>
              Shift by one frame
            </Toggle>
            <p class="caption log-score" role="status">
              {scoreText(summary, shifted)}
            </p>
          </div>
          <RowsTable log={log} readings={readings} />
          {count < summary.rows && <LinkButton onClick={() => setCount(count * 2)}>Show more rows</LinkButton>}
        </>
      )}
      <Skipped skipped={summary?.skipped ?? []} />
    </ClientSection>
  );
}

/** Under the inspector's plan, in which the rows show too. */
export function LogKey(): JSX.Element | null {
  const { log, folded } = deskOf(useStore());
  return log.value && !folded.value ? (
    <p class="caption">Each cross is the foot centre at a row of {log.value.name}.</p>
  ) : null;
}
