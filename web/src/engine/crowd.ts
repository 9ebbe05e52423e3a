// A scenario's bodies, and where each is on each tick. wasm/bodies.cpp and crowd_track.hpp explain the fields.
import type { Doc, Scenario } from './document.ts';
import { type Core, type Given, type LoadedWorld, unwrap } from './module.ts';
import type { Summary } from './summary.ts';
import { pointAt, type SideName, toScene, type Vec3 } from './values.ts';

export type CrowdTrack = NonNullable<Summary['crowdTracks'][number]>;
export type Troupe = Given<Core['bodyRoles']>;
/** A body, as far as it stays the same through a run. */
export type Role = Troupe['roles'][number];
export type BodyKind = Role['kind'];
export type BodyShape = Troupe['shapes'][number];
/** W comes first. */
export type Rotation = Role['rotation'];

export const MOVER = 'mover';

export interface Pose {
  /** In the scene's frame. */
  origin: Vec3;
  /** Without one, it is turned as it started. */
  rotation?: Rotation;
  /** The normal of what it stands on. */
  ground?: Vec3;
  ethereal: boolean;
  /** It is ethereal only because someone is in its way. */
  waiting: boolean;
}

/** One side's bodies, from one tick to another. */
export interface Film extends Pick<CrowdTrack, 'looks' | 'hits'> {
  first: number;
  last: number;
  /** Nothing while the body is not in the world. */
  poseAt(name: string, tick: number): Pose | undefined;
  eyeAt(tick: number): Vec3 | undefined;
}

/** A side has no film if its mover could not be placed, or if it is a recording of the mover alone. */
export type Crowd = Troupe & Partial<Record<SideName, Film>>;

const POSE_NUMBERS = 10;
const [PRESENT, ETHEREAL, WAITING] = [1, 2, 4];

export const isWalker = (kind: BodyKind): boolean => kind === 'player' || kind === 'creature';
export const isMissile = (kind: BodyKind): boolean => kind === 'arrow' || kind === 'spell';

export function hasCrowd({ bodies = [], events = [], camera, mover }: Scenario): boolean {
  return bodies.length + events.length > 0 || (camera ?? mover.shape) !== undefined;
}

export function troupeOf(core: Core, world: LoadedWorld, doc: Doc): Troupe {
  return unwrap(core.bodyRoles(world, doc));
}

/** `first` is the tick of the track's first row, and `frame` is the scene's. */
export function filmOf(track: CrowdTrack, frame: number, first = 0): Film {
  const { names, poses, flags, eyes, looks, hits } = track;
  const slots = new Map(names.map((name, slot) => [name, slot]));
  const rows = flags.length / names.length;
  const rowOf = (tick: number): number => Math.max(0, Math.min(tick - first, rows - 1));
  const inScene = (origin: Vec3): Vec3 => toScene({ cell: track.frame, origin }, frame);
  return {
    first,
    last: first + rows - 1,
    looks,
    hits,
    poseAt(name, tick) {
      const index = rowOf(tick) * names.length + (slots.get(name) ?? Number.NaN);
      if (!(flags[index] & PRESENT)) {
        return undefined;
      }
      const [x, y, z, w, i, j, k, east, north, up] = poses.subarray(index * POSE_NUMBERS, (index + 1) * POSE_NUMBERS);
      return {
        origin: inScene([x, y, z]),
        rotation: w || i || j || k ? [w, i, j, k] : undefined,
        ground: up > 0 ? [east, north, up] : undefined,
        ethereal: (flags[index] & ETHEREAL) !== 0,
        waiting: (flags[index] & WAITING) !== 0,
      };
    },
    eyeAt(tick) {
      const eye = pointAt(eyes, rowOf(tick));
      return Number.isNaN(eye[0]) ? undefined : inScene(eye);
    },
  };
}

/** Films of one tick each, in order, as one. */
export function joinFilms(stills: readonly Film[]): Film {
  const [{ first }, { last, hits }] = [stills[0], stills[stills.length - 1]];
  const stillAt = (tick: number): Film => stills[Math.max(first, Math.min(tick, last)) - first];
  const everyHit = stills.flatMap((still) => still.hits);
  return {
    first,
    last,
    looks: stills.flatMap(({ looks }) => looks),
    // A hit stays in every later row.
    hits: hits.map((hit) => everyHit.find(({ body }) => body === hit.body) ?? hit),
    poseAt: (name, tick) => stillAt(tick).poseAt(name, tick),
    eyeAt: (tick) => stillAt(tick).eyeAt(tick),
  };
}
