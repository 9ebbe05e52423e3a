import { FilesLayer, FilesPanel, FileWorkNotice } from './files_panel.tsx';
import { LogKey } from './log_section.tsx';
import { NeedsFiles } from './needs_files.tsx';
import { OTHER_FILE_KINDS, openOtherFiles } from './open_others.ts';

/** What this folder supplies to the shell. */
export const fileParts = {
  FilesLayer,
  FilesPanel,
  FileWorkNotice,
  CellsFooter: LogKey,
  NeedsFiles,
  openOtherFiles,
  otherFileKinds: OTHER_FILE_KINDS,
};
