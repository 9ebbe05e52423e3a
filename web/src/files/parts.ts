import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Store } from '../state/store.ts';
import { onDemand } from '../ui/on_demand.tsx';

type ViewName = Exclude<keyof typeof import('./views.ts'), 'openOtherFiles'>;

const anyOpened = signal(false);

function isWanted({ blocker, doc }: Store): boolean {
  return anyOpened.value || blocker.value?.kind === 'needs files' || doc.value.place !== undefined;
}

function view(name: ViewName): ComponentType {
  return onDemand(async () => (await import('./views.ts'))[name], isWanted);
}

/** What this folder supplies to the shell. Its code is fetched once a file or a link calls for it. */
export const fileParts = {
  FilesLayer: view('FilesLayer'),
  FilesPanel: view('FilesPanel'),
  FileWorkNotice: view('FileWorkNotice'),
  CellsFooter: view('LogKey'),
  NeedsFiles: view('NeedsFiles'),
  async openOtherFiles(store: Store, files: File[]): Promise<void> {
    anyOpened.value = true;
    await (await import('./views.ts')).openOtherFiles(store, files);
  },
  otherFileKinds: [
    'The game’s two data files, or their folder',
    'OpenAC’s cell and GfxObj dumps',
    'An OpenAC resolve capture',
    'A log with [fcl] or [cell-transit] lines',
  ],
};
