// What the core says of a document without being asked. wasm/summary.cpp explains the fields.
import type { Core, Given } from './module.ts';
import type { SideName } from './values.ts';

export type Summary = Given<Core['summarize']>;
export type Verdict = Summary['verdict'];
export type ChartName = Verdict['chart'];
export type SideRun = Summary['a'];
export type Crossing = SideRun['crossings'][number];
/** A sub-step in which the sides differ, and how. */
export type Divergence = NonNullable<Summary['divergence']>;
/** The rules that fit a recording, and where it leaves them. */
export type Diagnosis = NonNullable<Summary['diagnosis']>;
export type MissList = Diagnosis['misses'];
/** A straight run on a plane. Angles are in degrees, and a turn of 0 is straight downhill. */
export type Slope = NonNullable<Summary['slope']>;
/** Why a gallery entry comes out as it does. A summary has one if its scenario and sides are an entry's. */
export type Reason = NonNullable<Summary['reason']>;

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
