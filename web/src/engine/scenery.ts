// A world as it is drawn. Everything here is in the scene's frame.
import { type Cylinder, type Plane, pointAt, type Sphere, type Vec3 } from './values.ts';

/** Every terrain triangle and collision polygon, with one entry for each in all arrays but `corners`. */
export interface Faces {
  corners: Float32Array;
  /** One past the face's last corner. */
  ends: Uint32Array;
  normals: Float32Array;
  cells: Uint32Array;
  /** The index of the face's instance, or −1 for terrain. */
  instances: Int32Array;
  parts: Uint32Array;
  wet: Uint8Array;
}

export interface SceneInstance {
  kind: 'room' | 'building' | 'object';
  shape: string;
  home: number;
  origin: Vec3;
  cylinders: Cylinder[];
  spheres: Sphere[];
}

export interface ScenePortal {
  /** 0 for the outdoors. */
  to: number;
  outline: Vec3[];
}

export interface SceneCell {
  id: number;
  origin: Vec3;
  /** The instance that is its walls, or −1. */
  walls: number;
  /** Normals point inward. */
  hull: Plane[];
  portals: ScenePortal[];
  stabList: number[];
}

export interface Scenery {
  /** A cell of the landblock that is the scene's frame. */
  frame: number;
  faces: Faces;
  instances: SceneInstance[];
  cells: SceneCell[];
}

/** A surface, named as the observer names it. A `part` of −1 is the whole instance. */
export interface Surface {
  cell: number;
  instance: number;
  part: number;
}

export function faceCorners(faces: Faces, face: number): Vec3[] {
  const first = face === 0 ? 0 : faces.ends[face - 1];
  return Array.from({ length: faces.ends[face] - first }, (_, corner) => pointAt(faces.corners, first + corner));
}
