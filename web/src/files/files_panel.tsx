import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton, LinkButton, OutlinedButton } from '../ui/controls.tsx';
import { countText, fixed } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { CaptureSection } from './capture_section.tsx';
import { deskOf, type SectionName } from './desk.ts';
import { DeadEnds, DumpsSection } from './dumps_section.tsx';
import { LogSection } from './log_section.tsx';
import { GameFilesTarget } from './needs_files.tsx';
import { PlaceSection } from './place_section.tsx';
import type { Job } from './reader.ts';
import { RecordingMarks } from './recording_marks.tsx';
import { RecordingSection } from './recording_section.tsx';
import { SpawnMarkers, SpawnsSection } from './spawns_section.tsx';
import './files.css';

const UNITS = { replay: 'records', check: 'rows', load: 'landblocks', examine: 'legs', gather: 'files' };

function progressText({ label, progress }: Job): string {
  if (!progress) {
    return `${label}…`;
  }
  const { task, done, total } = progress;
  return task === 'read'
    ? `${label}: read ${fixed(done / 1e6, 0)} of ${fixed(total / 1e6, 0)} MB.`
    : `${label}: ${countText(done)} of ${countText(total)} ${UNITS[task]}.`;
}

/** A bar under the verdict. */
export function FileWorkNotice(): JSX.Element | null {
  const { reader } = deskOf(useStore());
  const job = reader.jobs.value.at(0);
  return !job ? null : (
    <div class="notice working">
      <progress aria-label={job.label} value={job.progress?.done ?? 0} max={job.progress?.total ?? 1} />
      <p>{progressText(job)}</p>
      <LinkButton onClick={() => reader.cancel()}>Cancel</LinkButton>
    </div>
  );
}

function useFolding(): { shown: boolean; folded: boolean; toggle: () => void } {
  const store = useStore();
  const { inUse, folded } = deskOf(store);
  const toggle = (): void => {
    folded.value = !folded.peek();
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.files-unfold, .files > header button')?.focus());
  };
  return { shown: inUse.value && store.mode.value === 'compare', folded: folded.value, toggle };
}

/** Over the scene. */
export function FilesLayer(): JSX.Element {
  const { blocker } = useStore();
  const { shown, folded, toggle } = useFolding();
  return (
    <>
      <DeadEnds />
      <RecordingMarks />
      <SpawnMarkers />
      {blocker.value?.kind === 'needs files' && <GameFilesTarget />}
      {shown && folded && (
        <OutlinedButton class="files-unfold" onClick={toggle}>
          Files <Icon name="right" />
        </OutlinedButton>
      )}
    </>
  );
}

/** Beside the stage. */
export function FilesPanel(): JSX.Element | null {
  const desk = deskOf(useStore());
  const { shown, folded, toggle } = useFolding();
  const [capture, log, front] = [desk.capture.value, desk.log.value, desk.front.value];
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
    if (front.sought) {
      body.current?.parentElement?.scrollIntoView({ block: 'nearest' });
      (body.current?.firstElementChild?.querySelector<HTMLElement>('.field') ?? body.current)?.focus({
        preventScroll: true,
      });
    }
  }, [front]);
  const sections: [SectionName, JSX.Element | undefined][] = [
    ['Recording', <RecordingSection key="recording" />],
    ['Cell log', log && <LogSection key={log} log={log} />],
    ['Capture', capture && <CaptureSection key={capture} capture={capture} />],
    ['Spawns', <SpawnsSection key="spawns" />],
    ['Dumps', <DumpsSection key="dumps" />],
    ['Game files', <PlaceSection key="place" />],
  ];
  sections.sort(([a], [b]) => Number(b === front.section) - Number(a === front.section));
  return !shown || folded ? null : (
    <section class="files" aria-label="Files">
      <header>
        <h2>Files</h2>
        <IconButton icon="left" label="Fold the files away" onClick={toggle} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div ref={body} class="files-body" tabIndex={0}>
        {sections.map(([name, section]) => (
          <Fragment key={name}>{section}</Fragment>
        ))}
      </div>
    </section>
  );
}
