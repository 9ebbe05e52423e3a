import type { JSX } from 'preact';
import type { Comparison } from '../engine/comparison.ts';
import { unbroken } from '../ui/format.ts';

/** The rules that fit a recording, and what the recording left out. */
export function DiagnosisNote({ comparison: { diagnosis, caveats } }: { comparison: Comparison }): JSX.Element | null {
  const sentences = [...(diagnosis ? [diagnosis.text] : []), ...caveats];
  return sentences.length === 0 ? null : (
    <p class="diagnosis-note dims" data-diagnosis>
      {unbroken(sentences.join(' '))}
    </p>
  );
}
