// All that the shell knows of a recording. The rest is fetched only once a file calls for it.

import { signal } from '@preact/signals';
import type { Doc } from '../engine/document.ts';
import type { Store } from '../state/store.ts';

export const isRecordingOpen = signal(false);
/** The scene of the open recording that was last put on the stage as it was recorded. */
export const recordedDoc = signal<Doc | undefined>(undefined);

/** Whether the page shows that, with a headline and a timeline of its own. Once it is edited it is like any scenario. */
export function showsRecording({ doc, mode, blocker }: Store): boolean {
  const [recorded, open] = [recordedDoc.value, doc.value];
  const isSame = recorded?.scenario === open.scenario && recorded.a === open.a && recorded.b === open.b;
  return isSame && mode.value === 'compare' && !blocker.value;
}
