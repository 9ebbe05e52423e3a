// A world as it is drawn. Everything here is in the scene's frame. wasm/scenery.cpp explains the fields.
import type { Core, Given } from './module.ts';
import { pointAt, type Vec3 } from './values.ts';

export type Scenery = Given<Core['scenery']>;
export type Faces = Scenery['faces'];
export type SceneInstance = Scenery['instances'][number];
export type SceneCell = Scenery['cells'][number];

export function faceCorners(faces: Faces, face: number): Vec3[] {
  const first = face === 0 ? 0 : faces.ends[face - 1];
  return Array.from({ length: faces.ends[face] - first }, (_, corner) => pointAt(faces.corners, first + corner));
}
