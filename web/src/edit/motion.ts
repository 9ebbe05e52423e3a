// From a pointer's travel on the screen to a handle's in the scene.
import type { Vec3 } from '../engine/values.ts';
import type { Viewport } from '../state/stage_state.ts';
import type { Point } from '../ui/figure.tsx';
import { add, dot, length, scale, subtract, unit } from '../ui/vectors.ts';

/** A handle slides along a line or over a plane, through the point where it is. */
export type Motion = { along: Vec3 } | { over: Vec3 };

/** A plane that is seen more edge-on than this cannot be pointed at. */
const LEAST_FACING = 0.08;
/** Near the horizon, a pixel is a long way. */
const LONGEST_SHIFT = 100;

/** How far on the screen a metre along `direction` goes. */
export function onScreen(viewport: Viewport, at: Vec3, direction: Vec3): Point {
  const short = 0.01;
  const [from, to] = [viewport.project(at), viewport.project(add(at, scale(direction, short)))];
  return from && to ? [(to[0] - from[0]) / short, (to[1] - from[1]) / short] : [0, 0];
}

/** A line that points nearly at the camera cannot be dragged along. */
export function isForeshortened(viewport: Viewport, at: Vec3, direction: Vec3): boolean {
  return Math.hypot(...onScreen(viewport, at, direction)) < 0.15 * viewport.pixelsPerMetre(at);
}

function shiftOver(viewport: Viewport, at: Vec3, normal: Vec3, [x, y]: Point): Vec3 | undefined {
  const [fromX, fromY] = viewport.project(at) ?? [0, 0];
  const sight = viewport.ray(fromX, fromY).direction;
  // Seen from the side, the plane gives way to an upright one that faces the camera.
  const facing = Math.abs(dot(sight, normal)) < LEAST_FACING ? unit([sight[0], sight[1], 0]) : normal;
  const { origin, direction } = viewport.ray(fromX + x, fromY + y);
  const shift = subtract(add(origin, scale(direction, dot(subtract(at, origin), facing) / dot(direction, facing))), at);
  const pastHorizon = dot(direction, facing) * dot(sight, facing) <= 0;
  return pastHorizon || !(length(shift) < LONGEST_SHIFT) ? undefined : shift;
}

/** Nothing if the pointer has left the part of the screen that the plane covers. */
export function shiftFor(viewport: Viewport, at: Vec3, motion: Motion, travel: Point): Vec3 | undefined {
  if ('over' in motion) {
    return shiftOver(viewport, at, motion.over, travel);
  }
  const [x, y] = onScreen(viewport, at, motion.along);
  return scale(motion.along, (travel[0] * x + travel[1] * y) / (x * x + y * y));
}

/** Steps to the right and away from the camera, as steps along the landblock's axes that come nearest to those. */
export function alongAxes(viewport: Viewport, right: number, away: number): Vec3 {
  const yaw = (Math.round(viewport.pose.yaw / (Math.PI / 2)) * Math.PI) / 2;
  const [cos, sin] = [Math.round(Math.cos(yaw)), Math.round(Math.sin(yaw))];
  return [away * cos + right * sin, away * sin - right * cos, 0];
}
