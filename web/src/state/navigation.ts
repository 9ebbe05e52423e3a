// Ways of moving the cursor that the timeline, the verdict and the keyboard share.
import { batch } from '@preact/signals';
import { type Comparison, type Divergence, sidesOf } from '../engine/comparison.ts';
import { isWalker, MOVER } from '../engine/crowd.ts';
import { eventsOfType, normalsMet, type StopReason } from '../engine/events.ts';
import { drawnAt } from '../engine/track.ts';
import type { SideName, Vec3 } from '../engine/values.ts';
import { inspect, subStepCount } from './inspection.ts';
import type { Store } from './store.ts';

export const EVENT_NAMES = { stall: 'stall', contact: 'contact lost', cell: 'new cell' };
export type EventName = keyof typeof EVENT_NAMES;

const rising = (ticks: number[]): number[] => [...new Set(ticks)].sort((x, y) => x - y);

/** For each kind of event, the ticks on which either side has one. */
export function eventTicks(comparison: Comparison): Record<EventName, number[]> {
  const runs = sidesOf(comparison).map(([, run]) => run);
  return {
    stall: rising(runs.flatMap((run) => run.stalls)),
    contact: rising(runs.flatMap((run) => run.contactLosses)),
    cell: rising(runs.flatMap((run) => run.crossings.map((crossing) => crossing.tick))),
  };
}

/** After the last it goes round to the first. */
export function goToNext({ cursor }: Store, ticks: readonly number[]): void {
  const next = ticks.find((tick) => tick > cursor.tick.peek()) ?? ticks[0];
  if (next !== undefined) {
    cursor.seek(next);
  }
}

export function goToEvent({ result, cursor }: Store, direction: 1 | -1): void {
  const comparison = result.peek();
  if (comparison) {
    const first = comparison.divergence ? [comparison.divergence.tick] : [];
    const ticks = rising([...Object.values(eventTicks(comparison)).flat(), ...first]);
    const now = cursor.tick.peek();
    cursor.seek((direction > 0 ? ticks.find((tick) => tick > now) : ticks.findLast((tick) => tick < now)) ?? now);
  }
}

/** Makes a body the subject, unless it is the one that is shown. */
function turnTo(store: Store, body: string): void {
  if (body !== store.result.peek()?.subject) {
    store.setSubject(body);
  }
}

export function goToDifference(store: Store): void {
  const divergence = store.result.peek()?.divergence;
  if (divergence) {
    turnTo(store, divergence.body);
    store.cursor.seek(divergence.tick, divergence.subStep);
  }
}

/** Goes on into the next or the previous tick when this one's sub-steps run out. */
export async function stepSubStep({ result, cursor }: Store, direction: 1 | -1): Promise<void> {
  const comparison = result.peek();
  if (!comparison) {
    return;
  }
  const tick = cursor.tick.peek();
  const subStep = cursor.subStep.peek() + direction;
  if (subStep < 0) {
    cursor.seek(tick - 1, tick > 0 ? subStepCount(await inspect(comparison, tick - 1)) - 1 : 0);
  } else if (subStep < subStepCount(await inspect(comparison, tick))) {
    cursor.seek(tick, subStep);
  } else if (tick < comparison.lastTick) {
    cursor.seek(tick + 1);
  }
}

type Place = Pick<Divergence, 'tick' | 'subStep' | 'view' | 'body'>;

/** Where what the verdict reports begins. If the sides agree, that is a stop, or what another body does. */
export function placeOfVerdict({ turningPoint, divergence, verdict, a, subject }: Comparison): Place | undefined {
  const { body, tick } = verdict;
  const isAlike = verdict.kind === 'rounding' || !divergence;
  if (isAlike && body !== MOVER && tick !== undefined && a.reproduced) {
    return { tick, subStep: 0, view: 'steps', body };
  }
  const stall = a.track.rows === 0 ? 0 : (a.stalls.find((tick) => tick === verdict.tick) ?? a.stalls.at(0));
  const stop =
    stall !== undefined && a.reproduced
      ? ({ tick: stall, subStep: 0, view: 'steps', body: subject } as const)
      : undefined;
  return turningPoint ?? divergence ?? stop;
}

/** A side view shows nothing of a wall or an edge that is turned from it by more than about 20°. */
const MOST_DEPTH_SHARE = 0.35;

/** The way from A to B, if both have a row for the tick. */
function waysApart({ a, b, gaps }: Comparison, tick: number): Vec3[] {
  if (!b || !Number.isFinite(gaps[tick])) {
    return [];
  }
  const [from, to] = [drawnAt(a.track, tick), drawnAt(b.track, tick)];
  return [[to[0] - from[0], to[1] - from[1], to[2] - from[2]]];
}

/** Whether the first of these ways that is not upright lies across the Side view. */
function isHiddenSideOn(ways: Vec3[], sideYaw: number): boolean {
  const [x, y] = ways.find(([x, y]) => Math.hypot(x, y) > 1e-3) ?? [0, 0];
  return Math.abs(x * Math.cos(sideYaw) + y * Math.sin(sideYaw)) > MOST_DEPTH_SHARE * Math.hypot(x, y);
}

/** Goes to a sub-step, opens its tab and moves the camera in. Without a `side`, one that stalls there is inspected. */
async function explain(store: Store, comparison: Comparison, place: Place, side?: SideName): Promise<void> {
  const { stage } = store;
  const { stalls, ...sides } = await inspect(comparison, place.tick);
  const inspected = side ?? (stalls.b && !stalls.a ? 'b' : 'a');
  const events = [sides[inspected], sides.a, sides.b].flatMap((subSteps) => subSteps?.[place.subStep] ?? []);
  const isGapUpright = comparison.levelGaps[place.tick] < comparison.gaps[place.tick] / 2;
  const sideYaw = stage.viewport.peek()?.sideYaw ?? Math.PI / 2;
  // Where a side has no steps, the gap is all that there is to see. Otherwise it is what was met, or the way taken.
  const ways = [
    ...(sides.a && sides.b ? [] : waysApart(comparison, place.tick)),
    ...normalsMet(events),
    ...eventsOfType(events, 'offset').map(({ wanted }) => wanted),
  ];
  const fromAbove = place.view !== 'offset' && !isGapUpright && isHiddenSideOn(ways, sideYaw);
  // A look, a shot or a door is understood from the whole scene, and not from one step.
  const kind = comparison.crowd?.roles.find(({ name }) => name === place.body)?.kind ?? 'player';
  const isBetweenBodies = comparison.verdict.kind === 'dealings' || (place.body !== MOVER && !isWalker(kind));
  batch(() => {
    store.setMode('compare');
    store.cursor.seek(place.tick, place.subStep);
    store.showTab(place.view);
    store.setLook({ side: inspected });
    stage.select(undefined);
    stage.aim(isBetweenBodies ? { mode: 'orbit' } : { mode: fromAbove ? 'top' : 'side', close: true });
    stage.explain('asked');
  });
}

export function showWhy(store: Store): void {
  const shown = store.result.peek();
  const place = shown && placeOfVerdict(shown);
  if (place) {
    turnTo(store, place.body);
    store.attempt(() => explain(store, store.result.peek() ?? shown, place));
  }
}

/** Goes to the test that stopped a side, which may have been made on an earlier tick. */
export function showStall(store: Store, side: SideName, { tick, subStep }: StopReason): void {
  const comparison = store.result.peek();
  if (comparison) {
    store.attempt(() => explain(store, comparison, { tick, subStep, view: 'steps', body: comparison.subject }, side));
  }
}
