// What the cuts lay bare: their edges in ink, the earth under a section, and the cells' volumes.
import { BufferGeometry, Color, DoubleSide, Group, MathUtils, Mesh, ShaderMaterial } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { Plane, Vec3 } from '../engine/values.ts';
import { type CellShape, cellFaces } from '../ui/cell_shapes.ts';
import type { Palette, Token } from '../ui/palette.ts';
import {
  boxAround,
  clipPolygon,
  cross,
  dot,
  length,
  levelLength,
  mix,
  slicePolygon,
  subtract,
  UP,
} from '../ui/vectors.ts';
import { fanOf, geometryWith } from './geometry.ts';
import { KIND, type SurfaceGeometry } from './surface_geometry.ts';
import { FADE_START } from './surface_shaders.ts';
import type { Cuts } from './surfaces.ts';
import { type Segment, wallTops } from './wall_tops.ts';

const WALL_TOP_OPACITY = 0.2;
const VOLUME_OPACITY = 0.16;

const SHEET_VERTEX = /* glsl */ `
  attribute vec4 wash;
  varying vec4 vWash;
  void main() {
    vWash = wash;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

const SHEET_FRAGMENT = /* glsl */ `
  varying vec4 vWash;
  void main() { gl_FragColor = vWash; }
`;

function presence(point: Vec3, { focus }: Cuts): number {
  return 1 - MathUtils.smoothstep(levelLength(subtract(point, focus.center)) / focus.radius, FADE_START, 1);
}

/** In pieces short enough to fade smoothly, less those that have faded away. */
function visiblePieces([from, to]: Segment, cuts: Cuts): Segment[] {
  const count = Math.min(Math.ceil((16 * length(subtract(to, from))) / cuts.focus.radius), 200);
  const at = (piece: number): Vec3 => mix(from, to, piece / count);
  const pieces = Array.from({ length: count }, (_, piece): Segment => [at(piece), at(piece + 1)]);
  return pieces.filter((piece) => piece.some((end) => presence(end, cuts) > 0));
}

const belowCut = (cuts: Cuts): Plane => [0, 0, -1, cuts.height];

function cutEdges({ facets }: SurfaceGeometry, cuts: Cuts): { ground: Segment[]; walls: Segment[] } {
  const edges = { ground: [] as Segment[], walls: [] as Segment[] };
  for (const { corners, style } of facets) {
    const isGround = style.kind === KIND.terrain;
    const isCut = style.cut || (isGround && cuts.cutsTerrain);
    const level = style.cut && slicePolygon(clipPolygon(corners, cuts.section), belowCut(cuts));
    const upright = slicePolygon(isCut ? clipPolygon(corners, belowCut(cuts)) : corners, cuts.section);
    edges.walls.push(...(level ? visiblePieces(level, cuts) : []));
    edges[isGround ? 'ground' : 'walls'].push(...(upright ? visiblePieces(upright, cuts) : []));
  }
  return edges;
}

/** Where the cut meets each wall, running with the solid on its left. */
function levelEdges({ facets }: SurfaceGeometry, cuts: Cuts): Segment[] {
  return facets.flatMap(({ corners, normal, style }): Segment[] => {
    const edge = style.cut && presence(corners[0], cuts) > 0 && slicePolygon(corners, belowCut(cuts));
    return edge ? [dot(cross(subtract(edge[1], edge[0]), UP), normal) > 0 ? edge : [edge[1], edge[0]]] : [];
  });
}

export interface Exposed {
  surfaces: SurfaceGeometry;
  cuts: Cuts;
  cells: CellShape[];
  /** False indoors, where earth would hide a cellar. */
  showsEarth: boolean;
}

export class CutFaces extends Group {
  readonly #edges = new LineSegments2(
    new LineSegmentsGeometry(),
    new LineMaterial({ linewidth: 1.5, vertexColors: true, transparent: true, depthWrite: false }),
  );
  readonly #sheets = new Mesh(
    new BufferGeometry(),
    new ShaderMaterial({
      vertexShader: SHEET_VERTEX,
      fragmentShader: SHEET_FRAGMENT,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    }),
  );

  constructor() {
    super();
    this.#sheets.renderOrder = 1;
    this.#edges.renderOrder = 2;
    this.add(this.#edges, this.#sheets);
  }

  show({ surfaces, cuts, cells, showsEarth }: Exposed, palette: Palette): void {
    const { ground, walls } = cutEdges(surfaces, cuts);
    const ends = [...ground, ...walls].flat();
    const ink = new Color(palette[palette.dark ? 'muted' : 'ink']);
    const inkAt = (end: Vec3): number[] => new Color(palette.paper).lerp(ink, 0.85 * presence(end, cuts)).toArray();
    this.#edges.geometry.dispose();
    this.#edges.geometry = new LineSegmentsGeometry().setPositions(ends.flat()).setColors(ends.flatMap(inkAt));
    this.#edges.visible = ends.length > 0;

    const [positions, washes]: number[][] = [[], []];
    const wash = (corners: Vec3[], { r, g, b }: Color, opacityAt: (corner: number) => number): void => {
      for (const corner of fanOf(corners)) {
        positions.push(...corners[corner]);
        washes.push(r, g, b, opacityAt(corner) * presence(corners[corner], cuts));
      }
    };
    const earth = new Color(palette.dark ? palette.ground : palette.line);
    // The earth has a level foot, well under the action, towards which it fades.
    const { center, radius } = cuts.focus;
    const foot = Math.min(boxAround(ground.flat()).low[2], center[2] - radius / 2) - 1;
    for (const [from, to] of showsEarth ? ground : []) {
      const corners: Vec3[] = [from, to, [to[0], to[1], foot], [from[0], from[1], foot]];
      wash(corners, earth, (corner) => (corner < 2 ? (palette.dark ? 0.6 : 1) : 0.15));
    }
    const rooms = cells.map(({ box }) => mix(box.low, box.high, 0.5));
    for (const top of wallTops(levelEdges(surfaces, cuts), rooms)) {
      wash(clipPolygon(top, cuts.section), ink, () => WALL_TOP_OPACITY);
    }
    for (const shape of cells) {
      const tint = new Color(palette[`cell-${shape.tint}` as Token]);
      for (const face of cellFaces(shape)) {
        wash(clipPolygon(clipPolygon(face, belowCut(cuts)), cuts.section), tint, () => VOLUME_OPACITY);
      }
    }
    this.#sheets.geometry.dispose();
    this.#sheets.geometry = geometryWith({ position: [positions, 3], wash: [washes, 4] });
  }
}
