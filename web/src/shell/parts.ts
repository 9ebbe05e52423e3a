import type { ComponentType } from 'preact';

/** The parts of the page that the shell makes room for. start.tsx supplies them. */
export interface Parts {
  /** A sheet over the stage and the inspector, while `store.galleryOpen` is set. */
  Gallery?: ComponentType;
  /** Over the scene, in Drive and in Edit. */
  DriveLayer?: ComponentType;
  EditLayer?: ComponentType;
  /** In the inspector's place, in Edit. */
  EditPanel?: ComponentType;
  /** Over the scene, in every mode. */
  FilesLayer?: ComponentType;
  /** Beside the stage, and among the bars under the verdict. */
  FilesPanel?: ComponentType;
  FileWorkNotice?: ComponentType;
  /** At the foot of the Cells tab. */
  CellsFooter?: ComponentType;
  /** In the verdict's place, while `store.blocker` is a link that needs game files. */
  NeedsFiles?: ComponentType;
}
