// Where a new piece goes: across the route and facing the mover, so that it changes the run at once.
import type { Piece } from '../engine/editing.ts';
import type { Scenery } from '../engine/scenery.ts';
import type { Vec3 } from '../engine/values.ts';
import { cellText } from '../ui/format.ts';
import { add, boxAround, boxesMeet, clamp, scale } from '../ui/vectors.ts';
import { groundAt } from './ground.ts';
import { axesOf, footingOf, footprintOf, IN_LANDBLOCK, type PlacedPiece, piecesOf, sizeOf } from './pieces.ts';
import { headingOf, moves } from './route.ts';
import { COARSE, tidy } from './snapping.ts';
import type { Scene } from './start.ts';

/** Metres left between the start and a new piece. */
const RUN_UP = 2;
const LAND_CELL = 24;
const FIRST_INTERIOR = 0x0100;

/** Metres ahead and to the left of the first choice, nearest first. Ahead is preferred, to stay on the route. */
function candidateShifts(): Vec3[] {
  const shifts = Array.from({ length: 13 * 13 }, (_, n): Vec3 => [Math.floor(n / 13) / 2, (n % 13) - 6, 0]);
  const cost = ([ahead, left]: Vec3): number => ahead + 1.5 * Math.abs(left) - 0.1 * Math.sign(left);
  return shifts.sort((one, other) => cost(one) - cost(other));
}

/** A building is met only through the land cell that holds its middle, so all of it is kept inside that cell. */
function insideOneLandCell(piece: PlacedPiece, frame: number): PlacedPiece {
  const { low, high } = boxAround(footprintOf(piece, frame));
  const inside = (axis: 0 | 1): number => {
    const edge = Math.floor(piece.position[axis] / LAND_CELL) * LAND_CELL;
    const reach = (high[axis] - low[axis]) / 2 + 0.5;
    return COARSE.length(clamp(piece.position[axis], edge + reach, edge + LAND_CELL - reach));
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

/** On a slope it stands on the lowest ground under it, and is made taller by as much as that hides. */
function grounded(piece: PlacedPiece, scene: Scene): PlacedPiece {
  const base = footingOf(piece, scene);
  const hidden = piece.kind === 'doorway' ? 0 : groundAt(scene.scenery, piece.position, true).height - base;
  const [x, y] = piece.position;
  return { ...piece, position: [x, y, tidy(base)], height: COARSE.length(piece.height + Math.max(0, hidden)) };
}

/** `usual` at the first clear spot. */
export function newPiece(usual: Piece, scene: Scene): PlacedPiece {
  const { start, inputs } = scene.doc.scenario;
  const others = piecesOf(scene.doc.world);
  const landblock = scene.frame >>> 16;
  const turn = COARSE.angle(headingOf(inputs.find(moves) ?? { ticks: 0 }));
  const axes = axesOf({ ...usual, turn });

  const candidates = candidateShifts().map(([ahead, left]): PlacedPiece => {
    const offset = add(scale(axes.length, RUN_UP + sizeOf(usual, 'length') / 2 + ahead), scale(axes.width, left));
    const [x, y] = add(start.position, offset).map((value) => COARSE.length(clamp(value, ...IN_LANDBLOCK)));
    const piece: PlacedPiece = { ...usual, index: others.length, landblock, turn, position: [x, y, start.position[2]] };
    return usual.kind === 'doorway' ? insideOneLandCell(piece, scene.frame) : piece;
  });
  const piece = grounded(candidates.find((one) => isClear(one, others, scene)) ?? candidates[0], scene);
  return usual.kind === 'doorway' ? { ...piece, cell: freeCells(scene.scenery, landblock) } : piece;
}
