// The plain values that cross from the core. Metres, Z up.

export type Vec3 = readonly [x: number, y: number, z: number];
export type Plane = readonly [nx: number, ny: number, nz: number, d: number];

/** A point in the frame of its cell's landblock. */
export interface Position {
  cell: number;
  origin: Vec3;
}

export interface Sphere {
  center: Vec3;
  radius: number;
}

export interface Cylinder {
  base: Vec3;
  radius: number;
  height: number;
}

/** A surface, named as the observer names it. A `part` of −1 is the whole instance. */
export interface Surface {
  cell: number;
  instance: number;
  part: number;
}

export type SideName = 'a' | 'b';

// How the world format lays out and numbers its cells.
export const LANDBLOCK_SIZE = 192;
export const LAND_CELL_SIZE = 24;
export const FIRST_INTERIOR = 0x0100;

export function isInterior(cell: number): boolean {
  return (cell & 0xffff) >= FIRST_INTERIOR;
}

/** Where a position is drawn. The scene's frame is the landblock of the cell `frame`, in which the mover starts. */
export function toScene({ cell, origin }: Position, frame: number): Vec3 {
  const east = (cell >>> 24) - (frame >>> 24);
  const north = ((cell >>> 16) & 0xff) - ((frame >>> 16) & 0xff);
  return [origin[0] + east * LANDBLOCK_SIZE, origin[1] + north * LANDBLOCK_SIZE, origin[2]];
}

/** One of the points that are packed, three numbers each, in `points`. */
export function pointAt(points: Float32Array, index: number): Vec3 {
  return [points[index * 3], points[index * 3 + 1], points[index * 3 + 2]];
}
