// The scenery as one triangle mesh and one set of crease edges.
import type { BufferGeometry } from 'three';
import { faceCorners, type Scenery } from '../engine/scenery.ts';
import { type Cylinder, isInterior, pointAt, type Sphere, type Surface, type Vec3 } from '../engine/values.ts';
import { cellShapes } from '../ui/cell_shapes.ts';
import { add, cross, dot, mix, raised, scale, subtract, UP, unit } from '../ui/vectors.ts';
import { levelDirection } from './framing.ts';
import { fanOf, geometryWith } from './geometry.ts';

/** What a surface belongs to. The shaders have the same numbers. */
export const KIND = { terrain: 0, building: 1, object: 2, room: 3 };
const NO_TINT = -1;
const WATER_TINT = -2;
const ROUND_SEGMENTS = 32;
/** Looking beyond each edge is quadratic. In a plane of more facets than this, only a shared edge is no crease. */
const MOST_SEARCHED = 300;

interface Style extends Surface {
  kind: number;
  tint: number;
  /** It loses what is above the cut. */
  cut: boolean;
}

class Mesher {
  readonly surfaces: Style[] = [];
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #styles: number[] = [];
  readonly #names: number[] = [];

  addVertex(point: Vec3, normal: Vec3, style: Style): void {
    this.surfaces.push(style);
    this.#positions.push(...point);
    this.#normals.push(...normal);
    this.#styles.push(style.kind, style.tint, Number(style.cut));
    this.#names.push(...surfaceName(style));
  }

  addFan(corners: Vec3[], normalAt: (corner: number) => Vec3, style: Style): void {
    for (const corner of fanOf(corners)) {
      this.addVertex(corners[corner], normalAt(corner), style);
    }
  }

  geometry(): BufferGeometry {
    return geometryWith({
      position: [this.#positions, 3],
      normal: [this.#normals, 3],
      style: [this.#styles, 3],
      name: [this.#names, 3],
    });
  }
}

/** Three numbers that name a surface, each small enough for a float. */
export function surfaceName({ cell, instance, part }: Surface): Vec3 {
  return instance < 0 ? [-1 - (cell >>> 16), cell & 0xffff, part] : [instance, 0, part];
}

const around = (segment: number): Vec3 => levelDirection((2 * Math.PI * segment) / ROUND_SEGMENTS);

function addCylinder(mesh: Mesher, edges: Mesher, { base, radius, height }: Cylinder, style: Style): void {
  const rim = (segment: number, z: number): Vec3 => raised(add(base, scale(around(segment), radius)), z);
  const segments = Array.from({ length: ROUND_SEGMENTS }, (_, segment) => segment);
  for (const at of segments) {
    const side = [rim(at, height), rim(at, 0), rim(at + 1, 0), rim(at + 1, height)];
    mesh.addFan(side, (corner) => around(corner < 2 ? at : at + 1), style);
    for (const corner of [0, 3, 1, 2]) {
      edges.addVertex(side[corner], UP, style);
    }
  }
  mesh.addFan(
    segments.map((at) => rim(at, height)),
    () => UP,
    style,
  );
}

function addSphere(mesh: Mesher, { center, radius }: Sphere, style: Style): void {
  const direction = (segment: number, ring: number): Vec3 => {
    const [up, out] = around(ring);
    return raised(scale(around(segment), out), up);
  };
  for (let ring = 0; ring < ROUND_SEGMENTS / 2; ring++) {
    for (let at = 0; at < ROUND_SEGMENTS; at++) {
      const normals = [
        direction(at, ring),
        direction(at, ring + 1),
        direction(at + 1, ring + 1),
        direction(at + 1, ring),
      ];
      mesh.addFan(
        normals.map((normal) => add(center, scale(normal, radius))),
        (corner) => normals[corner],
        style,
      );
    }
  }
}

interface Facet {
  corners: Vec3[];
  normal: Vec3;
  style: Style;
}

function holds({ corners, normal }: Facet, point: Vec3): boolean {
  return corners.every((corner, index) => {
    const along = subtract(corners[(index + 1) % corners.length], corner);
    return dot(cross(along, subtract(point, corner)), normal) >= 0;
  });
}

/** Facets that lie in one plane, within one instance or within one landblock's terrain. */
function coplanarGroups(facets: Facet[]): Facet[][] {
  const groups = new Map<string, Facet[]>();
  for (const facet of facets) {
    const tilt = facet.normal.map((part) => Math.round(part * 200));
    const level = facet.style.kind === KIND.terrain ? 0 : Math.round(dot(facet.normal, facet.corners[0]) * 20);
    const key = `${facet.style.instance} ${tilt} ${level}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(facet);
  }
  return [...groups.values()];
}

const edgeKey = (from: Vec3, to: Vec3): string => [...from, ...to].map((part) => Math.round(part * 500)).join();

/** An edge is a crease unless the same plane goes on beyond it. */
function addCreases(edges: Mesher, group: Facet[]): void {
  const sides = group.flatMap((facet) =>
    facet.corners.map((from, index) => ({ facet, from, to: facet.corners[(index + 1) % facet.corners.length] })),
  );
  const shared = new Set(sides.map(({ from, to }) => edgeKey(to, from)));
  for (const { facet, from, to } of sides.filter((side) => !shared.has(edgeKey(side.from, side.to)))) {
    const beyond = add(mix(from, to, 0.5), scale(unit(cross(subtract(to, from), facet.normal)), 0.005));
    if (
      facet.style.kind === KIND.terrain ||
      group.length > MOST_SEARCHED ||
      !group.some((other) => holds(other, beyond))
    ) {
      edges.addVertex(from, facet.normal, facet.style);
      edges.addVertex(to, facet.normal, facet.style);
    }
  }
}

export interface SurfaceGeometry {
  mesh: BufferGeometry;
  edges: BufferGeometry;
  /** For each vertex of `mesh`. */
  surfaces: Style[];
  facets: Facet[];
}

/** `isNear` says which buildings are cut open. Rooms and what stands in them always are. */
export function buildSurfaces(scenery: Scenery, isNear: (instance: number) => boolean): SurfaceGeometry {
  const { faces, instances } = scenery;
  const shapes = cellShapes(scenery);
  const styleOf = (instance: number, part: number): Style => {
    const { kind, home } = instances[instance];
    const tint = kind === 'room' ? (shapes.get(home)?.tint ?? NO_TINT) : NO_TINT;
    return {
      cell: home,
      instance,
      part,
      kind: KIND[kind],
      tint,
      cut: kind === 'building' ? isNear(instance) : isInterior(home),
    };
  };
  const facets = Array.from(faces.instances, (instance, face): Facet => {
    const part = faces.parts[face];
    const tint = faces.wet[face] ? WATER_TINT : NO_TINT;
    const terrain = { cell: faces.cells[face], instance, part, kind: KIND.terrain, tint, cut: false };
    const style = instance < 0 ? terrain : styleOf(instance, part);
    return { corners: faceCorners(faces, face), normal: pointAt(faces.normals, face), style };
  });

  const [mesh, edges] = [new Mesher(), new Mesher()];
  for (const { corners, normal, style } of facets) {
    mesh.addFan(corners, () => normal, style);
  }
  for (const group of coplanarGroups(facets)) {
    addCreases(edges, group);
  }
  for (const [instance, { cylinders, spheres }] of instances.entries()) {
    for (const [part, cylinder] of cylinders.entries()) {
      addCylinder(mesh, edges, cylinder, styleOf(instance, part));
    }
    for (const [part, sphere] of spheres.entries()) {
      addSphere(mesh, sphere, styleOf(instance, part));
    }
  }
  return { mesh: mesh.geometry(), edges: edges.geometry(), surfaces: mesh.surfaces, facets };
}
