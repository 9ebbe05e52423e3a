// Moves the fields on the stage off the handles and off one another.
import type { Point } from '../ui/figure.tsx';
import { freeShift, type Rectangle, shifted, shortestFirst } from '../ui/placing.ts';

const STEP_PIXELS = 6;
const MOST_STEPS = 14;
const OBSTACLES = '.handle, .piece-strip, .stage-controls > *';

/** Every shift on a small grid, the shortest first. */
const SHIFTS: Point[] = Array.from({ length: (2 * MOST_STEPS + 1) ** 2 }, (_, index): Point => {
  const side = 2 * MOST_STEPS + 1;
  return [((index % side) - MOST_STEPS) * STEP_PIXELS, (Math.floor(index / side) - MOST_STEPS) * STEP_PIXELS];
}).sort(shortestFirst);

/** Gives each field on `stage` the nearest free spot. One that has none stays where it is. */
export function keepFieldsClear(stage: Element): void {
  const fields = [...stage.querySelectorAll<HTMLElement>('.dimension')];
  for (const field of fields) {
    field.style.margin = '0';
  }
  const bounds = stage.getBoundingClientRect();
  const taken: Rectangle[] = [...stage.querySelectorAll(OBSTACLES)].map((element) => element.getBoundingClientRect());
  const wanted = fields.map((field) => field.getBoundingClientRect());
  for (const [index, field] of fields.entries()) {
    const shift = freeShift(wanted[index], SHIFTS, bounds, taken) ?? SHIFTS[0];
    field.style.margin = `${shift[1]}px 0 0 ${shift[0]}px`;
    taken.push(shifted(wanted[index], shift));
  }
}
