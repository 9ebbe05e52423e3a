// What an upright plane cuts of the world, near one point.
import { faceCorners, type Scenery } from '../engine/scenery.ts';
import { type Plane, pointAt, type Surface, type Vec3 } from '../engine/values.ts';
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

function roundCuts({ instances }: Scenery, plane: Plane): CutLine[] {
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

/** The plane runs through `center` along the level unit vector `along`. All within `reach` of `center` is given. */
export function cutWorld(scenery: Scenery, center: Vec3, along: Vec3, reach: number): CutLine[] {
  const across = cross(along, UP);
  const plane: Plane = [...across, -dot(across, center)];
  return [...faceCuts(scenery, plane, center, reach), ...roundCuts(scenery, plane)];
}
