import type { JSX } from 'preact';
import { Badge, OutlinedButton } from '../ui/controls.tsx';
import { unbroken } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { deskOf } from './desk.ts';

const EVIDENCE = { blocked: 'Show the re-walk', outruns: 'Play its keys' };

/** In the verdict's place, while a recording is shown as it was recorded. */
export function RecordingHeadline(): JSX.Element | null {
  const store = useStore();
  const recording = deskOf(store).recording.value;
  const shown = recording?.shown.value;
  if (!recording || !shown) {
    return null;
  }
  const { finding: index, scene } = shown;
  const finding = index === undefined ? undefined : recording.examined.findings[index];
  const evidence = finding && (finding.kind === 'blocked' || finding.kind === 'outruns') && EVIDENCE[finding.kind];
  return (
    <div>
      <div class="verdict-line">
        <p class="verdict-text" data-verdict aria-live="polite">
          {finding ? `${finding.title}.` : recording.examined.headline}
        </p>
        {evidence && index !== undefined && (
          <OutlinedButton class="show-why" onClick={() => store.attempt(() => recording.showEvidence(index))}>
            {evidence} <Icon name="right" />
          </OutlinedButton>
        )}
      </div>
      {finding && <p class="recording-reason">{unbroken(finding.reason)}</p>}
      <p class="recording-key">
        {(['a', 'b'] as const).map((side) => {
          const name = scene.document[side]?.recording?.name;
          return (
            name && (
              <span key={side}>
                <Badge side={side} /> {name}
              </span>
            )
          );
        })}
        <span class="caption">
          Each cross is a fix. Between fixes a mover is drawn on a straight line.
          {scene.isFlat && ' Flat terrain stands in for the world.'}
        </span>
      </p>
    </div>
  );
}
