import type { Film, Troupe } from '../engine/crowd.ts';
import type { Vec3 } from '../engine/values.ts';
import { isDoor } from '../ui/bodies.ts';
import { length, subtract } from '../ui/vectors.ts';

export interface Door {
  name: string;
  /** One that is waiting to shut is not. */
  isOpen: boolean;
}

/** Of the doors that are in the world at the end of the film. */
export function nearestDoor(troupe: Troupe, film: Film, to: Vec3): Door | undefined {
  const doors = troupe.roles.flatMap((role) => {
    const pose = isDoor(troupe, role) && film.poseAt(role.name, film.last);
    return pose
      ? [{ name: role.name, isOpen: pose.ethereal && !pose.waiting, away: length(subtract(pose.origin, to)) }]
      : [];
  });
  return doors.sort((one, other) => one.away - other.away).at(0);
}
