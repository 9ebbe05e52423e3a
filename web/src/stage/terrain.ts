import { type Faces, faceCorners } from '../engine/scenery.ts';
import { LAND_CELL_SIZE, pointAt, type Vec3 } from '../engine/values.ts';
import { centroid, cross, dot, subtract } from '../ui/vectors.ts';

const squareOf = (point: Vec3): string =>
  `${Math.floor(point[0] / LAND_CELL_SIZE)} ${Math.floor(point[1] / LAND_CELL_SIZE)}`;

function isOver(corners: Vec3[], point: Vec3): boolean {
  return corners.every(
    (corner, index) => cross(subtract(corners[(index + 1) % 3], corner), subtract(point, corner))[2] >= 0,
  );
}

/** Finds the drawn ground under a point, for placing the camera. */
export class Terrain {
  readonly #faces: Faces;
  readonly #facesBySquare = new Map<string, number[]>();

  constructor(faces: Faces) {
    this.#faces = faces;
    faces.instances.forEach((instance, face) => {
      if (instance < 0) {
        const square = squareOf(centroid(faceCorners(faces, face)));
        this.#facesBySquare.set(square, [...(this.#facesBySquare.get(square) ?? []), face]);
      }
    });
  }

  under(point: Vec3): { height: number; normal: Vec3 } | undefined {
    const face = this.#facesBySquare.get(squareOf(point))?.find((one) => isOver(faceCorners(this.#faces, one), point));
    if (face === undefined) {
      return undefined;
    }
    const normal = pointAt(this.#faces.normals, face);
    const [corner] = faceCorners(this.#faces, face);
    return { height: point[2] - dot(normal, subtract(point, corner)) / normal[2], normal };
  }
}
