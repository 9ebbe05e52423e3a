// A world as it is drawn. Everything here is in the scene's frame. wasm/scenery.cpp explains the fields.
import type { Doc } from './document.ts';
import { type Core, type Given, type LoadedWorld, unwrap } from './module.ts';
import { pointAt, type Vec3 } from './values.ts';

export type Scenery = Given<Core['scenery']>;
export type Faces = Scenery['faces'];
export type SceneInstance = Scenery['instances'][number];
export type SceneCell = Scenery['cells'][number];

/** Meshing this many holds the page up for a second or two. */
const MOST_TRIANGLES = 100_000;

/** A place in the game is drawn whole: the user chose its landblocks, and may drive to any of them. */
export function sceneryOf(
  core: Core,
  world: LoadedWorld,
  { a, place }: Pick<Doc, 'a' | 'place'>,
  frame: number,
): Scenery {
  return unwrap(core.scenery(world, a.rules, frame, place ? Infinity : MOST_TRIANGLES));
}

export function faceCorners(faces: Faces, face: number): Vec3[] {
  const first = face === 0 ? 0 : faces.ends[face - 1];
  return Array.from({ length: faces.ends[face] - first }, (_, corner) => pointAt(faces.corners, first + corner));
}
