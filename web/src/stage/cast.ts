// Who is on the stage at this moment, and the marks that go with them.
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { MOVER } from '../engine/crowd.ts';
import { CONTACT, drawnAt, isKnownCell, NO_CONTACT, rowAt, type Track } from '../engine/track.ts';
import { isInterior, pointAt, type SideName, type Sphere, type Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import type { LiveScene, Viewport } from '../state/stage_state.ts';
import { extentOf, turned } from '../ui/bodies.ts';
import type { CellShape } from '../ui/cell_shapes.ts';
import { cellText, lengthText, letter } from '../ui/format.ts';
import { type Rectangle, rectangleAround } from '../ui/placing.ts';
import { add, clipPolygon, length, mix, mixHeadings, radians, raised, scale, subtract } from '../ui/vectors.ts';
import { type CrowdMoment, placed } from './crowd.ts';
import { levelDirection, moverHeight, screenAxes } from './framing.ts';
import type { Cuts } from './surfaces.ts';

export interface Figure {
  side: SideName;
  origin: Vec3;
  /** Scaled, turned and in place. */
  spheres: Sphere[];
  /** The level direction in which a keyed mover faces. */
  facing?: Vec3;
  ethereal?: boolean;
}

export interface Cast {
  /** The first is the one that is solid, and that cameras follow. */
  movers: Figure[];
  lead: Vec3;
  /** The height at which the lead last stood, which holds still through a jump. */
  floor: number;
  indoors: boolean;
}

/** The longest flight through which the floor is remembered. */
const MOST_TICKS_IN_AIR = 600;
const SHORTEST_DIMENSION_PIXELS = 8;
const SHORTEST_FACING_PIXELS = 18;
const MOST_LEADER_PIXELS = 32;

/** A recording may skip ticks, and the terrain must not come and go between its rows. */
function lastCellAt(track: Track, time: number): number {
  const now = rowAt(track, time);
  return track.cells.subarray(Math.max(0, now - MOST_TICKS_IN_AIR), now + 1).findLast(isKnownCell) ?? 0;
}

function floorAt(track: Track, time: number): number {
  const now = rowAt(track, time);
  const since = Math.max(0, now - MOST_TICKS_IN_AIR);
  const stood =
    since +
    Math.max(
      0,
      track.flags.subarray(since, now + 1).findLastIndex((flags) => flags & (CONTACT | NO_CONTACT)),
    );
  return Math.min(pointAt(track.path, stood)[2], pointAt(track.path, now)[2]);
}

/** In degrees, at a time in ticks. Nothing if it is not keyed, or a recording leaves that out. */
function headingAt(track: Track, time: number): number | undefined {
  const [from, to] = [time, time + 1].map((at) => track.headings[rowAt(track, at)]);
  const heading = mixHeadings(from, to, time - Math.floor(time));
  return Number.isNaN(heading) ? undefined : heading;
}

/** Without a heading, it is turned by `rotation`, which is W first. */
function figureOf(comparison: Comparison, side: SideName, origin: Vec3, heading?: number, rotation?: number[]): Figure {
  const half = radians(heading ?? 0) / 2;
  const [w, x, y, z] = heading === undefined && rotation ? rotation : [Math.cos(half), 0, 0, -Math.sin(half)];
  const spheres = (comparison[side] ?? comparison.a).spheres.map(({ center, radius }) => ({
    center: add(origin, turned([w, x, y, z], center)),
    radius,
  }));
  return { side, origin, spheres, facing: heading === undefined ? undefined : levelDirection(radians(90 - heading)) };
}

export function recordedCast(comparison: Comparison, time: number): Cast {
  const sides = placedSides(comparison);
  const { rotation } = comparison.doc.scenario.start;
  const movers = sides.map(([side, { track }]) =>
    figureOf(comparison, side, drawnAt(track, time), headingAt(track, time), rotation),
  );
  const track = sides.at(0)?.[1].track;
  const lead = movers.at(0)?.origin ?? comparison.doc.scenario.start.position;
  const cell = track ? lastCellAt(track, time) : comparison.frame;
  return { movers, lead, floor: track ? floorAt(track, time) : lead[2], indoors: isInterior(cell) };
}

export function liveCast(comparison: Comparison, live: LiveScene): Cast {
  const order: SideName[] = live.lead === 'a' ? ['a', 'b'] : ['b', 'a'];
  const movers = order.flatMap((side) =>
    live[side] ? [figureOf(comparison, side, live[side], live.headings[side])] : [],
  );
  return { movers, lead: movers[0].origin, floor: live.floor, indoors: false };
}

/**
 * The same cast in a crowd. A subject other than the mover is on the stage only while it is in the world. A fixture has
 * a shape of its own drawn, so its figure is only the point that its badge stands on.
 */
export function castAmong(cast: Cast, { crowd, subject, bodies }: CrowdMoment): Cast {
  const own = bodies.filter(({ role }) => role.name === subject);
  const movers = cast.movers.flatMap((figure): Figure[] => {
    const body = own.findLast(({ side, ghost, alone }) => side === figure.side || !(ghost || alone));
    if (subject === MOVER || !body) {
      return subject === MOVER ? [{ ...figure, ethereal: body?.ethereal }] : [];
    }
    const { role, origin, ethereal } = body;
    const { low, high } = extentOf(crowd, role);
    const top: Sphere = { center: raised(mix(low, high, 0.5), (high[2] - low[2]) / 2), radius: 0 };
    const spheres = (role.kind === 'fixture' ? [top] : role.spheres).map(({ center, radius }) => ({
      center: placed(body, center),
      radius: radius * role.scale,
    }));
    return [{ side: figure.side, origin, spheres, ethereal }];
  });
  return { ...cast, movers };
}

/** What a close camera frames: the side that is inspected, and the other if it is `within` so many metres. */
export function watchedOrigins({ movers, lead }: Cast, side: SideName, within: number): Vec3[] {
  const inspected = movers.find((mover) => mover.side === side)?.origin ?? lead;
  return [inspected, ...movers.map(({ origin }) => origin).filter((at) => length(subtract(at, inspected)) < within)];
}

export function badgeMarks({ movers }: Cast, viewport: Viewport): Mark[] {
  return movers.map(({ side, spheres }) => {
    const { center, radius } = spheres.reduce((top, sphere) => (sphere.center[2] > top.center[2] ? sphere : top));
    return {
      kind: 'badge',
      at: add(center, scale(screenAxes(viewport.pose)[1], radius)),
      text: letter(side),
      tone: side,
    };
  });
}

/** An arrow out of each keyed mover's foot sphere, which can be read however small the mover is drawn. */
export function facingMarks({ movers }: Cast, viewport: Viewport): Mark[] {
  return movers.flatMap(({ side, facing, spheres: [{ center, radius }] }): Mark[] => {
    if (!facing) {
      return [];
    }
    const reach = Math.max(1.2 * radius, SHORTEST_FACING_PIXELS / viewport.pixelsPerMetre(center));
    const ahead = (metres: number): Vec3 => add(center, scale(facing, metres));
    return [{ kind: 'arrow', from: ahead(radius), to: ahead(radius + reach), tone: side }];
  });
}

/** A square on the screen round each sphere of each mover. */
export function moverPatches({ movers }: Cast, viewport: Viewport): Rectangle[] {
  return movers.flatMap(({ origin, spheres }) =>
    spheres.flatMap(({ center, radius }) => {
      const at = viewport.project(center);
      const size = 2 * radius * viewport.pixelsPerMetre(origin);
      return at ? [rectangleAround(at, size, size)] : [];
    }),
  );
}

/** A dimension line with a leader from each mover. It is level, as in the verdict, unless the gap is mostly height. */
function gapMarks({ movers }: Cast, { gaps, levelGaps, a }: Comparison, time: number, viewport: Viewport): Mark[] {
  const row = Math.floor(time);
  if (movers.length < 2 || !(gaps[row] * viewport.pixelsPerMetre(movers[0].origin) > SHORTEST_DIMENSION_PIXELS)) {
    return [];
  }
  const origins = movers.map(({ origin }) => origin);
  const clearance = Math.min(0.3 * moverHeight(a), MOST_LEADER_PIXELS / viewport.pixelsPerMetre(origins[0]));
  const isLevel = levelGaps[row] > gaps[row] / 2;
  const under = Math.min(origins[0][2], origins[1][2]) - clearance;
  const aside = scale(screenAxes(viewport.pose)[0], 1.5 * clearance);
  const ends = origins.map((origin): Vec3 => (isLevel ? [origin[0], origin[1], under] : add(origin, aside)));
  const text = lengthText(isLevel ? levelGaps[row] : gaps[row]);
  return [
    { kind: 'dimension', from: ends[0], to: ends[1], text, tone: 'ink', thin: true },
    ...origins.map(
      (origin, index): Mark => ({ kind: 'line', points: [origin, ends[index]], tone: 'ink', thin: true, faint: true }),
    ),
  ];
}

export function comparisonMarks(cast: Cast, comparison: Comparison, time: number, viewport: Viewport): Mark[] {
  const { divergence, a } = comparison;
  const marks = gapMarks(cast, comparison, time, viewport);
  if (divergence && divergence.tick < a.track.rows) {
    marks.push({ kind: 'diamond', at: pointAt(a.track.path, divergence.tick), tone: 'ink' });
  }
  if (placedSides(comparison).length === 0) {
    for (const { center, radius } of a.spheres) {
      marks.push({ kind: 'sphere', center: add(cast.lead, center), radius, tone: 'alert', dashed: true });
    }
  }
  return marks;
}

/** The ids and portals of cells on the storey that is laid open. */
export function cellMarks(cells: CellShape[], cuts: Cuts, floor: number): Mark[] {
  return cells
    .filter(({ box }) => box.low[2] < cuts.height && box.high[2] > floor + 0.1)
    .flatMap(({ cell, box }): Mark[] => [
      {
        kind: 'id',
        at: raised(mix(box.low, box.high, 0.5), (box.low[2] - box.high[2]) / 2),
        text: cellText(cell.id),
        tone: 'ink',
      },
      ...cell.portals
        .filter((portal) => portal.to < cell.id)
        .map((portal): Mark => {
          const points = clipPolygon(portal.outline, [0, 0, -1, cuts.height]);
          return { kind: 'line', points, closed: true, dashed: true, thin: true, tone: 'muted' };
        }),
    ]);
}
