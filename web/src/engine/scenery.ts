// A world as it is drawn. Everything here is in the scene's frame.
import type { Doc } from './document.ts';
import { type Core, type LoadedWorld, unwrap } from './module.ts';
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
  /** False if the world is too large to draw, and only what is nearest to the start is here. */
  whole: boolean;
  faces: Faces;
  instances: SceneInstance[];
  cells: SceneCell[];
}

/** Meshing this many holds the page up for a second or two. */
const MOST_TRIANGLES = 100_000;

const NOT_DRAWN: SceneInstance = {
  kind: 'object',
  shape: '(not drawn)',
  home: 0,
  origin: [0, 0, 0],
  cylinders: [],
  spheres: [],
};

/** A place in the game is drawn whole: the user chose its landblocks, and may drive to any of them. */
export function sceneryOf(
  core: Core,
  world: LoadedWorld,
  { a, place }: Pick<Doc, 'a' | 'place'>,
  frame: number,
): Scenery {
  const scenery = unwrap<Scenery>(core.scenery(world, a.rules, frame, place ? Infinity : MOST_TRIANGLES));
  return { ...scenery, instances: scenery.instances.map((instance) => instance ?? NOT_DRAWN) };
}

export function faceCorners(faces: Faces, face: number): Vec3[] {
  const first = face === 0 ? 0 : faces.ends[face - 1];
  return Array.from({ length: faces.ends[face] - first }, (_, corner) => pointAt(faces.corners, first + corner));
}
