// What the core makes of the game's data files, OpenAC's files and debuggers' logs.
import type { Scenario } from './document.ts';
import type { Vec3 } from './values.ts';

export interface Note {
  kind: 'derived' | 'missing' | 'warning';
  text: string;
}

/** An opening to a cell that was not imported, in the frame of that cell's landblock. */
export interface DeadEnd {
  missing: number;
  outline: Vec3[];
}

export interface Imported {
  world: string;
  notes: Note[];
  deadEnds: DeadEnd[];
}

export interface ImportedDumps extends Imported {
  scenario: Scenario;
  /** The ids of the GfxObjs among them. */
  models: number[];
}

export interface ImportedPlace extends Imported {
  /** The landblocks that were asked for and that the files have, by rising id. */
  place: number[];
  bytesRead: number;
}

/** A GfxObj is the building's shell, or stands at a location. */
export type ModelUse = { model: number; shell: true } | { model: number; location: string };

export interface SkippedLine {
  line: number;
  cause: string;
}

export type Symptom = 'stall' | 'cell_flip' | 'contact_loss' | 'stale_cell';
export type RecordFilter = Symptom | 'differs' | '';

export interface CaptureSummary extends Record<Symptom | 'differs', number> {
  summary: string;
  records: number;
  uncheckable: number;
  /** How many faces and heights the recorded mover stood on that the world lacks. */
  recoverable: number;
  skipped: SkippedLine[];
  /** Those that the records start in, in the order met. */
  cells: number[];
}

/** As `footfall replay --json` has it. */
export interface CaptureRecord {
  line: number;
  status: 'agrees' | 'differs' | 'idle' | 'not_checkable';
  symptoms: Symptom[];
  cell: string;
  gap?: number;
  differences?: string[];
  /** The likely cause of a difference, or why it is not checkable. */
  reason?: string;
}

export interface OpenedRecord {
  scenario: Scenario;
  playOn: Scenario;
  /** Traces of one tick. Footfall makes none of a record with no move. */
  recorded: string;
  ours?: string;
  /** With `ours`, the state that the sweep began in. */
  sweep?: string;
}

/** As `footfall cells --json` has it. */
export interface LogSummary {
  rows: number;
  checkable: number;
  matched: number;
  shiftable: number;
  matched_shifted: number;
  swept: number;
  swept_matched: number;
  skew: 0 | 1 | null;
  /** The counts and the summary, as a link keeps them. */
  result: string;
  summary: string;
  skipped: SkippedLine[];
  /** Those that the rows enter, in the order met. */
  cells: number[];
  /** How far the foot sphere's centre is above a row's position. */
  footCenter: number;
  firstCheckable: number;
}

export interface LogRow {
  line: number;
  seed: string;
  picked: string;
  position: Vec3;
  status: 'match' | 'miss' | 'too_close' | 'not_checkable';
  miss: boolean;
  pick: string | null;
  past_portal: number | null;
  past_portal_shifted: number | null;
  matches_shifted: boolean;
  after_gap: boolean;
  flip: boolean;
}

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
