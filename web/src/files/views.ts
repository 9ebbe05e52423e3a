// All of this folder that parts.ts fetches, as one file.
export { deskOf } from './desk.ts';
export { FilesLayer, FilesPanel, FileWorkNotice } from './files_panel.tsx';
export { LogKey } from './log_section.tsx';
export { NeedsFiles } from './needs_files.tsx';
export { openOtherFiles } from './open_others.ts';
