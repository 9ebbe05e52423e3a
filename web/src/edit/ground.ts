// The drawn ground under a handle. Where a mover really comes to stand is for the core's placement to say.
import { faceCorners, type SceneInstance, type Scenery } from '../engine/scenery.ts';
import { pointAt, type Vec3 } from '../engine/values.ts';
import { cross, dot, subtract, UP } from '../ui/vectors.ts';

export interface Ground {
  height: number;
  normal: Vec3;
}

/** A face whose normal points up less than this is a wall. */
const LEAST_UPWARD = 0.2;
/** A handle climbs onto what is this much higher, so onto a ledge but not onto the roof over it. */
const HIGHEST_CLIMB = 2.45;

/** What counts as ground besides the terrain: the kinds of instance that a mover, a solid and a building stand on. */
const STANDS_ON: Record<'mover' | 'solid' | 'building', SceneInstance['kind'][]> = {
  mover: ['room', 'object'],
  solid: ['room'],
  building: [],
};

function isOver(corners: Vec3[], point: Vec3): boolean {
  const isLeftOfEdge = (corner: Vec3, index: number): boolean =>
    cross(subtract(corners[(index + 1) % corners.length], corner), subtract(point, corner))[2] >= 0;
  return corners.every(isLeftOfEdge);
}

export function groundAt({ faces, instances }: Scenery, point: Vec3, under: keyof typeof STANDS_ON = 'mover'): Ground {
  const grounds: Ground[] = [];
  faces.instances.forEach((instance, face) => {
    const counts = instance < 0 || STANDS_ON[under].includes(instances[instance].kind);
    if (counts && faces.normals[face * 3 + 2] > LEAST_UPWARD) {
      const corners = faceCorners(faces, face);
      const normal = pointAt(faces.normals, face);
      if (isOver(corners, point)) {
        grounds.push({ height: point[2] - dot(normal, subtract(point, corners[0])) / normal[2], normal });
      }
    }
  });
  grounds.sort((lower, higher) => lower.height - higher.height);
  return (
    grounds.findLast(({ height }) => height <= point[2] + HIGHEST_CLIMB) ??
    grounds[0] ?? { height: point[2], normal: UP }
  );
}

export function onGround(scenery: Scenery, point: Vec3): Vec3 {
  return [point[0], point[1], groundAt(scenery, point).height];
}
