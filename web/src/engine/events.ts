// What the core's observer reports. core/sweep/events.hpp says what each field means.
import type { Plane, Position, Surface, Vec3 } from './values.ts';

export type Outcome = 'ok' | 'collided' | 'adjusted' | 'slid';

export type OffsetArm =
  'free' | 'along_obstacle' | 'crease' | 'no_crease' | 'into_plane' | 'snapped' | 'too_steep_to_snap' | 'projected';

export type StageName =
  'step_up' | 'step_down' | 'support_probe' | 'fit_test' | 'landing' | 'edge' | 'push_clear' | 'spot';

export interface PushOut {
  arm: 'no_plane' | 'no_cell' | 'water' | 'resting' | 'too_far' | 'lifted';
  height: number;
  rest: number;
  lift: number;
}

export interface GoalSet {
  type: 'goal';
  from: Position;
  goal: Vec3;
  velocity: Vec3;
  jumped: boolean;
}

export interface OffsetAdjusted {
  type: 'offset';
  step: number;
  count: number;
  wanted: Vec3;
  contact: { plane: Plane; cell: number; water: boolean } | null;
  slidingNormal: Vec3 | null;
  footCenter: Position;
  footRadius: number;
  offset: Vec3;
  arm: OffsetArm;
  pressing: boolean;
  pushOut: PushOut;
  ifSnapped: Vec3;
  ifProjected: Vec3;
  ifBare: PushOut;
  ifTilted: PushOut;
  from: Position;
  tooSmall: boolean;
}

export interface StageEntered {
  type: 'enter';
  stage: StageName;
  trial: Position;
  reach: number;
  normal: Vec3;
}

export interface StageLeft {
  type: 'leave';
  stage: StageName;
  worked: boolean;
  trial: Position;
}

export interface SurfaceTested {
  type: 'test';
  cell: number;
  instance: number;
  part: number;
  question: 'push_clear' | 'overlap' | 'support' | 'step_down' | 'landing' | 'walking' | 'airborne';
  outcome: Outcome;
  climbs: boolean;
  normal: Vec3;
  before: Position;
  after: Position;
}

export interface SlideTried {
  type: 'slide';
  kind: 'failed_step_up' | 'graze' | 'cliff' | 'precipice';
  normal: Vec3;
  outcome: Outcome;
  before: Position;
  after: Position;
}

export interface CellPicked {
  type: 'pick';
  trial: Position;
  footCenter: Position;
  candidates: { cell: number; holdsCenter: boolean }[];
  pick: number;
}

export interface SubStepSettled {
  type: 'settled';
  outcome: Outcome;
  trial: Position;
  accepted: Position;
  plane: Plane | null;
  collisionNormal: Vec3 | null;
  slidingNormal: Vec3 | null;
  stalls: number;
}

export interface SweepEnded {
  type: 'ended';
  committed: boolean;
  velocity: Vec3;
}

/** A row of the tick's story. See core/inspect/story.hpp. */
export interface StoryRow {
  depth: number;
  text: string;
  retailName: string;
  trial: Position | null;
}

export type TickEvent = (
  | GoalSet
  | OffsetAdjusted
  | StageEntered
  | StageLeft
  | SurfaceTested
  | SlideTried
  | CellPicked
  | SubStepSettled
  | SweepEnded
) & { story: StoryRow[] };

/** Why a mover stopped, with the surface to blame and the moment of the test. See core/inspect/stop_reason.hpp. */
export interface StopReason extends Surface {
  sentence: string;
  note: string;
  tick: number;
  subStep: number;
}

/** Consecutive ticks on which a mover does not move. A recording that this build does not reproduce has no reason. */
export interface Stall {
  ticks: number;
  reason?: StopReason;
}

/**
 * A tick's events by sub-step. What comes before the first sub-step belongs to it, and so a tick always has one.
 * In a placement the parts are the spots of the search.
 */
export function subSteps(events: readonly TickEvent[]): TickEvent[][] {
  const parts: TickEvent[][] = [[]];
  let opened = false;
  for (const event of events) {
    if (event.type === 'offset' && opened) {
      parts.push([]);
    }
    opened ||= event.type === 'offset';
    parts[parts.length - 1].push(event);
  }
  return parts;
}

/** The normals of all that was hit or slid along. */
export function normalsMet(events: readonly TickEvent[] = []): Vec3[] {
  return events.flatMap((event) =>
    event.type === 'slide' || (event.type === 'test' && (event.outcome !== 'ok' || event.climbs)) ? [event.normal] : [],
  );
}

export function eventsOfType<Type extends TickEvent['type']>(
  events: readonly TickEvent[],
  type: Type,
): Extract<TickEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<TickEvent, { type: Type }> => event.type === type);
}
