// What is worked out once for a world: its terrain, and which buildings and cells are near the path.
import type { Scenery } from '../engine/scenery.ts';
import type { Sphere, Vec3 } from '../engine/values.ts';
import type { Camera, CameraPose } from '../state/stage_state.ts';
import { type CellShape, cellShapes, cornersByInstance } from '../ui/cell_shapes.ts';
import { type Box, boxAround, boxesMeet, dot, length, levelLength, subtract } from '../ui/vectors.ts';
import { type Framing, HALF_VIEW, levelDirection } from './framing.ts';
import { FADE_START } from './surface_shaders.ts';
import type { Cuts } from './surfaces.ts';
import { Terrain } from './terrain.ts';

const NEAR_METRES = 6;
/** How much ground is left in front of the trail when a slope is shown in section. */
const VERGE_METRES = 1.4;
/** In Edit, everything within this many metres of the trail is drawn. */
const EDITED_METRES = 40;
const ENDLESS = 1e6;

export class StageSet {
  readonly scenery: Scenery;
  readonly terrain: Terrain;
  /** The corners of the box round each instance. */
  readonly #extents: Vec3[][];
  readonly #buildings: { instance: number; box: Box }[];

  constructor(scenery: Scenery) {
    const corners = cornersByInstance(scenery);
    this.scenery = scenery;
    this.terrain = new Terrain(scenery.faces);
    this.#extents = corners.map((points, instance) => {
      const { low, high } = boxAround([scenery.instances[instance].origin, ...points]);
      return [low, high];
    });
    this.#buildings = scenery.instances.flatMap(({ kind }, instance) =>
      kind === 'building' ? [{ instance, box: boxAround(corners[instance], NEAR_METRES) }] : [],
    );
  }

  buildingsNear(path: Box): number[] {
    return this.#buildings.filter(({ box }) => boxesMeet(box, path)).map(({ instance }) => instance);
  }

  thingsNear(path: Box): Vec3[] {
    const reach = boxAround([path.low, path.high], EDITED_METRES);
    return this.#extents.filter(([low, high]) => boxesMeet({ low, high }, reach)).flat();
  }

  cellsNear(path: Box): CellShape[] {
    const reach = boxAround([path.low, path.high], NEAR_METRES);
    return [...cellShapes(this.scenery).values()].filter(({ box }) => boxesMeet(box, reach));
  }
}

/**
 * A side view is always a section along the trail. A slope is shown in section anyway, so that its angle reads, and a
 * bare one as a strip.
 */
export function sectionFor(
  { mode, close }: Camera,
  framing: Framing,
  watched: Vec3[],
  also: readonly Vec3[],
): Pick<Cuts, 'section' | 'sectionDepth'> {
  if (mode !== 'side' && !(mode === 'orbit' && framing.onSlope && framing.straight)) {
    return { section: [0, 0, 0, 1], sectionDepth: ENDLESS };
  }
  const away = levelDirection(framing.sideOn);
  const depths = (close && mode === 'side' ? watched : [...framing.points, ...also]).map((point) => dot(point, away));
  const [nearest, furthest] = [Math.min(...depths), Math.max(...depths)];
  return {
    section: [...away, (mode === 'side' ? 0.01 : VERGE_METRES) - nearest],
    sectionDepth: mode === 'orbit' && framing.bare ? furthest - nearest + 2.5 * VERGE_METRES : ENDLESS,
  };
}

/** The circle of the world that is drawn. It takes in the trails and the points `kept`, and grows to take in wherever the user looks. */
export function focusFor(camera: Camera, framing: Framing, pose: CameraPose, kept: readonly Vec3[]): Sphere {
  const inView = pose.distance * HALF_VIEW * 2.4;
  if (camera.mode === 'follow') {
    return { center: pose.target, radius: Math.max(inView, framing.indoors ? 22 : 40) };
  }
  const radius =
    length(subtract(framing.box.high, framing.box.low)) * 0.6 + (framing.indoors ? 11 : framing.onSlope ? 6 : 4);
  const wander = camera.pose ? inView + length(subtract(pose.target, framing.center)) : 0;
  const furthest = kept.reduce((most, point) => Math.max(most, levelLength(subtract(point, framing.center))), 0);
  return { center: framing.center, radius: Math.max(radius, wander, furthest / FADE_START, 8) };
}
