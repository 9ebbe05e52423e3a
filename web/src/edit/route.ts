// The inputs as a route. A waypoint is where an input would end if nothing slowed or stopped the mover, so it is the
// same for both sides and stays where it is put.
import { type Input, isKeyed, type Scenario } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import { tidy } from '../ui/quantities.ts';
import { add, bearingOf, levelLength, radians, subtract } from '../ui/vectors.ts';
import { type Snap, wrapDegrees } from './snapping.ts';

type Move = NonNullable<Input['move']>;

// A scenario file has no room for what these two remember, so they last only as long as the page.
/** The direction that each `move` was given. A speed of 0, or nearly, would lose it. */
const directions = new WeakMap<Move, number>();
/** For inputs that were recounted, the scenario that this `made`, and the one that they were first counted in. */
const recounts = new WeakMap<Input[], { made: Scenario; first: Scenario }>();

/** A keyed scenario stays one when its last key goes, by naming the heading that it started with all along. */
function withInputs(scenario: Scenario, inputs: Input[]): Scenario {
  const changed = { ...scenario, inputs };
  return isKeyed(scenario) && !isKeyed(changed) ? { ...changed, start: { ...scenario.start, heading: 0 } } : changed;
}

export function speedOf({ move = [0, 0] }: Input): number {
  return tidy(Math.hypot(...move), 3);
}

/** Degrees anticlockwise from +X. */
export function directionOf({ move = [0, 0] }: Input): number {
  return directions.get(move) ?? wrapDegrees(tidy(bearingOf(move), 1));
}

export function moves(input: Input): boolean {
  return input.ticks > 0 && speedOf(input) > 0;
}

export function withVelocity(input: Input, speed: number, direction: number): Input {
  const move: Move = [tidy(speed * Math.cos(radians(direction))), tidy(speed * Math.sin(radians(direction)))];
  directions.set(move, wrapDegrees(direction));
  return { ...input, move };
}

/** The start, and then the end of each input, all at the start's height. */
export function routeOf({ start, inputs, dt }: Scenario): Vec3[] {
  const route = [start.position];
  inputs.forEach(({ ticks, move = [0, 0] }, index) => {
    route.push(add(route[index], [move[0] * ticks * dt, move[1] * ticks * dt, 0]));
  });
  return route;
}

export function withInput(scenario: Scenario, index: number, input: Input): Scenario {
  return withInputs(scenario, scenario.inputs.with(index, input));
}

export function withoutInput(scenario: Scenario, index: number): Scenario {
  return withInputs(scenario, scenario.inputs.toSpliced(index, 1));
}

/** The speed is kept, so the input ends within half a stride of `target`. */
function aimedAt(scenario: Scenario, index: number, target: Vec3, snap: Snap): Scenario {
  const input = scenario.inputs[index];
  const way = subtract(target, routeOf(scenario)[index]);
  const speed = speedOf(input);
  const ticks = Math.max(1, Math.round(levelLength(way) / (speed * scenario.dt)));
  return withInput(scenario, index, withVelocity({ ...input, ticks }, speed, snap.angle(bearingOf(way))));
}

/** Moves the end of an input that moves. The next such input is aimed again, so that later waypoints stay. */
export function withWaypoint(scenario: Scenario, index: number, target: Vec3, snap: Snap): Scenario {
  const moved = aimedAt(scenario, index, target, snap);
  const next = scenario.inputs.findIndex((input, later) => later > index && moves(input));
  return next < 0 ? moved : aimedAt(moved, next, routeOf(scenario)[next + 1], snap);
}

/** One more input of a second, going on as the last one that moved, or else east at `usualSpeed`. By keys, it runs on. */
export function withNewInput(scenario: Scenario, usualSpeed: number): Scenario {
  const move = scenario.inputs.findLast(moves)?.move ?? [usualSpeed, 0];
  const ticks = Math.max(1, Math.round(1 / scenario.dt));
  return withInputs(scenario, [...scenario.inputs, isKeyed(scenario) ? { ticks, keys: ['forward'] } : { ticks, move }]);
}

/** Each input ends when it did before, to the nearest tick, and none is lost. `count` turns old ticks into new. */
function recounted(inputs: Input[], count: (ticks: number) => number): Input[] {
  let [before, counted] = [0, 0];
  return inputs.map((input) => {
    before += input.ticks;
    const ticks = input.ticks && Math.max(1, count(before) - counted);
    counted += ticks;
    return { ...input, ticks };
  });
}

/**
 * Inputs, entries and events all keep their times. A series of changes always counts from the scenario that it began
 * with, so rounding does not build up.
 */
export function retimed(scenario: Scenario, dt: number): Scenario {
  const { made, first: earlier } = recounts.get(scenario.inputs) ?? {};
  const isSeries = made?.dt === scenario.dt && made.bodies === scenario.bodies && made.events === scenario.events;
  const first = (isSeries && earlier) || scenario;
  const count = (ticks: number): number => ticks && Math.max(1, Math.round((ticks * first.dt) / dt));
  const bodies = first.bodies?.map((body) => ({
    ...body,
    enters: body.enters && count(body.enters),
    inputs: body.inputs && recounted(body.inputs, count),
  }));
  const events = first.events?.map((event) => ({ ...event, tick: count(event.tick) }));
  const changed = {
    ...scenario,
    dt,
    inputs: recounted(first.inputs, count),
    ...(bodies && { bodies }),
    ...(events && { events }),
  };
  recounts.set(changed.inputs, { made: changed, first });
  return changed;
}
