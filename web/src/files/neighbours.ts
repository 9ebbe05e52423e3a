// Which landblocks a mover is near.
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { isInterior, LAND_CELL_SIZE, LANDBLOCK_SIZE, pointAt, type Vec3 } from '../engine/values.ts';

const LAST_BLOCK = 0xfe;
const REACH = LAND_CELL_SIZE;

/** `point` is in the frame of the landblock of the cell `frame`. */
export function landblocksNear([x, y]: Vec3, frame: number): number[] {
  const span = (metres: number, block: number): number[] =>
    [...new Set([metres - REACH, metres + REACH].map((edge) => block + Math.floor(edge / LANDBLOCK_SIZE)))].filter(
      (index) => index >= 0 && index <= LAST_BLOCK,
    );
  return span(x, frame >>> 24).flatMap((east) => span(y, (frame >>> 16) & 0xff).map((north) => east * 256 + north));
}

/** Only rows outdoors count: a dungeon's coordinates say nothing of the map. */
export function landblocksAlong(comparison: Comparison): number[] {
  const near = new Set<number>();
  for (const [, { track }] of placedSides(comparison)) {
    let last: Vec3 = [Infinity, Infinity, 0];
    for (let row = 0; row < track.rows; row++) {
      const point = pointAt(track.path, row);
      const hasMoved = Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) > 1;
      if (hasMoved && !isInterior(track.cells[row])) {
        last = point;
        for (const id of landblocksNear(point, comparison.frame)) {
          near.add(id);
        }
      }
    }
  }
  return [...near];
}
