// The camera: where each mode wants it, and the easing that gets it there.
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import type { Sphere, Vec3 } from '../engine/values.ts';
import type { Camera, CameraPose } from '../state/stage_state.ts';
import { add, boxAround, degrees, length, levelLength, mix, radians, raised, subtract } from '../ui/vectors.ts';
import { eyeOf, type Framing, fitPose, HALF_VIEW, moverHeight, screenAxes } from './framing.ts';
import type { Terrain } from './terrain.ts';

/** A move has all but ended after five of these. */
const EASE_MILLISECONDS = 80;
const DEPTH = 2000;
const FOLLOW_LENS_DEGREES = 54;
const NEAREST_EYE = 0.05;

export interface Subject {
  framing: Framing;
  /** With its scale applied. */
  mover: { spheres: Sphere[] };
  /** The origin of the mover that is followed. */
  lead: Vec3;
  /** The movers' origins, and any other points, that a close camera frames. */
  watched: Vec3[];
  aspect: number;
  /** Points to keep in view besides the run. */
  also: readonly Vec3[];
  /** A stride's arrows are on show, so a close camera frames the foot and not the whole mover. */
  strides: boolean;
}

export function isFlat({ mode }: Camera): boolean {
  return mode === 'side' || mode === 'top';
}

/** Outdoors it is low enough to take in the horizon. */
const followElevation = (indoors: boolean): number => radians(indoors ? 38 : 19);

function usualAngles({ mode }: Camera, framing: Framing): { yaw: number; elevation: number } {
  switch (mode) {
    case 'side':
      return { yaw: framing.sideOn, elevation: 0 };
    case 'top':
      return { yaw: Math.PI / 2, elevation: Math.PI / 2 };
    case 'follow':
      return { yaw: framing.sideOn - radians(70), elevation: followElevation(framing.indoors) };
    case 'orbit':
      return framing;
  }
}

export function wantedPose(
  camera: Camera,
  { framing, mover, lead, watched, aspect, also, strides }: Subject,
): CameraPose {
  const { yaw, elevation } = usualAngles(camera, framing);
  const height = moverHeight(mover);
  const room = Math.max(height, framing.headroom);
  if (camera.mode === 'follow') {
    return { yaw, elevation, distance: room * 8, ...camera.pose, target: raised(lead, height / 2) };
  }
  if (camera.pose) {
    return camera.pose;
  }
  if (camera.close) {
    const [{ center, radius }] = mover.spheres;
    const { low, high } = boxAround(watched);
    const middle = mix(low, high, 0.5);
    // Aimed a little low, which leaves room under the feet for the gap's dimension line.
    const [target, reach] = strides
      ? [raised(add(middle, center), -0.2 * radius), radius * (camera.mode === 'top' ? 3.5 : 1.6)]
      : [raised(middle, 0.42 * height), 0.85 * height + 0.45 * length(subtract(high, low))];
    return { yaw, elevation, target, distance: reach / Math.min(aspect, 1) / HALF_VIEW };
  }
  const points = framing.points.flatMap((point) => [raised(point, -room * 0.35), raised(point, room)]);
  return fitPose([...points, ...also], {
    yaw,
    elevation,
    aspect,
    margin: room * (framing.indoors ? 1.1 : framing.headroom > 0 ? 0.8 : 0.4),
  });
}

/**
 * The same pose, raised if need be until the eye is over the ground. One that follows a mover down a slope is raised
 * further, since it would see the slope edge-on.
 */
export function aboveGround(
  pose: CameraPose,
  terrain: Terrain,
  isCutAway: (point: Vec3) => boolean,
  camera: Camera,
): CameraPose {
  const placed = throughLens(pose, halfViewOf(camera));
  const eye = eyeOf(placed);
  const ground = terrain.under(eye)?.height ?? -Infinity;
  const clearance = camera.mode === 'follow' ? Math.min(ground - pose.target[2], 0.42 * placed.distance) : 0;
  const buried = !isCutAway(eye) && eye[2] < ground + Math.max(clearance, 0.3);
  const elevation = pose.elevation + radians(0.5);
  return buried && elevation < radians(85) ? aboveGround({ ...pose, elevation }, terrain, isCutAway, camera) : pose;
}

export function easedShare(milliseconds: number): number {
  return 1 - Math.exp(-milliseconds / EASE_MILLISECONDS);
}

/** Part of the way from one pose to another, or the other itself once the rest could not be seen. */
export function easePose(from: CameraPose, to: CameraPose, share: number): CameraPose {
  const turn = Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw));
  const tilt = to.elevation - from.elevation;
  const zoom = Math.log(to.distance / from.distance);
  const shift = length(subtract(to.target, from.target)) / to.distance;
  if (Math.max(Math.abs(turn), Math.abs(tilt), Math.abs(zoom), shift * 4) * (1 - share) < 0.002) {
    return to;
  }
  return {
    target: mix(from.target, to.target, share),
    yaw: from.yaw + turn * share,
    elevation: from.elevation + tilt * share,
    distance: from.distance * Math.exp(zoom * share),
  };
}

/** Follow has a wide lens, to see the horizon and what is coming. It stands nearer, so that the mover keeps its size. */
export function halfViewOf({ mode }: Camera): number {
  return mode === 'follow' ? Math.tan(radians(FOLLOW_LENS_DEGREES / 2)) : HALF_VIEW;
}

/** Where a camera with this lens stands, to take in at the target what the usual lens would from `pose`. */
export function throughLens(pose: CameraPose, halfView: number): CameraPose {
  return { ...pose, distance: (pose.distance * HALF_VIEW) / halfView };
}

/** The pose in which the follow camera stands at `eye` and looks at `pivot`. If they meet, it is turned as `last` is. */
export function poseThrough([pivot, eye]: [Vec3, Vec3], last: CameraPose): CameraPose {
  const sight = subtract(pivot, eye);
  const angles = { yaw: Math.atan2(sight[1], sight[0]), elevation: Math.atan2(-sight[2], levelLength(sight)) };
  const distance = (Math.max(length(sight), NEAREST_EYE) * halfViewOf({ mode: 'follow' })) / HALF_VIEW;
  return { ...last, ...(length(sight) > NEAREST_EYE && angles), target: pivot, distance };
}

/** A flat camera takes in at its target what the lens would. */
export function cameraAt(
  pose: CameraPose,
  halfView: number,
  flat: boolean,
  aspect: number,
): PerspectiveCamera | OrthographicCamera {
  const half = pose.distance * halfView;
  const camera = flat
    ? new OrthographicCamera(-half * aspect, half * aspect, half, -half, -DEPTH / 10, pose.distance + DEPTH / 10)
    : new PerspectiveCamera(2 * degrees(Math.atan(halfView)), aspect, pose.distance / 40, pose.distance + DEPTH);
  camera.position.set(...eyeOf(pose));
  camera.up.set(...screenAxes(pose)[1]);
  camera.lookAt(new Vector3(...pose.target));
  camera.updateMatrixWorld();
  return camera;
}
