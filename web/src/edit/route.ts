// The inputs as a route. A waypoint is where an input would end if nothing slowed or stopped the mover, so it is the
// same for both sides and stays where it is put.
import type { Input, Scenario } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import { add, degrees, levelLength, radians, subtract } from '../ui/vectors.ts';
import { type Snap, tidy, wrapDegrees } from './snapping.ts';

const USUAL_SPEED = 4;

export function speedOf({ move = [0, 0] }: Input): number {
  return tidy(Math.hypot(...move), 3);
}

/** Degrees anticlockwise from +X. */
export function headingOf({ move = [0, 0] }: Input): number {
  return wrapDegrees(tidy(degrees(Math.atan2(move[1], move[0])), 1));
}

export function moves(input: Input): boolean {
  return input.ticks > 0 && speedOf(input) > 0;
}

export function withVelocity(input: Input, speed: number, heading: number): Input {
  return { ...input, move: [tidy(speed * Math.cos(radians(heading))), tidy(speed * Math.sin(radians(heading)))] };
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
  return { ...scenario, inputs: scenario.inputs.with(index, input) };
}

/** The speed is kept, so the input ends within half a stride of `target`. */
function aimedAt(scenario: Scenario, index: number, target: Vec3, snap: Snap): Scenario {
  const input = scenario.inputs[index];
  const way = subtract(target, routeOf(scenario)[index]);
  const speed = speedOf(input);
  const ticks = Math.max(1, Math.round(levelLength(way) / (speed * scenario.dt)));
  return withInput(
    scenario,
    index,
    withVelocity({ ...input, ticks }, speed, snap.angle(degrees(Math.atan2(way[1], way[0])))),
  );
}

/** Moves the end of an input that moves. The next such input is aimed again, so that later waypoints stay. */
export function withWaypoint(scenario: Scenario, index: number, target: Vec3, snap: Snap): Scenario {
  const moved = aimedAt(scenario, index, target, snap);
  const next = scenario.inputs.findIndex((input, later) => later > index && moves(input));
  return next < 0 ? moved : aimedAt(moved, next, routeOf(scenario)[next + 1], snap);
}

/** One more input of a second, going on as the last one that moved. */
export function withNewInput(scenario: Scenario): Scenario {
  const move = scenario.inputs.findLast(moves)?.move ?? [USUAL_SPEED, 0];
  return { ...scenario, inputs: [...scenario.inputs, { ticks: Math.max(1, Math.round(1 / scenario.dt)), move }] };
}

/** Each input lasts as long as before, to the nearest tick. */
export function retimed(scenario: Scenario, dt: number): Scenario {
  const ticksAt = (ticks: number): number => Math.max(Math.sign(ticks), Math.round((ticks * scenario.dt) / dt));
  return { ...scenario, dt, inputs: scenario.inputs.map((input) => ({ ...input, ticks: ticksAt(input.ticks) })) };
}
