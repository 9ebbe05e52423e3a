// Moves a figure's labels as little as keeps them off one another.

import type { Point } from '../ui/figure.tsx';
import { freeShift, type Rectangle, shifted, shortestFirst } from '../ui/placing.ts';

export interface Placed {
  text: string;
  at: Point;
  anchor?: 'start' | 'middle' | 'end';
}

const LETTER_WIDTH = 6.6;
const LINE_HEIGHT = 15;
const STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -6, 6, -8, 8];
/** Nearest first, in pixels. */
const SHIFTS = STEPS.flatMap((x) => STEPS.map((y): Point => [x * 6, y * 5])).sort(shortestFirst);

function rectangleOf({ text, at: [x, y], anchor = 'start' }: Placed): Rectangle {
  const width = text.length * LETTER_WIDTH + 2;
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { left: left - 1, top: y - LINE_HEIGHT / 2, right: left + width + 1, bottom: y + LINE_HEIGHT / 2 };
}

/** Earlier labels have first claim, and none goes on `taken` or outside `frame`. One with no room is left out. */
export function layOut<Label extends Placed>(labels: Label[], frame: Rectangle, taken: Rectangle[]): Label[] {
  const used = [...taken];
  return labels.flatMap((label) => {
    const shift = freeShift(rectangleOf(label), SHIFTS, frame, used);
    used.push(...(shift ? [shifted(rectangleOf(label), shift)] : []));
    return shift ? [{ ...label, at: [label.at[0] + shift[0], label.at[1] + shift[1]] }] : [];
  });
}
