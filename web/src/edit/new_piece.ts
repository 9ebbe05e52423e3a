// Where a new piece goes: across the route and facing the mover, so that it changes the run at once.
import type { Piece } from '../engine/editing.ts';
import type { Scenery } from '../engine/scenery.ts';
import { FIRST_INTERIOR, LAND_CELL_SIZE, LANDBLOCK_SIZE, type Vec3 } from '../engine/values.ts';
import { cellText } from '../ui/format.ts';
import { tidy } from '../ui/quantities.ts';
import { add, boxAround, boxesMeet, clamp, dot, levelLength, scale, subtract } from '../ui/vectors.ts';
import { firstDirection } from './keyed_route.ts';
import {
  axesOf,
  footingOf,
  footprintOf,
  groundUnder,
  IN_LANDBLOCK,
  type PlacedPiece,
  piecesOf,
  pointOn,
  sizeOf,
} from './pieces.ts';
import { COARSE, wrapDegrees } from './snapping.ts';
import type { Scene } from './start.ts';

/** Metres left between the start and a new piece. */
const RUN_UP = 2;
const MOST_LAND_CELLS_TRIED = 9;
const LAND_CELLS_A_SIDE = LANDBLOCK_SIZE / LAND_CELL_SIZE;

/** Metres ahead and to the left of the first choice. */
const SHIFTS = Array.from({ length: 13 * 13 }, (_, n) => [Math.floor(n / 13) / 2, (n % 13) - 6]);

/** How poor a spot is. Straight ahead is best, since that stays on the route, and behind is worst. */
function costOf(ahead: number, left: number): number {
  return Math.max(ahead, -3 * ahead) + 1.5 * Math.abs(left) - 0.1 * Math.sign(Math.round(left));
}

/** A land cell holds one building. These are the south-west corners of those that have none, nearest to `to` first. */
function freeLandCells({ scenery, frame }: Scene, to: Vec3): Vec3[] {
  const cornerOf = ([x, y]: Vec3): string => [x, y].map((metres) => metres - (metres % LAND_CELL_SIZE)).join();
  const buildings = scenery.instances.filter(({ kind, home }) => kind === 'building' && home >>> 16 === frame >>> 16);
  const taken = new Set(buildings.map(({ origin }) => cornerOf(origin)));
  const distance = (corner: Vec3): number =>
    levelLength(subtract(add(corner, [LAND_CELL_SIZE / 2, LAND_CELL_SIZE / 2, 0]), to));
  return Array.from(
    { length: LAND_CELLS_A_SIDE ** 2 },
    (_, n): Vec3 => scale([Math.floor(n / LAND_CELLS_A_SIDE), n % LAND_CELLS_A_SIDE, 0], LAND_CELL_SIZE),
  )
    .filter((corner) => !taken.has(cornerOf(corner)))
    .sort((one, other) => distance(one) - distance(other));
}

/** A building is met only through the land cell that holds its middle, so all of it is kept inside that cell. */
function insideLandCell(piece: PlacedPiece, corner: Vec3, frame: number): PlacedPiece {
  const { low, high } = boxAround(footprintOf(piece, frame));
  const inside = (axis: 0 | 1): number => {
    const margin = (high[axis] - low[axis]) / 2 + 0.5;
    return COARSE.length(clamp(piece.position[axis], corner[axis] + margin, corner[axis] + LAND_CELL_SIZE - margin));
  };
  return { ...piece, position: [inside(0), inside(1), piece.position[2]] };
}

function freeCells({ cells }: Scenery, landblock: number): string {
  const taken = new Set(cells.filter(({ id }) => id >>> 16 === landblock).map(({ id }) => id & 0xffff));
  let index = FIRST_INTERIOR;
  while (taken.has(index) || taken.has(index + 1)) {
    index++;
  }
  return `0x${cellText(index)}`;
}

function isClear(piece: PlacedPiece, others: PlacedPiece[], { doc, frame }: Scene): boolean {
  const flat = (points: Vec3[]): Vec3[] => points.map(([x, y]) => [x, y, 0]);
  const box = boxAround(flat(footprintOf(piece, frame)), 0.1);
  const taken = [flat([doc.scenario.start.position]), ...others.map((other) => flat(footprintOf(other, frame)))];
  return taken.every((points, index) => !boxesMeet(box, boxAround(points, index === 0 ? 0.5 : 0)));
}

/** On a slope it is made taller by as much as the ground hides: a solid at its middle, and a doorway at its back. */
function grounded(piece: PlacedPiece, scene: Scene): PlacedPiece {
  const base = footingOf(piece, scene);
  const hidden =
    groundUnder(piece, scene, pointOn(piece, scene.frame, [piece.kind === 'doorway' ? 1 : 0, 0, 0])).height - base;
  const [x, y] = piece.position;
  return { ...piece, position: [x, y, tidy(base)], height: COARSE.length(piece.height + Math.max(0, hidden)) };
}

/** `usual` at the best clear spot. Throws if a doorway has nowhere to go. */
export function newPiece(usual: Piece, scene: Scene): PlacedPiece {
  const { start } = scene.doc.scenario;
  const others = piecesOf(scene.doc.world);
  const landblock = scene.frame >>> 16;
  const turn = wrapDegrees(COARSE.angle(firstDirection(scene)));
  const axes = axesOf({ ...usual, turn });

  const first = add(start.position, scale(axes.length, RUN_UP + sizeOf(usual, 'length') / 2));
  const candidates = SHIFTS.map(([ahead, left]): PlacedPiece => {
    const at = add(first, add(scale(axes.length, ahead), scale(axes.width, left)));
    const [x, y] = at.map((value) => COARSE.length(clamp(value, ...IN_LANDBLOCK)));
    return { ...usual, index: others.length, landblock, turn, position: [x, y, start.position[2]] };
  });
  const cost = ({ position }: PlacedPiece): number =>
    costOf(dot(subtract(position, first), axes.length), dot(subtract(position, first), axes.width));
  const best = (spots: PlacedPiece[]): PlacedPiece => {
    const sorted = spots.toSorted((one, other) => cost(one) - cost(other));
    return grounded(sorted.find((one) => isClear(one, others, scene)) ?? sorted[0], scene);
  };
  if (usual.kind !== 'doorway') {
    return best(candidates);
  }
  const corners = freeLandCells(scene, first).slice(0, MOST_LAND_CELLS_TRIED);
  if (corners.length === 0) {
    throw new Error('There is no room for a doorway: every land cell of this landblock has a building already.');
  }
  const spots = corners.flatMap((corner) => candidates.map((piece) => insideLandCell(piece, corner, scene.frame)));
  return { ...best(spots), cell: freeCells(scene.scenery, landblock) };
}
