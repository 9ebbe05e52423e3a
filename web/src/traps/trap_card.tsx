// "Why am I stuck here?": asks for a place, searches round it in a worker, and lists what was found.
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Doc, Scenario } from '../engine/document.ts';
import { inWorker } from '../engine/long_run.ts';
import { messageOf } from '../engine/module.ts';
import { telelocText } from '../engine/places.ts';
import { rowAt } from '../engine/track.ts';
import type { TrapReport, TriedSpot } from '../engine/traps.ts';
import { pointAt } from '../engine/values.ts';
import type { Store } from '../state/store.ts';
import { IconButton, LinkButton, Warning } from '../ui/controls.tsx';
import { countText } from '../ui/format.ts';
import { useMarks, useStore } from '../ui/hooks.ts';
import { ReadAs } from '../ui/location_form.tsx';
import { pinName, pinTops, trapMarks } from './trap_marks.ts';
import './traps.css';

interface Found {
  report: TrapReport;
  /** The document that was searched, and those opened from the findings. The report is true of no other. */
  docs: Doc[];
}

/** Where side A's mover is at the cursor. */
function moverLocation({ engine, result, cursor }: Store): string {
  const track = result.peek()?.a.track;
  if (!track || track.rows === 0) {
    throw new Error('The mover could not be placed, so paste a location.');
  }
  const row = rowAt(track, cursor.tick.peek());
  return telelocText(engine, { cell: track.cells[row], origin: pointAt(track.origins, row) });
}

function Ways({ spot, onOpen }: { spot: TriedSpot; onOpen: (scenario: Scenario) => void }): JSX.Element {
  return (
    <>
      <p>
        {spot.sentence} <LinkButton onClick={() => onOpen(spot.scenario)}>Open as a scenario</LinkButton>
      </p>
      <ul>
        {spot.ways.map(({ name, leadsOut, sentence, scenario }) => (
          <li key={name}>
            <LinkButton onClick={() => onOpen(scenario)}>{name}</LinkButton>{' '}
            {leadsOut ? 'leads out.' : <span class="tone-alert">is closed.</span>}{' '}
            <span class="tone-muted">{sentence}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Findings({ report, onOpen }: { report: TrapReport; onOpen: (scenario: Scenario) => void }): JSX.Element {
  const store = useStore();
  const firstTrap = report.spots.findIndex(({ isTrap }) => isTrap);
  const [chosen, choose] = useState(Math.max(0, firstTrap));
  const frame = store.result.value?.frame ?? 0;
  useMarks(
    'traps',
    useMemo(() => trapMarks(report, chosen, frame), [report, chosen, frame]),
  );
  useLayoutEffect(() => {
    store.stage.frameAlso(pinTops(report, frame));
    return () => store.stage.frameAlso([]);
  }, [report, frame]);
  return (
    <>
      <p role="status">{report.summary}</p>
      <ReadAs place={report} />
      {report.spots.map((spot, index) => (
        <section key={index} class="trap-spot">
          <button type="button" aria-expanded={index === chosen} onClick={() => choose(index)}>
            {pinName(index)}: {spot.title}
          </button>
          {index === chosen && <Ways spot={spot} onOpen={onOpen} />}
        </section>
      ))}
    </>
  );
}

export function TrapCard({ onClose }: { onClose: () => void }): JSX.Element {
  const store = useStore();
  const doc = store.doc.value;
  const life = useRef<AbortController | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [fault, setFault] = useState<string>();
  const [found, setFound] = useState<Found>();
  const stop = (): void => {
    life.current?.abort();
    setProgress(undefined);
  };
  useEffect(() => stop, [doc]);
  // In a narrow window the panel is below the stage.
  useEffect(() => field.current?.focus(), []);

  const search = async (event: Event): Promise<void> => {
    event.preventDefault();
    stop();
    life.current = new AbortController();
    const { signal } = life.current;
    setFault(undefined);
    setFound(undefined);
    setProgress({ done: 0, total: 0 });
    try {
      const location = text.trim() || moverLocation(store);
      const tell = proxy((done: number, total: number) => signal.aborted || setProgress({ done, total }));
      setFound({ report: await inWorker(signal, (jobs) => jobs.findTraps(doc, location, tell)), docs: [doc] });
    } catch (error) {
      setFault(messageOf(error));
    }
    stop();
  };

  const open = ({ report, docs }: Found, scenario: Scenario): void => {
    // A recording is of another walk, and a finding is of side A alone.
    store.open({ document: { ...docs[0], scenario, a: { rules: docs[0].a.rules }, b: undefined, origin: undefined } });
    setFound({ report, docs: [...docs, store.doc.peek()] });
  };

  return (
    <section class="trap-card" aria-label="Why am I stuck here?">
      <header>
        <h2>Why am I stuck here?</h2>
        <IconButton icon="close" label="Close the search" onClick={onClose} />
      </header>
      <form onSubmit={search}>
        <input
          ref={field}
          class="field"
          aria-label="Location to search round"
          placeholder="/loc, @teleloc or 42.1N, 33.6E"
          spellcheck={false}
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button outlined">
          {text.trim() ? 'Search there' : 'At the mover'}
        </button>
      </form>
      {progress && (
        <p class="trap-progress">
          <progress aria-label="Walks taken" value={progress.done} max={progress.total || 1} />
          {countText(progress.done)} walks <LinkButton onClick={stop}>Cancel</LinkButton>
        </p>
      )}
      {fault && <Warning role="alert">{fault}</Warning>}
      {found?.docs.includes(doc) && (
        <Findings report={found.report} onOpen={(scenario) => store.attempt(() => open(found, scenario))} />
      )}
    </section>
  );
}
