import type { Span } from '../state/cursor.ts';
import { clamp } from '../ui/vectors.ts';

const FEWEST_TICKS = 4;

/** Ticks to pixels, for the span that is in view. */
export class Scale {
  readonly from: number;
  readonly to: number;
  readonly width: number;

  constructor([from, to]: Span, width: number) {
    this.from = from;
    this.to = Math.max(to, from + 1);
    this.width = width;
  }

  x(tick: number): number {
    return ((tick - this.from) / (this.to - this.from)) * this.width;
  }

  tick(x: number): number {
    return this.from + (clamp(x, 0, this.width) / this.width) * (this.to - this.from);
  }

  shows(tick: number): boolean {
    return tick >= this.from && tick <= this.to;
  }

  /** The span that is `factor` times as long, with the tick at `x` still there, and then moved by `shift` pixels. */
  zoomed(factor: number, x: number, lastTick: number, shift = 0): Span {
    const ticks = clamp((this.to - this.from) * factor, Math.min(FEWEST_TICKS, lastTick), lastTick);
    const from = clamp(this.tick(x) - ((x - shift) / this.width) * ticks, 0, lastTick - ticks);
    return [from, from + ticks];
  }
}
