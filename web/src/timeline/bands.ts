import type { Scale } from './scale.ts';

/** Consecutive rows with one value, as pixels. */
export interface Band {
  /** Its first row. */
  row: number;
  value: number;
  x: number;
  width: number;
}

export const THINNEST_PIXELS = 2;

/**
 * The bands in view, in the order to draw them. A band that would be too thin is widened and drawn last, so that a
 * one-tick event shows at any zoom; of those that fall on one spot, one of each value is kept.
 * Only the bits of `mask` count.
 */
export function bandsOf(column: Uint8Array | Uint32Array, scale: Scale, mask = ~0): Band[] {
  const wide: Band[] = [];
  const thin = new Map<string, Band>();
  const end = Math.min(column.length, Math.ceil(scale.to) + 1);
  let first = Math.floor(scale.from);
  while (first < end) {
    const value = (column[first] & mask) >>> 0;
    let next = first + 1;
    while (next < end && ((column[next] ^ value) & mask) === 0) {
      next++;
    }
    const x = Math.max(0, scale.x(first - 0.5));
    const width = Math.min(scale.width, scale.x(next - 0.5)) - x;
    if (width >= THINNEST_PIXELS) {
      wide.push({ row: first, value, x, width });
    } else if (scale.shows(first)) {
      thin.set(`${Math.floor(x / THINNEST_PIXELS)} ${value}`, { row: first, value, x, width: THINNEST_PIXELS });
    }
    first = next;
  }
  return [...wide, ...thin.values()];
}
