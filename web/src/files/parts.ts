import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { LinkedFiles } from '../engine/document.ts';
import { fetched } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { onDemand } from '../ui/on_demand.tsx';
import type { Drop } from './drop.ts';

type ViewName = Exclude<keyof typeof import('./views.ts'), 'openOtherFiles' | 'deskOf'>;

const anyOpened = signal(false);

function isWanted({ blocker, doc }: Store): boolean {
  const { place, linkedRows } = doc.value;
  return anyOpened.value || blocker.value?.kind === 'needs files' || (place ?? linkedRows) !== undefined;
}

function view(name: ViewName): ComponentType {
  return onDemand(async () => (await import('./views.ts'))[name], isWanted);
}

export async function fetchAndOpenOthers(store: Store, drop: Drop): Promise<void> {
  const views = await fetched(import('./views.ts'));
  anyOpened.value = true;
  await views.openOtherFiles(store, drop);
}

export async function rowsToSend(store: Store): Promise<LinkedFiles> {
  return isWanted(store) ? (await fetched(import('./views.ts'))).deskOf(store).rowsToSend() : {};
}

// What this folder supplies to the shell. Its code is fetched once a file or a link calls for it.
export const FilesLayer = view('FilesLayer');
export const FilesPanel = view('FilesPanel');
export const FileWorkNotice = view('FileWorkNotice');
export const CellsFooter = view('LogKey');
export const NeedsFiles = view('NeedsFiles');
export const RecordingHeadline = view('RecordingHeadline');
export const RecordingTimeline = view('RecordingTimeline');
