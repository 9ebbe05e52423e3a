import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CaptureRecord, CaptureSummary, RecordFilter, Symptom } from '../engine/imports.ts';
import { LinkButton, Toggle } from '../ui/controls.tsx';
import { countText, lengthText, plural } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { type CaptureFile, RECORDS_AT_A_TIME } from './capture_file.ts';
import { ClientSection, useChecked } from './client_section.tsx';
import { deskOf } from './desk.ts';
import { landblocksOf, placeText } from './game_files.ts';
import { Skipped } from './section.tsx';

const FILTERS = { stall: 'Stalls', cell_flip: 'Flips', contact_loss: 'Losses', stale_cell: 'Stale', differs: 'Differ' };
const SYMPTOMS: Record<Symptom, string> = {
  stall: 'stall',
  cell_flip: 'cell flip',
  contact_loss: 'contact lost',
  stale_cell: 'stale cell',
};
const STATUSES = { agrees: 'same', differs: 'differs', idle: 'no move', not_checkable: 'not checkable' };

function outcomeText({ status, gap = 0, differences = [] }: CaptureRecord): string {
  if (differences.includes('position')) {
    return `${lengthText(gap)} apart`;
  }
  return differences.includes('cell') ? 'other cell' : STATUSES[status];
}

interface FiltersProps {
  summary: CaptureSummary;
  filter: RecordFilter;
  onChoose: (filter: RecordFilter) => void;
}

/** The counts are also the filter. */
function Filters({ summary, filter, onChoose }: FiltersProps): JSX.Element {
  return (
    <fieldset class="files-counts" aria-label="Show only">
      {(Object.keys(FILTERS) as (keyof typeof FILTERS)[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === filter}
          disabled={summary[name] === 0 && name !== filter}
          onClick={() => onChoose(name === filter ? '' : name)}
        >
          <b>{countText(summary[name])}</b> <span class="caption">{FILTERS[name]}</span>
        </button>
      ))}
    </fieldset>
  );
}

function RecordRow({ capture, record }: { capture: CaptureFile; record: CaptureRecord }): JSX.Element {
  const store = useStore();
  const { line, status, symptoms, cell, reason } = record;
  const isOpen = capture.openLine.value === line;
  return (
    <li aria-current={isOpen}>
      <button
        type="button"
        class="record"
        disabled={status === 'not_checkable'}
        title={reason}
        onClick={() => store.attempt(() => capture.inspect(line))}
      >
        <span class="tone-muted">
          <span class="visually-hidden">Line </span>
          {line}
        </span>
        <code>{cell.slice(-4)}</code>
        <span>{symptoms.map((symptom) => SYMPTOMS[symptom]).join(', ')}</span>
        <span class={status === 'differs' ? 'tone-alert' : 'tone-muted'}>
          {status === 'differs' && <Icon name="alert" />}
          {outcomeText(record)}
        </span>
      </button>
      {isOpen && (
        <p class="record-detail">
          {reason} <LinkButton onClick={() => store.attempt(() => capture.playOn(line))}>Play on</LinkButton>
        </p>
      )}
    </li>
  );
}

function RecoverGround({ capture, count }: { capture: CaptureFile; count: number }): JSX.Element {
  const store = useStore();
  const recover = async (): Promise<void> => {
    const line = capture.openLine.peek();
    const desk = deskOf(store);
    const recovered = await capture.recoverGround(store.doc.peek().world);
    const doc = { ...store.doc.peek(), world: recovered.world };
    desk.dumps.extend(capture, recovered);
    desk.nameWorld(doc, `${desk.worldName.peek()}, with recovered ground`);
    store.edit(doc);
    if (line !== undefined) {
      await capture.inspect(line);
    }
  };
  return (
    <p class="caption">
      The recorded mover stood on {plural(count, 'surface')} that this world lacks.{' '}
      <LinkButton onClick={() => store.attempt(recover)}>Recover {count > 1 ? 'them' : 'it'}</LinkButton>
    </p>
  );
}

export function CaptureSection({ capture }: { capture: CaptureFile }): JSX.Element {
  const store = useStore();
  const { place } = store.doc.value;
  const [filter, setFilter] = useState<RecordFilter>('');
  const [count, setCount] = useState(RECORDS_AT_A_TIME);
  const defaultMover = capture.defaultMover.value;
  const { answer, retry } = useChecked(() => capture.list(filter, count), [defaultMover, filter, count]);
  const setDefaultMover = (checked: boolean): void => {
    capture.defaultMover.value = checked;
    const line = capture.openLine.peek();
    store.attempt(async () => {
      if (!(await deskOf(store).reader.finishes(line === undefined ? capture.read() : capture.inspect(line)))) {
        capture.defaultMover.value = defaultMover;
      }
    });
  };
  const { summary, records = [] } = answer ?? {};
  return (
    <ClientSection file={capture} part="record" result={summary?.summary} retry={retry}>
      {summary && (
        <>
          <p role="status">{summary.summary}</p>
          {summary.uncheckable === summary.records && (
            <p class="caption">
              It was made in <code>{placeText(landblocksOf(summary.cells).slice(0, 4))}</code>. Drop its cells’ dumps or
              the game’s files too.
            </p>
          )}
          {summary.recoverable > 0 && !place && <RecoverGround capture={capture} count={summary.recoverable} />}
          <Filters summary={summary} filter={filter} onChoose={setFilter} />
          <ol class="records" aria-label="Records, the gravest first">
            {records.map((record) => (
              <RecordRow key={record.line} capture={capture} record={record} />
            ))}
          </ol>
          {records.length < (filter ? summary[filter] : summary.records) && (
            <LinkButton onClick={() => setCount(count * 2)}>Show more records</LinkButton>
          )}
          <Toggle checked={defaultMover} onChange={setDefaultMover}>
            Sweep a human’s spheres instead
          </Toggle>
          <Skipped skipped={summary.skipped} />
        </>
      )}
    </ClientSection>
  );
}
