// Where the action is, and the camera that shows it.
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { isWalker } from '../engine/crowd.ts';
import { sampledRows } from '../engine/track.ts';
import { isInterior, pointAt, type Sphere, type Vec3 } from '../engine/values.ts';
import type { CameraPose } from '../state/stage_state.ts';
import { isDoor } from '../ui/bodies.ts';
import {
  add,
  type Box,
  boxAround,
  cross,
  dot,
  levelLength,
  mix,
  radians,
  raised,
  scale,
  subtract,
  UP,
} from '../ui/vectors.ts';
import { pointsThatMatter } from './crowd.ts';
import type { Terrain } from './terrain.ts';

const LENS_DEGREES = 30;
/** Half the height that the lens takes in, at a distance of 1. */
export const HALF_VIEW = Math.tan(radians(LENS_DEGREES / 2));

const MOST_POINTS = 400;
/** The least slope, as a normal's level part, that gets a section cut through it. */
const SLOPED = 0.015;

export interface Framing {
  /** Along both trails, at the movers' feet, and wherever the other bodies that matter go. */
  points: Vec3[];
  box: Box;
  center: Vec3;
  /** The yaw of a camera that is exactly side-on to travel. */
  sideOn: number;
  /** The default camera's. */
  yaw: number;
  elevation: number;
  indoors: boolean;
  onSlope: boolean;
  /** The trails keep close to one upright plane. */
  straight: boolean;
  /** The world is terrain alone. */
  bare: boolean;
  /** The height of a crowd's first walker, which a view of the whole run leaves room for, however small the subject. */
  headroom: number;
}

export function moverHeight(mover: { spheres: Sphere[] }): number {
  return Math.max(...mover.spheres.map((sphere) => sphere.center[2] + sphere.radius));
}

export const levelDirection = (yaw: number): Vec3 => [Math.cos(yaw), Math.sin(yaw), 0];

export function lookDirection({ yaw, elevation }: Pick<CameraPose, 'yaw' | 'elevation'>): Vec3 {
  return raised(scale(levelDirection(yaw), Math.cos(elevation)), -Math.sin(elevation));
}

/** The camera's right and up. */
export function screenAxes(pose: Pick<CameraPose, 'yaw' | 'elevation'>): [Vec3, Vec3] {
  const right = cross(levelDirection(pose.yaw), UP);
  return [right, cross(right, lookDirection(pose))];
}

export function eyeOf(pose: CameraPose): Vec3 {
  return subtract(pose.target, scale(lookDirection(pose), pose.distance));
}

/** From the start to the point that is furthest from it. */
function travelOf(points: Vec3[]): Vec3 {
  const offsets = points.map((point) => subtract(point, points[0]));
  const furthest = offsets.reduce((best, offset) => (levelLength(offset) > levelLength(best) ? offset : best));
  return levelLength(furthest) > 0.05 ? furthest : [1, 0, 0];
}

export function frameAction(comparison: Comparison, terrain: Terrain): Framing {
  const tracks = placedSides(comparison).map(([, run]) => run.track);
  const trail = tracks.flatMap((track) => sampledRows(track.rows, MOST_POINTS).map((row) => pointAt(track.path, row)));
  const own = trail.length > 0 ? trail : [comparison.doc.scenario.start.position];
  const points = comparison.crowd ? [...own, ...pointsThatMatter(comparison.crowd, comparison.doc.scenario, own)] : own;
  const box = boxAround(points);
  const center = mix(box.low, box.high, 0.5);
  const travel = travelOf(own.some((point) => levelLength(subtract(point, own[0])) > 1) ? own : points);
  const indoors =
    isInterior(comparison.frame) ||
    placedSides(comparison).some(
      ([, { track, crossings }]) => isInterior(track.cells[0]) || crossings.some(({ to }) => isInterior(to)),
    );
  const downhill = (indoors ? undefined : terrain.under(center)?.normal) ?? UP;

  // Travel runs left to right, unless the camera would then be on the uphill side and see nothing of the slope.
  const leftToRight = Math.atan2(travel[1], travel[0]) + Math.PI / 2;
  const flipped = dot(downhill, levelDirection(leftToRight)) > 0.1;
  const sideOn = flipped ? leftToRight + Math.PI : leftToRight;
  // It leans towards the end that is outdoors, or else the low one, from where the door or the ground's face shows.
  const leaves = isInterior(comparison.frame) && tracks.some((track) => !isInterior(track.cells[track.rows - 1]));
  const lean = (leaves || travel[2] < -0.1) === flipped ? -1 : 1;
  // A door stands across the way, so from the side it is only a line.
  const { crowd } = comparison;
  const hasDoor = crowd?.roles.some((role) => isDoor(crowd, role));
  const walker = crowd?.roles.find(({ kind }) => isWalker(kind));
  const depths = points.map((point) => dot(point, levelDirection(sideOn)));
  return {
    points,
    box,
    center,
    sideOn,
    yaw: sideOn + lean * radians(hasDoor ? 42 : indoors ? 28 : 14),
    elevation: radians(indoors ? 38 : 25),
    indoors,
    headroom: walker ? moverHeight(walker) * walker.scale : 0,
    bare: comparison.scenery.instances.length === 0,
    onSlope: levelLength(downhill) > SLOPED,
    straight: Math.max(...depths) - Math.min(...depths) < 3,
  };
}

interface View {
  yaw: number;
  elevation: number;
  aspect: number;
  /** Metres to leave round the points. */
  margin: number;
}

/** The nearest pose from which all the points are in view. */
export function fitPose(points: Vec3[], { yaw, elevation, aspect, margin }: View): CameraPose {
  const forward = lookDirection({ yaw, elevation });
  const [right, up] = screenAxes({ yaw, elevation });
  const seen = points.map((point): Vec3 => [dot(point, right), dot(point, up), dot(point, forward)]);
  const { low, high } = boxAround(seen);
  const middle = mix(low, high, 0.5);
  const distances = seen.map((point) => {
    const [x, y, depth] = subtract(point, middle);
    return Math.max((Math.abs(x) + margin) / aspect, Math.abs(y) + margin) / HALF_VIEW - depth;
  });
  const target = add(add(scale(right, middle[0]), scale(up, middle[1])), scale(forward, middle[2]));
  return { target, yaw, elevation, distance: Math.max(...distances) };
}
