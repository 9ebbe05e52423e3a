// The keys that only some runs' rows have, as columns of a table.
import type { ComponentChildren } from 'preact';
import { JUMP_STATES, type Track } from '../engine/track.ts';
import { angleText } from './format.ts';

export interface Column {
  title: string;
  cell(track: Track, tick: number): ComponentChildren;
}

export const known = (value: number, text: (value: number) => string): string =>
  Number.isFinite(value) ? text(value) : 'unknown';

function jumpText({ jumps, powers }: Track, tick: number): string {
  const state = JUMP_STATES[jumps[tick]];
  return powers[tick] > 0 ? `${state}, ${Math.round(powers[tick] * 100)}%` : state;
}

const ADDED: (Column & { isIn(track: Track): boolean })[] = [
  {
    title: 'heading',
    cell: ({ headings }, tick) => known(headings[tick], angleText),
    isIn: ({ headings }) => headings.length > 0,
  },
  { title: 'jump', cell: jumpText, isIn: ({ jumps }) => jumps.some(Boolean) },
  {
    title: 'updates',
    cell: ({ updates }, tick) => known(updates[tick], String),
    isIn: ({ updates }) => updates.length > 0,
  },
];

/** Those that any of the tracks has. */
export function addedColumns(...tracks: Track[]): Column[] {
  return ADDED.filter(({ isIn }) => tracks.some(isIn));
}
