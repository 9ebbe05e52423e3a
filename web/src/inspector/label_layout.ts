// Moves a figure's labels as little as keeps them off one another.
import type { Point } from '../ui/figure.tsx';

export interface Placed {
  text: string;
  at: Point;
  anchor?: 'start' | 'middle' | 'end';
}

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const LETTER_WIDTH = 6.6;
const LINE_HEIGHT = 15;
const STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -6, 6, -8, 8];
/** Nearest first, in pixels. */
const SHIFTS = STEPS.flatMap((x) => STEPS.map((y): Point => [x * 6, y * 5])).sort(
  (one, other) => Math.hypot(...one) - Math.hypot(...other),
);

function rectangleOf({ text, at: [x, y], anchor = 'start' }: Placed): Rectangle {
  const width = text.length * LETTER_WIDTH + 2;
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { left: left - 1, top: y - LINE_HEIGHT / 2, right: left + width + 1, bottom: y + LINE_HEIGHT / 2 };
}

const meet = (a: Rectangle, b: Rectangle): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Earlier labels have first claim, and none goes on `taken` or outside `frame`. One with no room is left out. */
export function layOut<Label extends Placed>(labels: Label[], frame: Rectangle, taken: Rectangle[]): Label[] {
  const used = [...taken];
  const fits = (box: Rectangle): boolean =>
    box.left >= frame.left &&
    box.right <= frame.right &&
    box.top >= frame.top &&
    box.bottom <= frame.bottom &&
    !used.some((other) => meet(box, other));
  return labels.flatMap((label) => {
    const moved = ([x, y]: Point): Label => ({ ...label, at: [label.at[0] + x, label.at[1] + y] });
    const shift = SHIFTS.find((one) => fits(rectangleOf(moved(one))));
    used.push(...(shift ? [rectangleOf(moved(shift))] : []));
    return shift ? [moved(shift)] : [];
  });
}
