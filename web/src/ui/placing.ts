// Keeps labels and fields off one another. All is in pixels, with y down.
import type { Point } from './figure.tsx';

export type Rectangle = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

export function rectangleAround([x, y]: Point, width: number, height: number): Rectangle {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function shifted({ left, top, right, bottom }: Rectangle, [x, y]: Point): Rectangle {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export const shortestFirst = (a: Point, b: Point): number => Math.hypot(...a) - Math.hypot(...b);

/** The first of `shifts` that puts `box` inside `frame` and clear of all that is `taken`. */
export function freeShift(box: Rectangle, shifts: Point[], frame: Rectangle, taken: Rectangle[]): Point | undefined {
  return shifts.find((shift) => {
    const { left, top, right, bottom } = shifted(box, shift);
    const isInside = left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
    return isInside && !taken.some((it) => left < it.right && it.left < right && top < it.bottom && it.top < bottom);
  });
}
