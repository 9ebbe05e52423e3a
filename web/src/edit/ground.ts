// The drawn ground under a handle. Where a mover really comes to stand is for the core's placement to say.
import type { SceneInstance, Scenery } from '../engine/scenery.ts';
import type { Vec3 } from '../engine/values.ts';
import { type Ground, groundOn } from '../ui/ground.ts';
import { UP } from '../ui/vectors.ts';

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

export function groundAt({ faces, instances }: Scenery, point: Vec3, under: keyof typeof STANDS_ON = 'mover'): Ground {
  const grounds: Ground[] = [];
  faces.instances.forEach((instance, face) => {
    const counts = instance < 0 || STANDS_ON[under].includes(instances[instance].kind);
    const ground = counts && faces.normals[face * 3 + 2] > LEAST_UPWARD && groundOn(faces, face, point);
    grounds.push(...(ground ? [ground] : []));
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
