// What the stage's meshes are all built with.
import { BufferGeometry, Float32BufferAttribute } from 'three';

/** Each attribute is given as all its numbers, and how many of them a vertex has. */
export function geometryWith(attributes: Record<string, [numbers: number[], size: number]>): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, [numbers, size]] of Object.entries(attributes)) {
    geometry.setAttribute(name, new Float32BufferAttribute(numbers, size));
  }
  return geometry;
}

/** The indices of a convex polygon's corners, three for each triangle. */
export function fanOf(corners: readonly unknown[]): number[] {
  return corners.slice(2).flatMap((_, at) => [0, at + 1, at + 2]);
}
