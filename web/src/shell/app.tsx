import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { SlopeControls } from '../compare/slope_controls.tsx';
import { Verdict } from '../compare/verdict.tsx';
import { Inspector } from '../inspector/inspector.tsx';
import { Stage } from '../stage/stage.tsx';
import { Timeline } from '../timeline/timeline.tsx';
import { Alert } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { onDemand } from '../ui/on_demand.tsx';
import { DropOutline } from './drop.tsx';
import { Header } from './header.tsx';
import { onKeyDown } from './keys.tsx';
import { Notices } from './notices.tsx';
import type { Parts } from './parts.ts';
import { RunNotes } from './run_notes.tsx';
import { listenForUndo } from './undo_keys.ts';
import './shell.css';

const StandIn = onDemand(async () => (await import('../inspector/stand_in.tsx')).StandIn);

function Headline({ parts: { NeedsFiles, FileWorkNotice } }: { parts: Parts }): JSX.Element {
  const blocker = useStore().blocker.value;
  return (
    <section class="headline" aria-label="Verdict">
      {!blocker && <Verdict />}
      <RunNotes />
      {blocker?.kind === 'needs files' && NeedsFiles && <NeedsFiles />}
      {blocker?.kind === 'bad link' && (
        <p class="verdict-text" role="alert">
          <Alert>{blocker.message}</Alert>
        </p>
      )}
      <Notices>{FileWorkNotice && <FileWorkNotice />}</Notices>
    </section>
  );
}

export function App({ parts }: { parts: Parts }): JSX.Element {
  const store = useStore();
  const { Gallery, DriveLayer, EditLayer, EditPanel, FilesLayer, FilesPanel, CellsFooter } = parts;
  const comparison = store.result.value;
  const mode = store.mode.value;
  const covered = Gallery && store.galleryOpen.value;
  useEffect(() => {
    const mounted = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(store, event), { signal: mounted.signal });
    listenForUndo(store, mounted.signal);
    return () => mounted.abort();
  }, [store]);
  // Where the page scrolls, a scenario or the gallery begins at its top.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [store.visit.value, covered]);
  return (
    <>
      <Header parts={parts} />
      <main class="page" data-mode={mode} data-stale={store.stale.value}>
        <Headline parts={parts} />
        {covered && (
          <div class="sheet">
            <Gallery />
          </div>
        )}
        <div class="views" inert={covered}>
          {FilesPanel && <FilesPanel />}
          <Stage fallback={<StandIn />} controls={<SlopeControls />}>
            {mode === 'drive' && DriveLayer && <DriveLayer />}
            {mode === 'edit' && EditLayer && <EditLayer />}
            {FilesLayer && <FilesLayer />}
          </Stage>
          {comparison && mode !== 'drive' && <Timeline comparison={comparison} />}
          {comparison && mode !== 'drive' && (
            <section class="panel dims" aria-label="Inspector">
              {mode === 'edit' && EditPanel ? (
                <EditPanel />
              ) : (
                <Inspector cellsFooter={CellsFooter && <CellsFooter />} />
              )}
            </section>
          )}
        </div>
      </main>
      <DropOutline />
    </>
  );
}
