// What the page is showing. It is immutable: runs, verdict and meshes are all derived from it.
import type { Sphere, Vec3 } from './values.ts';

export interface Mover {
  spheres: Sphere[];
  step_up: number;
  step_down: number;
  edge_slide: boolean;
}

export interface Input {
  ticks: number;
  move?: readonly [x: number, y: number];
  jump?: number;
}

/** A scenario as its file has it, but for the world and the rules. */
export interface Scenario {
  name: string;
  mover: Mover;
  start: { cell: string; position: Vec3 };
  dt: number;
  inputs: Input[];
}

export interface Side {
  /** A preset and any changes, as in `ace,push_out=tilted`. For a recording, the rules that it is meant to follow. */
  rules: string;
  /** A trace file's name and text. A replay of a capture's record also has the state that its sweep began in. */
  recording?: { name: string; text: string; sweep?: string };
  /** The user's own engine plays this side, and is asked to follow `rules`. No link or file holds this. */
  live?: true;
}

/** A cell log or a capture, as a link carries it. docs/links.md describes the keys. */
export interface LinkedRows {
  name: string;
  text: string;
  result?: string;
  left_out?: number;
  line?: number;
  shifted?: boolean;
  default_mover?: boolean;
}

export interface LinkedFiles {
  log?: LinkedRows;
  capture?: LinkedRows;
}

export interface Doc {
  scenario: Scenario;
  /** A world file's text. It is read again only when it changes. */
  world: string;
  a: Side;
  b?: Side;
  /** The gallery entry that it began as, so that a link need hold only what differs. */
  origin?: { id: string; version: number };
  /** The landblocks of the game's data files that the world came from. A link then holds these and no geometry. */
  place?: number[];
  /** The world came in a link that held only the part near its paths. */
  trimmed?: true;
  /** What came with the world in a link. */
  linkedRows?: LinkedFiles;
  /** It takes long to load, so it is run only in workers, and is made into a link only when that is asked for. */
  heavy?: true;
}

/** How a document is being looked at, in the terms of a link. */
export interface Moment {
  tick?: number;
  subStep?: number;
  view: string;
  camera: string;
  pose: number[];
  /** Of the author's traces, or empty. */
  hash: string;
}

/** A document from a link, the gallery or a file, with whatever that says about how to look at it. */
export interface Opened extends Partial<Moment> {
  document: Doc;
}

export interface TextFile {
  name: string;
  text: string;
}

/** The first side that is a recorded trace, which no change to the scenario can change. */
export function recordingOf({ a, b }: Doc): Side['recording'] {
  return a.recording ?? b?.recording;
}

export function totalTicks(scenario: Scenario): number {
  return scenario.inputs.reduce((sum, input) => sum + input.ticks, 0);
}
