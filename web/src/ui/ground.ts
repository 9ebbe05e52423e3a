import { type Faces, faceCorners } from '../engine/scenery.ts';
import { pointAt, type Vec3 } from '../engine/values.ts';
import { cross, dot, subtract } from './vectors.ts';

export interface Ground {
  height: number;
  normal: Vec3;
}

/** Where a drawn face that looks upward is straight under or over a point, if it is. */
export function groundOn(faces: Faces, face: number, point: Vec3): Ground | undefined {
  const corners = faceCorners(faces, face);
  const normal = pointAt(faces.normals, face);
  const isLeftOfEdge = (corner: Vec3, index: number): boolean =>
    cross(subtract(corners[(index + 1) % corners.length], corner), subtract(point, corner))[2] >= 0;
  const height = point[2] - dot(normal, subtract(point, corners[0])) / normal[2];
  return corners.every(isLeftOfEdge) ? { height, normal } : undefined;
}
