// What the core makes of the game's data files, OpenAC's files and debuggers' logs.
import type { Core, GameFiles, Given, OpenCapture, OpenLog, OpenSpawns } from './module.ts';

export type Imported = Given<OpenCapture['recover']>;
export type ImportedDumps = Given<Core['importDumps']>;
export type ImportedPlace = Given<GameFiles['importLandblocks']>;
/** core/formats/dat/relief_map.hpp explains its fields. */
export type Relief = Given<GameFiles['reliefMap']>;
export type Note = Imported['notes'][number];
/** An opening to a cell that was not imported, in the frame of that cell's landblock. */
export type DeadEnd = Imported['deadEnds'][number];
/** A GfxObj stands at a location, or with none is the building's shell. */
export type ModelUse = Parameters<Core['importDumps']>[1][number];

/** A scenario with a server's spawns as its bodies. */
export type Populated = Given<OpenSpawns['populated']>;

export type CaptureSummary = Given<OpenCapture['replay']>;
export type CaptureRecord = Given<OpenCapture['records']>[number];
export type OpenedRecord = Given<OpenCapture['open']>;
export type SkippedLine = CaptureSummary['skipped'][number];
export type Symptom = CaptureRecord['symptoms'][number];
export type RecordFilter = Symptom | 'differs' | '';

export type LogSummary = Given<OpenLog['check']>;
export type LogRow = Given<OpenLog['rows']>[number];

/** A file and a number that no other has, since a worker gets a new copy of the File with each message. */
export interface Numbered<Content = File> {
  id: number;
  content: Content;
}

/** The world and rules that a capture or a log is held up against. */
export interface Setting {
  world: string;
  rules: string;
  defaultMover?: boolean;
}
