// A document's pieces, which live in the text of its world.
import type { Doc } from '../engine/document.ts';
import { doorWidths, editLimits, type Piece, type PieceKind, type Range } from '../engine/editing.ts';
import type { Engine } from '../engine/engine.ts';
import { toScene, type Vec3 } from '../engine/values.ts';
import { add, clamp, radians, scale } from '../ui/vectors.ts';
import { groundAt } from './ground.ts';
import { LENGTH_STEP, tidy } from './snapping.ts';
import type { Scene } from './start.ts';

/** As much of a world file as the editor reads. */
interface WorldFile {
  landblocks: { id: string; pieces?: Piece[] }[];
}

export interface PlacedPiece extends Piece {
  /** Its place among all the world's pieces. The core names its shape by this, counting from 1. */
  index: number;
  landblock: number;
}

export type Dimension = 'length' | 'width' | 'height';

export const IN_LANDBLOCK: Range = [0, 192 - LENGTH_STEP];

export function piecesOf(world: string): PlacedPiece[] {
  const { landblocks }: WorldFile = JSON.parse(world);
  return landblocks
    .flatMap(({ id, pieces = [] }) => pieces.map((piece) => ({ ...piece, landblock: Number(id) })))
    .map((piece, index) => ({ ...piece, index }));
}

export function withPieces(doc: Doc, pieces: PlacedPiece[]): Doc {
  const world: WorldFile = JSON.parse(doc.world);
  for (const block of world.landblocks) {
    const own = pieces.filter(({ landblock }) => landblock === Number(block.id));
    block.pieces = own.length > 0 ? own.map(({ index: _index, landblock: _landblock, ...piece }) => piece) : undefined;
  }
  return { ...doc, world: JSON.stringify(world) };
}

export function withPiece(doc: Doc, piece: PlacedPiece): Doc {
  return withPieces(doc, piecesOf(doc.world).with(piece.index, piece));
}

export function withoutPiece(doc: Doc, { index }: PlacedPiece): Doc {
  return withPieces(doc, piecesOf(doc.world).toSpliced(index, 1));
}

export const kindTitle = (kind: PieceKind): string => kind[0].toUpperCase() + kind.slice(1);
export const pieceTitle = ({ kind, index }: PlacedPiece): string => `${kindTitle(kind)} ${index + 1}`;

/** The index of the piece that a shape was built from, if any. */
export function pieceIndexOfShape(shape: string): number | undefined {
  const match = /^(?:ramp|stairs|wall|ledge|pillar|doorway) (\d+)/.exec(shape);
  return match ? Number(match[1]) - 1 : undefined;
}

export function dimensionsOf(piece: Piece): Dimension[] {
  return piece.length === undefined ? ['width', 'height'] : ['length', 'width', 'height'];
}

export function sizeOf(piece: Piece, dimension: Dimension): number {
  return piece[dimension] ?? piece.width;
}

export function sizeRange(engine: Engine, { kind }: Piece): Range {
  return editLimits(engine).pieces.find(({ usual }) => usual.kind === kind)?.size ?? [0, 0];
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

/** The lowest ground under it, so that on a slope it is sunk and does not float. */
export function footingOf(piece: PlacedPiece, { scenery, frame }: Scene): number {
  return Math.min(...footprintOf(piece, frame).map((corner) => groundAt(scenery, corner, true).height));
}

function inLandblock([x, y, z]: Vec3): Vec3 {
  return [tidy(clamp(x, ...IN_LANDBLOCK)), tidy(clamp(y, ...IN_LANDBLOCK)), tidy(z)];
}

/** Moved over the ground, and as high above it as it was. */
export function movedTo(piece: PlacedPiece, scene: Scene, x: number, y: number): PlacedPiece {
  const level = { ...piece, position: inLandblock([x, y, piece.position[2]]) };
  const rise = footingOf(level, scene) - footingOf(piece, scene);
  return { ...piece, position: inLandblock(add(level.position, [0, 0, rise])) };
}

/** The near side stays where it is, except on a pillar, which grows about its middle. */
export function resized(engine: Engine, piece: PlacedPiece, dimension: Dimension, wanted: number): PlacedPiece {
  const size = clamp(wanted, ...sizeRange(engine, piece));
  const shift = dimension === 'height' || piece.kind === 'pillar' ? 0 : (size - sizeOf(piece, dimension)) / 2;
  const position = inLandblock(add(piece.position, scale(axesOf(piece)[dimension], shift)));
  const changed = { ...piece, [dimension]: size, position };
  return piece.door === undefined
    ? changed
    : { ...changed, door: clamp(piece.door, ...doorWidths(engine, changed.width)) };
}
