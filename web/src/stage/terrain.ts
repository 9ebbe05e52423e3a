import { type Faces, faceCorners } from '../engine/scenery.ts';
import { LAND_CELL_SIZE, type Vec3 } from '../engine/values.ts';
import { type Ground, groundOn } from '../ui/ground.ts';
import { centroid } from '../ui/vectors.ts';

const squareOf = (point: Vec3): string =>
  `${Math.floor(point[0] / LAND_CELL_SIZE)} ${Math.floor(point[1] / LAND_CELL_SIZE)}`;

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

  under(point: Vec3): Ground | undefined {
    const near = this.#facesBySquare.get(squareOf(point)) ?? [];
    return near.map((face) => groundOn(this.#faces, face, point)).find(Boolean);
  }
}
