// A document's bodies. Each start is in the frame of its own cell's landblock, and the handles are in the scene's.
import { type BodyKind, isWalker, MOVER, type Role, type Troupe, troupeOf } from '../engine/crowd.ts';
import type { Body, BodyEvent, Doc, Scenario } from '../engine/document.ts';
import { aimShot, bodyLimits, cellAt, shotPath } from '../engine/editing.ts';
import { toScene, type Vec3 } from '../engine/values.ts';
import { idText } from '../ui/format.ts';
import { tidy } from '../ui/quantities.ts';
import { add, length, levelLength, raised, subtract } from '../ui/vectors.ts';
import { overGround, type Scene } from './start.ts';

/** A start, or where a teleport leads. */
export type Spot = NonNullable<BodyEvent['teleport']>;

/** A spot's cell is the one that holds the point this far above it, since a floor itself is in no room. */
const ABOVE_FLOOR = 0.1;
/** How far along its flight a shot has its handle, until it has been aimed. */
const USUAL_AIM_SECONDS = 0.4;

const troupes = new WeakMap<Doc, Troupe>();
/** For each velocity that was aimed, how long the flight takes to get there. A scenario file has no room for this. */
const aimedSeconds = new WeakMap<Vec3, number>();

export const bodiesOf = ({ doc }: Pick<Scene, 'doc'>): Body[] => doc.scenario.bodies ?? [];
export const kindOf = (body: Body): BodyKind => body.kind ?? 'creature';
export const isShot = (body: Body): boolean => !isWalker(kindOf(body)) && kindOf(body) !== 'fixture';

export function troupeIn({ engine, doc }: Scene): Troupe {
  const troupe = troupes.get(doc) ?? troupeOf(engine.core, engine.world(doc), doc);
  troupes.set(doc, troupe);
  return troupe;
}

const roleOf = (scene: Scene, index: number): Role => troupeIn(scene).roles[index + 1];

/** The mover's too, first. */
export function kindsByName({ mover, bodies = [] }: Scenario): Map<string, BodyKind> {
  return new Map([[MOVER, mover.kind ?? 'player'], ...bodies.map((body) => [body.name, kindOf(body)] as const)]);
}

export function walkersIn(scenario: Scenario): string[] {
  return [...kindsByName(scenario)].filter(([, kind]) => isWalker(kind)).map(([name]) => name);
}

export function pointOf({ cell, position }: Spot, frame: number): Vec3 {
  return toScene({ cell: Number(cell), origin: position }, frame);
}

/** The spot at a point of the scene. If no cell holds it, it keeps the cell `otherwise`, for the core to refuse. */
export function spotAt({ engine, doc, frame }: Scene, point: Vec3, otherwise = frame): Spot {
  const cell = cellAt(engine, doc, frame, raised(point, ABOVE_FLOOR)) || otherwise;
  const [x, y, z] = toScene({ cell: frame, origin: point }, cell);
  return { cell: idText(cell), position: [tidy(x), tidy(y), tidy(z)] };
}

/** Moved over the ground to a point of the scene, and as high above it as it was. */
export function spotOver(scene: Scene, spot: Spot, x: number, y: number): Spot {
  return spotAt(scene, overGround(scene.scenery, pointOf(spot, scene.frame), x, y), Number(spot.cell));
}

/** An empty list leaves its key out, so that a scenario which loses its last body is as it was before it had one. */
export function withCrowd(doc: Doc, change: Pick<Scenario, 'bodies' | 'events'>): Doc {
  const { bodies, events, ...rest } = { ...doc.scenario, ...change };
  return { ...doc, scenario: { ...rest, ...(bodies?.length && { bodies }), ...(events?.length && { events }) } };
}

export function withBody(scene: Pick<Scene, 'doc'>, index: number, change: Partial<Body>): Doc {
  const bodies = bodiesOf(scene);
  return withCrowd(scene.doc, { bodies: bodies.with(index, { ...bodies[index], ...change }) });
}

export function withBodyStart(scene: Pick<Scene, 'doc'>, index: number, change: Partial<Body['start']>): Doc {
  return withBody(scene, index, { start: { ...bodiesOf(scene)[index].start, ...change } });
}

/** Everything that names the body follows it. With no `name`, its events go, and a shot at it can hit anyone. */
function withMentions(doc: Doc, old: string, name: string | undefined): Doc {
  const { mover, bodies = [], events = [] } = doc.scenario;
  const aimed = <Shot extends { target?: string }>(shot: Shot): Shot =>
    shot.target === old ? { ...shot, target: name } : shot;
  return withCrowd(
    { ...doc, scenario: { ...doc.scenario, mover: aimed(mover) } },
    {
      bodies: bodies.map(aimed),
      events: events.flatMap((event) => {
        const key = event.body === old ? 'body' : event.look === old ? 'look' : undefined;
        return key ? (name === undefined ? [] : [{ ...event, [key]: name }]) : [event];
      }),
    },
  );
}

export function withName(scene: Scene, index: number, name: string): Doc {
  return withMentions(withBody(scene, index, { name }), bodiesOf(scene)[index].name, name);
}

export function withoutBody(scene: Scene, index: number): Doc {
  const bodies = bodiesOf(scene);
  return withMentions(withCrowd(scene.doc, { bodies: bodies.toSpliced(index, 1) }), bodies[index].name, undefined);
}

/** A shot's flight through empty air, from its start to the point that it is aimed at. */
export function aimLineOf(scene: Scene, index: number): Vec3[] {
  const { start, target } = bodiesOf(scene)[index];
  const { velocity = [0, 0, 0] } = start;
  const from = pointOf(start, scene.frame);
  const aimedAt = troupeIn(scene).roles.find(({ name }) => name === target)?.start;
  const toTarget =
    aimedAt && levelLength(velocity) > 1 ? levelLength(subtract(aimedAt, from)) / levelLength(velocity) : 0;
  const seconds = aimedSeconds.get(velocity) ?? (toTarget || USUAL_AIM_SECONDS);
  const path = shotPath(scene.engine, scene.doc, roleOf(scene, index).falls, { velocity, seconds });
  return path.map((point) => add(from, point));
}

/** The shot keeps its speed. */
export function withShotAt(scene: Scene, index: number, target: Vec3): Doc {
  const { engine, doc, frame } = scene;
  const { start } = bodiesOf(scene)[index];
  const speed = tidy(length(start.velocity ?? [0, 0, 0]), 2) || bodyLimits(engine).usualShotSpeed;
  const way = subtract(target, pointOf(start, frame));
  const { velocity, seconds } = aimShot(engine, doc, roleOf(scene, index).falls, way, speed);
  aimedSeconds.set(velocity, seconds);
  return withBodyStart(scene, index, { velocity });
}
