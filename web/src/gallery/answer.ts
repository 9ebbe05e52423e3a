// A tile's answer in a few words, from the figures that the core measured.
import type { GalleryTile, Measure } from '../engine/gallery.ts';
import { countText, lengthText } from '../ui/format.ts';

interface Wording {
  lead: string;
  figure: (value: number) => string;
}

const tickText = (tick: number): string => `tick ${tick}`;

const WORDINGS: Record<Measure, Wording> = {
  ground_covered: { lead: 'Covers', figure: lengthText },
  ground_gained: { lead: 'Reaches', figure: lengthText },
  highest_point: { lead: 'Rises', figure: lengthText },
  ticks_in_air: { lead: 'Ticks in the air:', figure: countText },
  first_cell_change: { lead: 'Changes at', figure: tickText },
  last_cell_change: { lead: 'Through at', figure: tickText },
  cell_changes: { lead: 'Cell changes:', figure: countText },
  placed_east: { lead: 'Goes', figure: (east) => `${lengthText(Math.abs(east))} ${east < 0 ? 'back' : 'on'}` },
  widest_gap: { lead: 'The sides part by', figure: lengthText },
};

export interface Answer {
  lead: string;
  a: string;
  /** Nothing if the sides agree. */
  b?: string;
}

export function answerOf({ measure, a, b }: GalleryTile): Answer {
  const { lead, figure } = WORDINGS[measure];
  const [first, second] = [a, b].map((value) => (value === undefined ? 'never' : figure(value)));
  return first === second ? { lead, a: first } : { lead, a: first, b: second };
}
