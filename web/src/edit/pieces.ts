// A document's pieces, which live in the text of its world.
import type { Doc } from '../engine/document.ts';
import {
  doorFor,
  doorWidths,
  type EditLimits,
  editLimits,
  type Piece,
  type PieceKind,
  type Range,
} from '../engine/editing.ts';
import type { Engine } from '../engine/engine.ts';
import { LANDBLOCK_SIZE, toScene, type Vec3 } from '../engine/values.ts';
import type { Pick as Picked } from '../state/stage_state.ts';
import { capitalised } from '../ui/format.ts';
import type { Ground } from '../ui/ground.ts';
import { tidy } from '../ui/quantities.ts';
import { add, clamp, dot, length, radians, scale, subtract } from '../ui/vectors.ts';
import { pointOf, type Spot, spotAt, withCrowd } from './bodies.ts';
import { groundAt } from './ground.ts';
import { LENGTH_STEP } from './snapping.ts';
import { type Scene, withStart } from './start.ts';

/** As much of a world file as the editor reads. */
interface WorldFile {
  landblocks: { id: string; pieces?: Piece[] }[];
}

export interface PlacedPiece extends Piece {
  /** Its place among all the world's pieces. */
  index: number;
  landblock: number;
}

export type Dimension = 'length' | 'width' | 'height';

export const IN_LANDBLOCK: Range = [0, LANDBLOCK_SIZE - LENGTH_STEP];
/** Metres, to allow for the core's single precision. */
const ROUNDING = 0.01;

export function piecesOf(world: string): PlacedPiece[] {
  const { landblocks }: WorldFile = JSON.parse(world);
  return landblocks
    .flatMap(({ id, pieces = [] }) => pieces.map((piece) => ({ ...piece, landblock: Number(id) })))
    .map((piece, index) => ({ ...piece, index }));
}

/** The two cells of each doorway among the pieces. */
export function doorwayCells(pieces: PlacedPiece[]): number[] {
  return pieces.flatMap(({ cell, landblock }) =>
    cell ? [0, 1].map((next) => landblock * 0x10000 + Number(cell) + next) : [],
  );
}

/**
 * A door goes with its doorway, and is fitted to it again. Any other body or teleport stays where it is, and takes the
 * cell that now holds it if that or its old one is among `cells`.
 */
function withBodiesRehoused(scene: Scene, before: PlacedPiece[], cells: number[]): Doc {
  const { engine, doc, frame } = scene;
  const rehoused = (spot: Spot): Spot => {
    const held = spotAt(scene, pointOf(spot, frame), Number(spot.cell));
    return [spot, held].some(({ cell }) => cells.includes(Number(cell))) ? held : spot;
  };
  const bodies = doc.scenario.bodies?.map((body) => {
    const cell = Number(body.start.cell);
    const isItsDoorway = (piece: PlacedPiece): boolean =>
      doorwayCells([piece])[0] === cell &&
      length(subtract(pointOn(piece, frame, [-1, 0, 0]), pointOf(body.start, frame))) < LENGTH_STEP;
    const isDoor = body.kind === 'fixture' && before.some(isItsDoorway);
    const portal = isDoor
      ? engine
          .scenery(doc, frame)
          .cells.find(({ id }) => id === cell)
          ?.portals.findIndex(({ to }) => to === 0)
      : undefined;
    if (portal === undefined) {
      return { ...body, start: { ...body.start, ...rehoused(body.start) } };
    }
    const { start, shape } = doorFor(engine, doc, cell, portal);
    return { ...body, start, shape };
  });
  const events = doc.scenario.events?.map((event) =>
    event.teleport ? { ...event, teleport: rehoused(event.teleport) } : event,
  );
  return withCrowd(doc, { bodies, events });
}

/** The start stays where it is. If a doorway leaves it or comes to cover it, it takes the cell that now holds it. */
export function withPieces(scene: Scene, pieces: PlacedPiece[]): Doc {
  const world: WorldFile = JSON.parse(scene.doc.world);
  for (const block of world.landblocks) {
    const own = pieces.filter(({ landblock }) => landblock === Number(block.id));
    block.pieces = own.length > 0 ? own.map(({ index: _index, landblock: _landblock, ...piece }) => piece) : undefined;
  }
  const doc = { ...scene.doc, world: JSON.stringify(world) };
  const doorways = (all: PlacedPiece[]): PlacedPiece[] => all.filter(({ kind }) => kind === 'doorway');
  const [before, after] = [doorways(piecesOf(scene.doc.world)), doorways(pieces)];
  if (JSON.stringify(before) === JSON.stringify(after)) {
    return doc;
  }
  const moved = withStart({ ...scene, doc }, doc.scenario.start.position);
  const cells = [scene.frame, Number(moved.scenario.start.cell)];
  const changed = doorwayCells([...before, ...after]);
  return withBodiesRehoused(
    { ...scene, doc: changed.some((cell) => cells.includes(cell)) ? moved : doc },
    before,
    changed,
  );
}

export function withPiece(scene: Scene, piece: PlacedPiece): Doc {
  return withPieces(scene, piecesOf(scene.doc.world).with(piece.index, piece));
}

export function withoutPiece(scene: Scene, index: number): Doc {
  return withPieces(scene, piecesOf(scene.doc.world).toSpliced(index, 1));
}

export const pieceTitle = ({ kind, index }: PlacedPiece): string => `${capitalised(kind)} ${index + 1}`;

export function dimensionsOf(piece: Piece): Dimension[] {
  return piece.length === undefined ? ['width', 'height'] : ['length', 'width', 'height'];
}

export function sizeOf(piece: Piece, dimension: Dimension): number {
  return piece[dimension] ?? piece.width;
}

/** The usual piece of a kind, and the range of its sizes. */
export function limitsOf(engine: Engine, kind: PieceKind): EditLimits['pieces'][number] {
  return editLimits(engine).pieces.filter(({ usual }) => usual.kind === kind)[0];
}

/** The way that each of its dimensions runs. */
export function axesOf({ turn = 0 }: Piece): Record<Dimension, Vec3> {
  const [cos, sin] = [Math.cos(radians(turn)), Math.sin(radians(turn))];
  return { length: [cos, sin, 0], width: [-sin, cos, 0], height: [0, 0, 1] };
}

/** A point of the piece, in the scene. `along` and `across` are −1 and 1 at its sides, and `up` is 0 to 1. */
export function pointOn(piece: PlacedPiece, frame: number, [along, across, up]: Vec3): Vec3 {
  const axes = axesOf(piece);
  const middle = toScene({ cell: piece.landblock << 16, origin: piece.position }, frame);
  const offsets = [
    scale(axes.length, (along * sizeOf(piece, 'length')) / 2),
    scale(axes.width, (across * piece.width) / 2),
    scale(axes.height, up * piece.height),
  ];
  return offsets.reduce(add, middle);
}

export function footprintOf(piece: PlacedPiece, frame: number): Vec3[] {
  const corners: Vec3[] = [
    [-1, -1, 0],
    [1, -1, 0],
    [1, 1, 0],
    [-1, 1, 0],
  ];
  return corners.map((corner) => pointOn(piece, frame, corner));
}

/** The piece that a clicked surface belongs to: it stands where that surface's instance does, and holds the point. */
export function pieceAt({ doc, scenery, frame }: Scene, { instance, point }: Picked): PlacedPiece | undefined {
  const origin = scenery.instances[instance]?.origin;
  return piecesOf(doc.world).find((piece) => {
    const [base, axes] = [pointOn(piece, frame, [0, 0, 0]), axesOf(piece)];
    const offset = subtract(point, base);
    const spans = (axis: Dimension): boolean => Math.abs(dot(offset, axes[axis])) < sizeOf(piece, axis) / 2 + ROUNDING;
    const holds = spans('length') && spans('width') && offset[2] < piece.height + ROUNDING;
    return origin !== undefined && length(subtract(origin, base)) < ROUNDING && holds;
  });
}

/** The ground under a point of the piece. A doorway stands on the terrain, and never on its own floor. */
export function groundUnder(piece: Piece, { scenery }: Scene, point: Vec3): Ground {
  return groundAt(scenery, point, piece.kind === 'doorway' ? 'building' : 'solid');
}

/**
 * The height at which it meets the ground. A solid stands on the lowest ground under it, so that on a slope it is sunk
 * and does not float. A doorway is level with the ground at its door, so that a mover can walk in.
 */
export function footingOf(piece: PlacedPiece, scene: Scene): number {
  const points = piece.kind === 'doorway' ? [pointOn(piece, scene.frame, [-1, 0, 0])] : footprintOf(piece, scene.frame);
  return Math.min(...points.map((point) => groundUnder(piece, scene, point).height));
}

function inLandblock([x, y, z]: Vec3): Vec3 {
  return [tidy(clamp(x, ...IN_LANDBLOCK)), tidy(clamp(y, ...IN_LANDBLOCK)), tidy(z)];
}

/** Moved or turned, and as high above the ground as it was. */
function shifted(piece: PlacedPiece, scene: Scene, change: Partial<Piece>): PlacedPiece {
  const level = { ...piece, ...change };
  const rise = footingOf(level, scene) - footingOf(piece, scene);
  return { ...level, position: inLandblock(add(level.position, [0, 0, rise])) };
}

export function movedTo(piece: PlacedPiece, scene: Scene, x: number, y: number): PlacedPiece {
  return shifted(piece, scene, { position: inLandblock([x, y, piece.position[2]]) });
}

export function turnedTo(piece: PlacedPiece, scene: Scene, turn: number): PlacedPiece {
  return shifted(piece, scene, { turn });
}

/** The near side stays where it is, except on a pillar, which grows about its middle. */
export function resized(engine: Engine, piece: PlacedPiece, dimension: Dimension, wanted: number): PlacedPiece {
  const size = clamp(wanted, ...limitsOf(engine, piece.kind).size);
  const shift = dimension === 'height' || piece.kind === 'pillar' ? 0 : (size - sizeOf(piece, dimension)) / 2;
  const position = inLandblock(add(piece.position, scale(axesOf(piece)[dimension], shift)));
  const changed = { ...piece, [dimension]: size, position };
  return piece.door === undefined
    ? changed
    : { ...changed, door: clamp(piece.door, ...doorWidths(engine, changed.width)) };
}
