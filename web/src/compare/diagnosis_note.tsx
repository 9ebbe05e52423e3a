import type { JSX } from 'preact';
import type { Comparison } from '../engine/comparison.ts';
import { unbroken } from '../ui/format.ts';

/** The rules that fit a recording, and what the recording left out. */
export function DiagnosisNote({
  comparison: { diagnosis, caveats, verdict },
}: {
  comparison: Comparison;
}): JSX.Element | null {
  const fit = verdict.kind === 'identical' ? undefined : diagnosis?.text;
  return !fit && caveats.length === 0 ? null : (
    <p class="diagnosis-note dims" data-diagnosis>
      {fit && <span class="tone-ink">{unbroken(fit)} </span>}
      {unbroken(caveats.join(' '))}
    </p>
  );
}
