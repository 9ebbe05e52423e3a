import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { SlopeControls } from '../compare/slope_controls.tsx';
import { Verdict } from '../compare/verdict.tsx';
import {
  CellsFooter,
  FilesLayer,
  FilesPanel,
  FileWorkNotice,
  NeedsFiles,
  RecordingHeadline,
  RecordingTimeline,
  rowsToSend,
} from '../files/parts.ts';
import { showsRecording } from '../files/recording_shown.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { ShareNotice } from '../share/share.tsx';
import { Stage } from '../stage/stage.tsx';
import { Timeline } from '../timeline/timeline.tsx';
import { StuckButton } from '../traps/stuck_button.tsx';
import { Alert } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { onDemand } from '../ui/on_demand.tsx';
import { DropOutline } from './drop.tsx';
import { Header } from './header.tsx';
import { onKeyDown } from './keys.tsx';
import { Notices } from './notices.tsx';
import { RunNotes } from './run_notes.tsx';
import { listenForUndo } from './undo_keys.ts';
import './shell.css';

const Gallery = onDemand(async () => (await import('../gallery/gallery_sheet.tsx')).GallerySheet);
const DriveLayer = onDemand(async () => (await import('../drive/drive_layer.tsx')).DriveLayer);
const EditLayer = onDemand(async () => (await import('../edit/edit_layer.tsx')).EditLayer);
const EditPanel = onDemand(async () => (await import('../edit/edit_panel.tsx')).EditPanel);
const TrapCard = onDemand(async () => (await import('../traps/trap_card.tsx')).TrapCard);
const StandIn = onDemand(async () => (await import('../inspector/stand_in.tsx')).StandIn);

function Headline(): JSX.Element {
  const store = useStore();
  const blocker = store.blocker.value;
  return (
    <section class="headline" aria-label="Verdict">
      {!blocker && (showsRecording(store) ? <RecordingHeadline /> : <Verdict />)}
      <RunNotes />
      {blocker?.kind === 'needs files' && <NeedsFiles />}
      {blocker?.kind === 'bad link' && (
        <p class="verdict-text" role="alert">
          <Alert>{blocker.message}</Alert>
        </p>
      )}
      <Notices>
        <FileWorkNotice />
        <ShareNotice rows={rowsToSend} />
      </Notices>
    </section>
  );
}

export function App(): JSX.Element {
  const store = useStore();
  const comparison = store.result.value;
  const mode = store.mode.value;
  const isRecording = showsRecording(store);
  const covered = store.galleryOpen.value;
  const [seeksTraps, setSeeksTraps] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(store, event), { signal: mounted.signal });
    listenForUndo(store, mounted.signal);
    return () => mounted.abort();
  }, [store]);
  // Whatever turns to one of the inspector's tabs needs the panel back.
  useEffect(() => setSeeksTraps(false), [store.tab.value, store.stage.explaining.value !== undefined]);
  // Where the page scrolls, a scenario or the gallery begins at its top.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [store.visit.value, covered]);
  return (
    <>
      <Header />
      <main class="page" data-mode={mode} data-stale={store.stale.value}>
        <Headline />
        {covered && (
          <div class="sheet">
            <Gallery />
          </div>
        )}
        <div class="views" inert={covered}>
          <FilesPanel />
          <Stage
            fallback={<StandIn />}
            controls={
              <>
                <SlopeControls />
                {!isRecording && <StuckButton open={seeksTraps} onToggle={() => setSeeksTraps(!seeksTraps)} />}
              </>
            }
          >
            {mode === 'drive' && <DriveLayer />}
            {mode === 'edit' && <EditLayer />}
            <FilesLayer />
          </Stage>
          {comparison && mode !== 'drive' && (
            <Timeline comparison={comparison}>{isRecording && <RecordingTimeline />}</Timeline>
          )}
          {comparison && mode !== 'drive' && !isRecording && (
            <section class="panel dims" aria-label="Inspector">
              {mode === 'edit' ? (
                <EditPanel />
              ) : seeksTraps ? (
                <TrapCard onClose={() => setSeeksTraps(false)} />
              ) : (
                <Inspector cellsFooter={<CellsFooter />} />
              )}
            </section>
          )}
        </div>
      </main>
      <DropOutline />
    </>
  );
}
