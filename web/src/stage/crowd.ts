// Which of a scenario's bodies are on the stage at this moment, where they go, and which is under the pointer.
import { Box3, Ray, Vector3 } from 'three';
import { type Crowd, type Film, MOVER, type Pose, type Role, type Rotation } from '../engine/crowd.ts';
import type { Scenario } from '../engine/document.ts';
import { sampledRows } from '../engine/track.ts';
import type { SideName, Vec3 } from '../engine/values.ts';
import type { Viewport } from '../state/stage_state.ts';
import { extentOf, turned } from '../ui/bodies.ts';
import { add, boxAround, boxesMeet, clamp, length, mix, scale, subtract } from '../ui/vectors.ts';

export interface ShownBody extends Pose {
  role: Role;
  rotation: Rotation;
  side: SideName;
  /** It is the second side's, which is shown only where it differs from the first's. */
  ghost: boolean;
  /** The other side has bodies too, but not this one. */
  alone: boolean;
}

/** A moment of a crowd, as the stage draws it. */
export interface CrowdMoment {
  crowd: Crowd;
  /** In ticks. */
  time: number;
  /** The sides that have a film, with the solid one first. */
  films: [SideName, Film][];
  /** The body that is drawn in the sides' colours. */
  subject: string;
  bodies: ShownBody[];
}

export interface Path {
  ticks: number[];
  points: Vec3[];
}

/** Two sides' bodies that are nearer than this many metres are drawn as one. */
export const ALIKE_METRES = 0.02;
const MOST_PATH_POINTS = 200;
const MOST_FRAMED_POINTS = 400;
/** With no more bodies than this, the camera takes in all of them. */
const FEW_BODIES = 8;
/** In metres from the trail: a body that does nothing is framed within the first, and any other within the second. */
const [BYSTANDER_REACH, FRAMED_REACH] = [3, 30];
const LEAST_TARGET_PIXELS = 10;

const paths = new WeakMap<Film, Map<string, Path>>();

function poseBetween(film: Film, role: Role, time: number): Pose | undefined {
  const tick = Math.floor(time);
  const now = film.poseAt(role.name, tick);
  // A body that teleports is not drawn on the way.
  const next = time > tick && !role.teleportTicks.includes(tick + 1) ? film.poseAt(role.name, tick + 1) : undefined;
  return now && next ? { ...now, origin: mix(now.origin, next.origin, time - tick) } : now;
}

export function eyeBetween(film: Film, time: number): Vec3 | undefined {
  const [now, next] = [film.eyeAt(Math.floor(time)), film.eyeAt(Math.ceil(time))];
  return now && mix(now, next ?? now, time - Math.floor(time));
}

function isAlike(one: Pose, other: Pose): boolean {
  const sameState = one.ethereal === other.ethereal && one.waiting === other.waiting;
  return sameState && length(subtract(one.origin, other.origin)) < ALIKE_METRES;
}

export function crowdAt(crowd: Crowd, time: number, lead: SideName, subject: string): CrowdMoment {
  const order: SideName[] = lead === 'a' ? ['a', 'b'] : ['b', 'a'];
  const films = order.flatMap((side): [SideName, Film][] => (crowd[side] ? [[side, crowd[side]]] : []));
  const bodies = crowd.roles.flatMap((role): ShownBody[] => {
    // With no run to show, each stands at its start.
    const unplayed = role.name === MOVER ? [] : [{ origin: role.start, ethereal: false, waiting: false }];
    const poses: (Pose | undefined)[] =
      films.length > 0 ? films.map(([, film]) => poseBetween(film, role, time)) : unplayed;
    const alone = poses.includes(undefined);
    return poses.flatMap((pose, rank) => {
      const isRepeat = rank > 0 && pose && poses[0] && isAlike(pose, poses[0]);
      const side = films[rank]?.[0] ?? lead;
      return pose && !isRepeat
        ? [{ ...pose, role, rotation: pose.rotation ?? role.rotation, side, ghost: rank > 0, alone }]
        : [];
    });
  });
  return { crowd, time, films, subject, bodies };
}

/** A point of the body's own frame, in the scene's. */
export function placed({ role, origin, rotation }: ShownBody, point: Vec3): Vec3 {
  return add(origin, turned(rotation, scale(point, role.scale)));
}

/** Where a body goes while it is in the world, up to the end of its flight. */
export function pathOf(film: Film, name: string): Path {
  const known = paths.get(film) ?? new Map<string, Path>();
  paths.set(film, known);
  let path = known.get(name);
  if (!path) {
    const last = film.hits.find(({ body }) => body === name)?.tick ?? film.last;
    let first = film.first;
    while (first < last && !film.poseAt(name, first)) {
      first++;
    }
    const stops = sampledRows(last - first + 1, MOST_PATH_POINTS).flatMap((row) => {
      const pose = film.poseAt(name, first + row);
      return pose ? [{ tick: first + row, point: pose.origin }] : [];
    });
    path = { ticks: stops.map(({ tick }) => tick), points: stops.map(({ point }) => point) };
    known.set(name, path);
  }
  return path;
}

/** What a camera takes in besides the subject's `trail`: the eye, and the bodies that move, have events or are close. */
export function pointsThatMatter(crowd: Crowd, { events = [] }: Scenario, trail: Vec3[]): Vec3[] {
  const films = [crowd.a, crowd.b].filter((film) => film !== undefined);
  const named = new Set(events.flatMap(({ body, look }) => [body, look]));
  const within = (metres: number): ((point: Vec3) => boolean) => {
    const box = boxAround(trail, metres);
    return (point) => boxesMeet(box, { low: point, high: point });
  };
  const [isClose, isInReach] = [within(BYSTANDER_REACH), within(FRAMED_REACH)];
  const each = clamp(Math.floor(MOST_FRAMED_POINTS / crowd.roles.length), 2, 24);
  const bodies = crowd.roles.flatMap((role) => {
    const points = films.flatMap((film) => {
      const whole = pathOf(film, role.name).points.filter(isInReach);
      return sampledRows(whole.length, each).map((row) => whole[row]);
    });
    const moves = points.some((point) => length(subtract(point, points[0])) > 0.5);
    return crowd.roles.length <= FEW_BODIES || moves || named.has(role.name) || points.some(isClose) ? points : [];
  });
  const eyes = films.flatMap((film) => sampledRows(film.last + 1, 24).map((tick) => film.eyeAt(tick)));
  return [...bodies, ...eyes.filter((eye) => eye !== undefined).filter(isInReach)];
}

/** The nearest body under a point of the screen. One that is ethereal gives way to any that is solid. */
export function bodyUnder(
  { crowd, bodies }: CrowdMoment,
  viewport: Pick<Viewport, 'ray' | 'pixelsPerMetre'>,
  x: number,
  y: number,
): string | undefined {
  const { origin, direction } = viewport.ray(x, y);
  const met = bodies.flatMap((body) => {
    const [w, i, j, k] = body.rotation;
    const inward = (vector: Vec3): Vector3 => new Vector3(...turned([w, -i, -j, -k], vector));
    const { low, high } = extentOf(crowd, body.role);
    const box = new Box3(new Vector3(...scale(low, body.role.scale)), new Vector3(...scale(high, body.role.scale)));
    const least = LEAST_TARGET_PIXELS / viewport.pixelsPerMetre(body.origin);
    box.expandByScalar(Math.max(0, least - box.getSize(new Vector3()).length() / 4));
    const ray = new Ray(inward(subtract(origin, body.origin)), inward(direction));
    const at = ray.intersectBox(box, new Vector3());
    return at ? [{ body, distance: at.distanceTo(ray.origin) }] : [];
  });
  met.sort((one, other) => Number(one.body.ethereal) - Number(other.body.ethereal) || one.distance - other.distance);
  return met.at(0)?.body.role.name;
}
