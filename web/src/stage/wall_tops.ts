// The solid tops of walls that the cut passes through.
import { ShapeUtils, Vector2 } from 'three';
import type { Vec3 } from '../engine/values.ts';
import { cross, length, subtract } from '../ui/vectors.ts';

export type Segment = [from: Vec3, to: Vec3];

const JOIN_METRES = 0.01;
/** Joining is quadratic, and so many edges are a whole dungeon, whose rooms have no outer walls. */
const MOST_SEGMENTS = 600;

const flat = (loop: Vec3[]): Vector2[] => loop.map(([x, y]) => new Vector2(x, y));

/** The closed loops that the segments make. Those that lead nowhere are dropped. */
function closedLoops(segments: Segment[]): Vec3[][] {
  const meets = (one: Vec3, other: Vec3): boolean => length(subtract(one, other)) < JOIN_METRES;
  const left = [...segments];
  const loops: Vec3[][] = [];
  for (let first = left.pop(); first; first = left.pop()) {
    const loop = [...first];
    const follows = ([from]: Segment): boolean =>
      !meets(loop[0], loop[loop.length - 1]) && meets(from, loop[loop.length - 1]);
    for (let next = left.findIndex(follows); next >= 0; next = left.findIndex(follows)) {
      loop.push(left.splice(next, 1)[0][1]);
    }
    if (loop.length > 3 && meets(loop[0], loop[loop.length - 1])) {
      loops.push(loop.slice(1));
    }
  }
  return loops;
}

/** By the even-odd rule, seen from above. */
function encloses(loop: Vec3[], point: Vec3): boolean {
  const crossings = loop.filter((from, index) => {
    const to = loop[(index + 1) % loop.length];
    const rises = to[1] > point[1];
    return from[1] > point[1] !== rises && cross(subtract(to, from), subtract(point, from))[2] > 0 === rises;
  });
  return crossings.length % 2 === 1;
}

/**
 * Triangles for what the level segments enclose, each of which has the solid on its left. A building whose rooms are
 * not all there would be roofed over, so no top may cover any of the points in `rooms`.
 */
export function wallTops(segments: Segment[], rooms: Vec3[]): Vec3[][] {
  const loops = segments.length > MOST_SEGMENTS ? [] : closedLoops(segments);
  const hollows = loops.filter((loop) => ShapeUtils.isClockWise(flat(loop)));
  return loops
    .filter((loop) => !hollows.includes(loop))
    .flatMap((solid) => {
      const holes = hollows.filter((hollow) => encloses(solid, hollow[0]));
      const corners = [solid, ...holes].flat();
      const triangles = ShapeUtils.triangulateShape(flat(solid), holes.map(flat)).map((face) =>
        face.map((corner) => corners[corner]),
      );
      return triangles.some((triangle) => rooms.some((room) => encloses(triangle, room))) ? [] : triangles;
    });
}
