// What the core says of a document, as plain values.
import type { Track } from './track.ts';
import type { SideName } from './values.ts';

export type ChartName = 'speed' | 'height' | 'gap';

export interface Verdict {
  kind: 'unfinished' | 'cell' | 'contact' | 'position' | 'state' | 'rounding' | 'identical' | 'one_side' | 'stuck';
  chart: ChartName;
  text: string;
  /** A number is about its `tick`. */
  parts: { text: string; role: 'plain' | SideName | 'number'; tick: number }[];
  /** Where what it reports begins. */
  tick?: number;
}

/** A sub-step in which the sides differ, and how. */
export interface Divergence {
  tick: number;
  subStep: number;
  part: 'placement' | 'goal' | 'push_out' | 'offset' | 'collision' | 'cell' | 'body' | 'unknown';
  view: 'offset' | 'steps' | 'cells';
  explanation: string;
}

export interface Crossing {
  tick: number;
  from: number;
  to: number;
  pingPong: boolean;
}

export interface SideRun {
  name: string;
  checkedAgainst: string;
  /** Why the start could not be placed, or empty. */
  failure: string;
  /** This build ran the side and got this trace. False for a recording that it does not reproduce. */
  reproduced: boolean;
  /** It has sub-steps: it was reproduced, or came with its events. */
  replayable: boolean;
  floorZ: number;
  /** Of a stall that lasts, only its first tick. */
  stalls: number[];
  contactLosses: number[];
  crossings: Crossing[];
  track: Track;
}

/** A straight run on a plane. Angles are in degrees, and a turn of 0 is straight downhill. */
export interface Slope {
  angle: number;
  turn: number;
  speed: number;
  ticks: number;
}

/** Why a gallery entry comes out as it does. */
export interface Reason {
  /** The entry's. */
  id: string;
  text: string;
  /** The page of the docs that says more. */
  docs: string;
}

/** What the core says of a document without being asked. */
export interface Summary {
  /** The start's cell, whose landblock is the scene's frame. */
  frame: number;
  hash: string;
  /** The scenario's name, or a description in place of a gallery question that is no longer true of it. */
  title: string;
  verdict: Verdict;
  /** Set if the scenario and the sides are those of a gallery entry. */
  reason?: Reason;
  /** Where the sides first differ in any bit. */
  divergence?: Divergence;
  /** Where what the verdict reports begins, which may be later. */
  turningPoint?: Divergence;
  /** Set if the scenario is one that the slope builder makes. */
  slope?: Slope;
  /** Set if the sides are ever a millimetre or more apart. */
  widestTick?: number;
  a: SideRun;
  b?: SideRun;
  /** The distance between the sides on each row that both have. */
  gaps: Float32Array;
  /** The same, seen from above. */
  levelGaps: Float32Array;
}

/** The sides that there are, A first. */
export function sidesOf(summary: Summary): [SideName, SideRun][] {
  return summary.b
    ? [
        ['a', summary.a],
        ['b', summary.b],
      ]
    : [['a', summary.a]];
}

/** The sides that were placed, and so have something to draw. */
export function placedSides(summary: Summary): [SideName, SideRun][] {
  return sidesOf(summary).filter(([, run]) => run.track.rows > 0);
}
