import type { SideRun } from './summary.ts';
import { pointAt, type Vec3 } from './values.ts';

/** One side's trace in columns. Row 0 is the state after placement. */
export type Track = SideRun['track'];

// The bits of its `flags`.
export const CONTACT = 1;
export const WALKABLE = 2;
export const SLIDING = 4;
// A recording's row may lack `contact` or `walkable`, or only stand in for a tick that it skips.
export const NO_CONTACT = 8;
const NO_WALKABLE = 16;
export const SKIPPED = 32;
/** The bits that decide a footing. */
export const FOOTING = CONTACT | WALKABLE | NO_CONTACT | NO_WALKABLE;

/** What each number of its `jumps` stands for. The last three happen in one tick: a launch, and the two refusals. */
export const JUMP_STATES = ['', 'charging', 'standing', 'launched', 'airborne', 'overloaded'] as const;

export type Footing = 'ground' | 'steep' | 'air' | 'contact' | 'unknown';

export const FOOTING_TEXT: Record<Footing, string> = {
  ground: 'on ground',
  steep: 'on steep ground',
  air: 'in the air',
  contact: 'in contact',
  unknown: 'with its footing not recorded',
};

/** A track that has ended stays at its last row. */
export function rowAt(track: Track, tick: number): number {
  return Math.max(0, Math.min(Math.floor(tick), track.rows - 1));
}

export function hasRow(track: Track, tick: number): boolean {
  return tick >= 0 && tick < track.rows && !(track.flags[tick] & SKIPPED);
}

/** A row without a cell has cell 0 of its landblock, which is no cell. */
export function isKnownCell(cell: number): boolean {
  return (cell & 0xffff) !== 0;
}

export function footingAt(track: Track, tick: number): Footing {
  const flags = track.flags[rowAt(track, tick)];
  if (flags & NO_CONTACT) {
    return 'unknown';
  }
  if (!(flags & CONTACT)) {
    return 'air';
  }
  if (flags & NO_WALKABLE) {
    return 'contact';
  }
  return flags & WALKABLE ? 'ground' : 'steep';
}

/** Where to draw the mover at a time in ticks, which may fall between two rows. */
export function drawnAt(track: Track, time: number): Vec3 {
  const from = pointAt(track.path, rowAt(track, time));
  const to = pointAt(track.path, rowAt(track, time + 1));
  const share = time - Math.floor(time);
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

/** At most `most` evenly spaced rows and then the last, so that a long run costs no more to draw than a short one. */
export function sampledRows(rows: number, most: number): number[] {
  const stride = Math.max(1, Math.ceil(rows / most));
  const sampled = Array.from({ length: Math.ceil(rows / stride) }, (_, index) => index * stride);
  return rows === 0 || sampled.at(-1) === rows - 1 ? sampled : [...sampled, rows - 1];
}
