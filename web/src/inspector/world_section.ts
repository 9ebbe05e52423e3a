// What an upright plane cuts of the world, near one point.
import type { Comparison } from '../engine/comparison.ts';
import { faceCorners, type Scenery } from '../engine/scenery.ts';
import { type Plane, pointAt, type SideName, type Surface, type Vec3 } from '../engine/values.ts';
import { shapeOf, turned } from '../ui/bodies.ts';
import {
  add,
  cross,
  dot,
  heightOver,
  mix,
  normalOf,
  raised,
  scale,
  slicePolygon,
  subtract,
  UP,
} from '../ui/vectors.ts';

/** A line in the plane. The solid lies behind `normal`. */
export interface CutLine {
  surface: Surface;
  ends: [Vec3, Vec3];
  normal: Vec3;
}

const ARC_SEGMENTS = 32;

/** Most of a town's faces are far away, so this reads the packed corners and makes nothing. */
function comesNear({ faces }: Scenery, face: number, center: Vec3, reach: number): boolean {
  const first = face === 0 ? 0 : faces.ends[face - 1];
  for (let axis = 0; axis < 3; axis++) {
    let [least, most] = [Infinity, -Infinity];
    for (let corner = first; corner < faces.ends[face]; corner++) {
      least = Math.min(least, faces.corners[corner * 3 + axis]);
      most = Math.max(most, faces.corners[corner * 3 + axis]);
    }
    if (least > center[axis] + reach || most < center[axis] - reach) {
      return false;
    }
  }
  return true;
}

function faceCuts(scenery: Scenery, plane: Plane, center: Vec3, reach: number): CutLine[] {
  const { faces } = scenery;
  const lines: CutLine[] = [];
  for (let face = 0; face < faces.ends.length; face++) {
    const ends = comesNear(scenery, face, center, reach) && slicePolygon(faceCorners(faces, face), plane);
    if (ends) {
      const surface = { cell: faces.cells[face], instance: faces.instances[face], part: faces.parts[face] };
      lines.push({ surface, ends, normal: pointAt(faces.normals, face) });
    }
  }
  return lines;
}

/** Of the chord that the plane cuts from a circle: its middle, and half of it as a vector. Nothing if it misses. */
function chord(plane: Plane, center: Vec3, radius: number): { middle: Vec3; half: Vec3; size: number } | undefined {
  const off = heightOver(plane, center);
  const size = Math.sqrt(radius ** 2 - off ** 2);
  const middle = subtract(center, scale(normalOf(plane), off));
  return size > 0 ? { middle, half: scale(cross(UP, normalOf(plane)), size), size } : undefined;
}

function outline(surface: Surface, corners: Vec3[], inside: Vec3): CutLine[] {
  return corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length];
    return { surface, ends: [from, to], normal: subtract(mix(from, to, 0.5), inside) };
  });
}

type Rounds = Pick<Scenery['instances'][number], 'home' | 'cylinders' | 'spheres'>;

function roundCuts(instances: Rounds[], plane: Plane): CutLine[] {
  return instances.flatMap(({ home: cell, cylinders, spheres }, instance) => [
    ...cylinders.flatMap(({ base, radius, height }, part) => {
      const cut = chord(plane, base, radius);
      const [left, right] = cut ? [subtract(cut.middle, cut.half), add(cut.middle, cut.half)] : [base, base];
      const corners = [left, right, raised(right, height), raised(left, height)];
      return cut ? outline({ cell, instance, part }, corners, raised(cut.middle, height / 2)) : [];
    }),
    ...spheres.flatMap(({ center, radius }, part) => {
      const cut = chord(plane, center, radius);
      const angles = Array.from({ length: cut ? ARC_SEGMENTS : 0 }, (_, at) => (2 * Math.PI * at) / ARC_SEGMENTS);
      const corners =
        cut && angles.map((at) => raised(add(cut.middle, scale(cut.half, Math.cos(at))), cut.size * Math.sin(at)));
      return corners ? outline({ cell, instance, part }, corners, cut.middle) : [];
    }),
  ]);
}

function planeThrough(center: Vec3, along: Vec3): Plane {
  const across = cross(along, UP);
  return [...across, -dot(across, center)];
}

/** The plane runs through `center` along the level unit vector `along`. All within `reach` of `center` is given. */
export function cutWorld(scenery: Scenery, center: Vec3, along: Vec3, reach: number): CutLine[] {
  const plane = planeThrough(center, along);
  return [...faceCuts(scenery, plane, center, reach), ...roundCuts(scenery.instances, plane)];
}

/** What such a plane cuts of the solid bodies, where they stand while the subject takes its turn in a tick. */
export function cutBodies(
  { crowd, subject }: Comparison,
  side: SideName,
  tick: number,
  center: Vec3,
  along: Vec3,
): CutLine[] {
  const plane = planeThrough(center, along);
  const surface = { cell: 0, instance: -1, part: -1 };
  const own = crowd?.roles.findIndex(({ name }) => name === subject) ?? 0;
  return (crowd?.roles ?? []).flatMap((role, index) => {
    // The mover is listed first, and takes its turn last.
    const hasMoved = index > 0 && (own === 0 || index < own);
    const now = crowd?.[side]?.poseAt(role.name, tick);
    const pose = hasMoved ? now : crowd?.[side]?.poseAt(role.name, tick - 1);
    if (!pose || index === own || now?.ethereal) {
      return [];
    }
    const place = (point: Vec3): Vec3 =>
      add(pose.origin, turned(pose.rotation ?? role.rotation, scale(point, role.scale)));
    const shape = crowd && shapeOf(crowd, role);
    const faces = (shape?.polygons ?? []).flatMap((polygon): CutLine[] => {
      const corners = polygon.map(place);
      const ends = slicePolygon(corners, plane);
      return ends
        ? [{ surface, ends, normal: cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0])) }]
        : [];
    });
    const rounds = {
      home: 0,
      cylinders: (shape?.cylinders ?? []).map(({ base, radius, height }) => ({
        base: place(base),
        radius: radius * role.scale,
        height: height * role.scale,
      })),
      spheres: (shape ? [] : role.spheres).map(({ center, radius }) => ({
        center: place(center),
        radius: radius * role.scale,
      })),
    };
    return [...faces, ...roundCuts([rounds], plane).map((line) => ({ ...line, surface }))];
  });
}
