// Where one landblock ends and the next begins, for a run that comes near such an edge.
import { LANDBLOCK_SIZE, type Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { landblockText } from '../ui/format.ts';
import { add, raised, scale } from '../ui/vectors.ts';
import type { Framing } from './framing.ts';
import type { Terrain } from './terrain.ts';

/** An edge is marked if the trail comes within this many metres of it, and is drawn as far to each side. */
const NEAR_METRES = 4;
/** The upright line stands this far along the edge from the trail, clear of the movers, and is this tall. */
const ASIDE_METRES = 1.5;
const POST_METRES = 1.2;
const LABEL_METRES = 0.7;

function landblockAt([x, y]: Vec3, frame: number): string {
  const [east, north] = [x, y].map((metres) => Math.floor(metres / LANDBLOCK_SIZE));
  return landblockText(frame + east * 2 ** 24 + north * 2 ** 16);
}

/** A dashed line on the ground with a landblock's id on each side, and an upright one for the Side view. */
function edgeMarks(at: Vec3, across: Vec3, terrain: Terrain, frame: number): Mark[] {
  const groundAt = (point: Vec3): number | undefined =>
    (terrain.under(add(point, scale(across, 0.01))) ?? terrain.under(add(point, scale(across, -0.01))))?.height;
  const along: Vec3 = [across[1], across[0], 0];
  const points = Array.from({ length: 2 * NEAR_METRES + 1 }, (_, index) =>
    add(at, scale(along, index - NEAR_METRES)),
  ).flatMap((point): Vec3[] => {
    const height = groundAt(point);
    return height === undefined ? [] : [[point[0], point[1], height]];
  });
  const aside = add(at, scale(along, ASIDE_METRES));
  const foot: Vec3 = [aside[0], aside[1], groundAt(aside) ?? at[2]];
  const top = raised(foot, POST_METRES);
  const look = { tone: 'muted', dashed: true, thin: true } as const;
  const names = [-1, 1].flatMap((sign): Mark[] => {
    const beside = add(foot, scale(across, sign * LABEL_METRES));
    return terrain.under(beside) ? [{ kind: 'id', at: beside, text: landblockAt(beside, frame), tone: 'ink' }] : [];
  });
  return points.length === 0
    ? []
    : [{ kind: 'line', points, ...look }, { kind: 'line', points: [foot, top], ...look }, ...names];
}

/** Each edge is marked once, where the trail is nearest to it. */
export function landblockEdgeMarks({ points }: Framing, terrain: Terrain, frame: number): Mark[] {
  return ([0, 1] as const).flatMap((axis) => {
    const across: Vec3 = axis === 0 ? [1, 0, 0] : [0, 1, 0];
    const nearest = new Map<number, { away: number; at: Vec3 }>();
    for (const point of points) {
      const edge = Math.round(point[axis] / LANDBLOCK_SIZE) * LANDBLOCK_SIZE;
      const away = Math.abs(edge - point[axis]);
      if (away < (nearest.get(edge)?.away ?? NEAR_METRES)) {
        nearest.set(edge, { away, at: add(point, scale(across, edge - point[axis])) });
      }
    }
    return [...nearest.values()].flatMap(({ at }) => edgeMarks(at, across, terrain, frame));
  });
}
