import type { Scale } from './scale.ts';

/** Consecutive rows with one value, as pixels. */
export interface Band<Value> {
  value: Value;
  x: number;
  width: number;
}

const THINNEST_PIXELS = 2;

/**
 * The bands in view, in the order to draw them. A band that would be too thin is widened and drawn last, so that a
 * one-tick event shows at any zoom; of those that fall on one spot, one of each value is kept.
 */
export function bandsOf<Value>(rows: number, valueAt: (row: number) => Value, scale: Scale): Band<Value>[] {
  const wide: Band<Value>[] = [];
  const thin = new Map<string, Band<Value>>();
  const end = Math.min(rows, Math.ceil(scale.to) + 1);
  let first = Math.floor(scale.from);
  while (first < end) {
    const value = valueAt(first);
    let next = first + 1;
    while (next < end && valueAt(next) === value) {
      next++;
    }
    const x = Math.max(0, scale.x(first - 0.5));
    const width = Math.min(scale.width, scale.x(next - 0.5)) - x;
    if (width >= THINNEST_PIXELS) {
      wide.push({ value, x, width });
    } else if (scale.shows(first)) {
      thin.set(`${Math.floor(x / THINNEST_PIXELS)} ${value}`, { value, x, width: THINNEST_PIXELS });
    }
    first = next;
  }
  return [...wide, ...thin.values()];
}
