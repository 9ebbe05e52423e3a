// All of this folder that parts.ts fetches, as one file.
export { deskOf } from './desk.ts';
export { FilesLayer, FilesPanel, FileWorkNotice } from './files_panel.tsx';
export { LogKey } from './log_section.tsx';
export { NeedsFiles } from './needs_files.tsx';
export { openOtherFiles } from './open_others.ts';
export { RecordingHeadline } from './recording_headline.tsx';
export { RecordingTimeline } from './recording_timeline.tsx';
