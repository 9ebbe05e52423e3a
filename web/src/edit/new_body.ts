// Where a new door, creature or shot goes, so that it changes the run at once.
import { isWalker } from '../engine/crowd.ts';
import type { Body, Doc } from '../engine/document.ts';
import { bodyLimits, cellAt, doorFor, editLimits } from '../engine/editing.ts';
import type { Vec3 } from '../engine/values.ts';
import { extentOf, NO_FRAME_RATE } from '../ui/bodies.ts';
import {
  add,
  bearingOf,
  boxAround,
  centroid,
  length,
  levelLength,
  radians,
  raised,
  scale,
  subtract,
  unit,
} from '../ui/vectors.ts';
import { bodiesOf, kindOf, kindsByName, pointOf, spotAt, troupeIn, withCrowd, withShotAt } from './bodies.ts';
import { firstDirection } from './keyed_route.ts';
import { newPiece } from './new_piece.ts';
import { limitsOf, piecesOf, withPieces } from './pieces.ts';
import { withVelocity } from './route.ts';
import { COARSE } from './snapping.ts';
import { overGround, type Scene } from './start.ts';

export const NEW_BODIES = ['door', 'creature', 'shot'] as const;
export type NewBody = (typeof NEW_BODIES)[number];

// All in metres.
/** A portal that is lower than this is a hatch or a window. */
const LOWEST_DOORWAY = 1.5;
/** A doorway between two rooms counts as this much further off than one to the outdoors. */
const INNER_DOORWAY_COST = 2;
/** A new creature or door keeps this far from any other. */
const ELBOW_ROOM = 1.2;
const CREATURE_DISTANCE = 5;
const SHOT_DISTANCE = 8;
/** Steps to the left of the route, in the order in which they are tried. */
const SIDESTEPS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

const ahead = (scene: Scene): Vec3 => {
  const turn = radians(firstDirection(scene));
  return [Math.cos(turn), Math.sin(turn), 0];
};

function withNew(scene: Scene, noun: NewBody, body: Omit<Body, 'name'>): Doc {
  const taken = kindsByName(scene.doc.scenario);
  let name: string = noun;
  for (let count = 2; taken.has(name); count++) {
    name = `${noun} ${count}`;
  }
  return withCrowd(scene.doc, { bodies: [...bodiesOf(scene), { ...body, name }] });
}

/** The doorway that has no door yet and is nearest to the trail, or else the way into the cell `wanted`. */
function freeDoorway(scene: Scene, trail: Vec3[], wanted?: number): { cell: number; portal: number } | undefined {
  const fixtures = bodiesOf(scene).flatMap((body) =>
    kindOf(body) === 'fixture' ? [pointOf(body.start, scene.frame)] : [],
  );
  const doorways = scene.scenery.cells.flatMap(({ id, portals }) =>
    portals.flatMap(({ to, outline }, portal) => {
      const { low, high } = boxAround(outline);
      const [x, y] = centroid(outline);
      const away = (point: Vec3): number => length(subtract(point, [x, y, low[2]]));
      const cost = Math.min(...trail.map(away)) + (to === 0 ? 0 : INNER_DOORWAY_COST);
      const isFree = high[2] - low[2] >= LOWEST_DOORWAY && fixtures.every((point) => away(point) > ELBOW_ROOM);
      return isFree ? [{ cell: id, portal, cost: id === wanted && to === 0 ? -1 : cost }] : [];
    }),
  );
  return doorways.sort((one, other) => one.cost - other.cost).at(0);
}

/** A world that has no doorway to spare gets one. */
function withDoor(scene: Scene, trail: Vec3[], wanted?: number): Doc {
  const { engine, frame } = scene;
  const doorway = freeDoorway(scene, trail, wanted);
  if (doorway) {
    return withNew(scene, 'door', doorFor(engine, scene.doc, doorway.cell, doorway.portal));
  }
  const { usual } = limitsOf(engine, 'doorway');
  const doc = withPieces(scene, [...piecesOf(scene.doc.world), newPiece(usual, scene)]);
  const built = { ...scene, doc, scenery: engine.scenery(doc, frame) };
  if (!freeDoorway(built, trail)) {
    throw new Error('There is no doorway here that has room for a door.');
  }
  return withDoor(built, trail);
}

/** It stands on the mover's trail, and walks to meet it. */
function withCreature(scene: Scene, trail: Vec3[]): Doc {
  const { engine, doc, frame, scenery } = scene;
  const start = doc.scenario.start.position;
  const gone = (point: Vec3): number => levelLength(subtract(point, start));
  const onTrail = trail.find((point) => gone(point) >= CREATURE_DISTANCE) ?? trail[trail.length - 1];
  const way = gone(onTrail) > 2 * ELBOW_ROOM ? subtract(onTrail, start) : scale(ahead(scene), CREATURE_DISTANCE);
  const left = scale(unit([-way[1], way[0], 0]), ELBOW_ROOM);
  const taken = bodiesOf(scene).map((body) => pointOf(body.start, frame));
  const points = SIDESTEPS.map((steps) => {
    const [x, y] = add(add(start, way), scale(left, steps)).map(COARSE.length);
    return overGround(scenery, start, x, y);
  });
  const isFree = (point: Vec3): boolean =>
    cellAt(engine, doc, frame, raised(point, 1)) !== 0 &&
    taken.every((other) => length(subtract(other, point)) > 0.9 * ELBOW_ROOM);
  const speed = editLimits(engine).usualSpeed / 2;
  const ticks = Math.max(1, Math.round(levelLength(way) / 2 / speed / doc.scenario.dt));
  const input = withVelocity({ ticks }, speed, COARSE.angle(bearingOf(scale(way, -1))));
  return withNew(scene, 'creature', { start: spotAt(scene, points.find(isFree) ?? points[0]), inputs: [input] });
}

/** An arrow from just in front of the mover's head, at the nearest walker if there is one. */
function withShot(scene: Scene): Doc {
  const troupe = troupeIn(scene);
  const [mover, ...others] = troupe.roles;
  const away = (point: Vec3): number => length(subtract(point, mover.start));
  const [target] = others
    .filter(({ kind }) => isWalker(kind))
    .sort((one, other) => away(one.start) - away(other.start));
  const chest = (role = mover): Vec3 => raised(role.start, 0.75 * extentOf(troupe, role).high[2] * role.scale);
  const at = target ? chest(target) : add(chest(), scale(ahead(scene), SHOT_DISTANCE));
  const way = unit(subtract(at, chest()));
  const from = add(chest(), scale(way, 1.5 * mover.spheres[0].radius * mover.scale));
  const velocity = scale(way, bodyLimits(scene.engine).usualShotSpeed);
  const start = {
    ...spotAt(scene, [COARSE.length(from[0]), COARSE.length(from[1]), COARSE.length(from[2])]),
    velocity,
  };
  const doc = withNew(scene, 'shot', { kind: 'arrow', start, ...(target && { target: target.name }) });
  return withShotAt({ ...scene, doc }, others.length, at);
}

/** The new body is the last. `trail` is where the mover goes, and `doorway` is the first cell of a selected doorway. */
export function withNewBody(scene: Scene, noun: NewBody, trail: Vec3[], doorway?: number): Doc {
  const { engine, doc } = scene;
  if ([doc.a, doc.b ?? doc.a].some(({ rules }) => engine.ruleValues(rules).fps !== '0')) {
    throw new Error(`${NO_FRAME_RATE} To add a ${noun}, set the frame rate to None in the Mover tab.`);
  }
  const points = trail.length > 0 ? trail : [doc.scenario.start.position];
  return { door: withDoor, creature: withCreature, shot: withShot }[noun](scene, points, doorway);
}
