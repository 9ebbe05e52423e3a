// Interior cells as solids with tints, for the stage and the plan.
import { faceCorners, type SceneCell, type Scenery } from '../engine/scenery.ts';
import type { Plane, Vec3 } from '../engine/values.ts';
import { cellText, landblockText } from './format.ts';
import {
  add,
  type Box,
  boxAround,
  clipPolygon,
  cross,
  heightOver,
  normalOf,
  scale,
  subtract,
  unit,
} from './vectors.ts';

export const TINT_COUNT = 4;

export interface CellShape {
  cell: SceneCell;
  tint: number;
  box: Box;
  /** The hull, closed by the box, since a hull may be open on some sides. */
  planes: Plane[];
}

/** Half the size of the box drawn for a cell that has neither walls nor portals. */
const BARE_CELL_REACH = 5;
const SHEET_REACH = 1000;

function boxPlanes({ low, high }: Box): Plane[] {
  return [
    [1, 0, 0, -low[0]],
    [0, 1, 0, -low[1]],
    [0, 0, 1, -low[2]],
    [-1, 0, 0, high[0]],
    [0, -1, 0, high[1]],
    [0, 0, -1, high[2]],
  ];
}

/** The corners of each instance's polygons. */
export function cornersByInstance({ faces, instances }: Scenery): Vec3[][] {
  const corners = instances.map((): Vec3[] => []);
  faces.instances.forEach((instance, face) => {
    corners[instance]?.push(...faceCorners(faces, face));
  });
  return corners;
}

function buildShapes(scenery: Scenery): Map<number, CellShape> {
  const corners = cornersByInstance(scenery);
  const shapes = new Map<number, CellShape>();
  for (const cell of scenery.cells) {
    const points = [...(corners[cell.walls] ?? []), ...cell.portals.flatMap((portal) => portal.outline)];
    const box = points.length > 0 ? boxAround(points, 0.01) : boxAround([cell.origin], BARE_CELL_REACH);
    const taken = cell.portals.map((portal) => shapes.get(portal.to)?.tint);
    const tint =
      [0, 1, 2].map((skip) => (shapes.size + skip) % 3).find((choice) => !taken.includes(choice)) ?? TINT_COUNT - 1;
    shapes.set(cell.id, { cell, tint, box, planes: [...cell.hull, ...boxPlanes(box)] });
  }
  return shapes;
}

const known = new WeakMap<Scenery, Map<number, CellShape>>();

/** The last four digits, after the landblock's if that is not the one of the cell `frame`. */
export function cellName(cell: number, frame: number): string {
  return (cell >>> 16 === frame >>> 16 ? '' : landblockText(cell)) + cellText(cell);
}

/** By cell id. Cells that a portal joins get different tints. */
export function cellShapes(scenery: Scenery): Map<number, CellShape> {
  const shapes = known.get(scenery) ?? buildShapes(scenery);
  known.set(scenery, shapes);
  return shapes;
}

/** The polygon in which a plane cuts the cell, or no corners if it misses. */
export function cellSection(shape: CellShape, plane: Plane): Vec3[] {
  const normal = normalOf(plane);
  const middle = subtract(shape.box.low, scale(normal, heightOver(plane, shape.box.low)));
  const across = scale(unit(cross(normal, Math.abs(normal[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0])), SHEET_REACH);
  const along = cross(normal, across);
  const sheet = [add(middle, across), add(middle, along), subtract(middle, across), subtract(middle, along)];
  return shape.planes.filter((other) => other !== plane).reduce(clipPolygon, sheet);
}

export function cellFaces(shape: CellShape): Vec3[][] {
  return shape.planes.map((plane) => cellSection(shape, plane)).filter((face) => face.length >= 3);
}
