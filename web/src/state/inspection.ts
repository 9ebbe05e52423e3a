import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Comparison, sidesOf } from '../engine/comparison.ts';
import { type Stall, type StopReason, subSteps, type TickEvent } from '../engine/events.ts';
import type { SideName } from '../engine/values.ts';

/** One tick, replayed under the observer. A side has its events by sub-step, or nothing if it cannot be replayed. */
export interface Inspection {
  comparison: Comparison;
  tick: number;
  a?: TickEvent[][];
  b?: TickEvent[][];
  /** For each side that stalls on this tick. */
  stalls: Partial<Record<SideName, Stall>>;
  /** If the sides part on this tick, the stalls that it leads straight to. */
  comingStalls: { side: SideName; tick: number; reason: StopReason }[];
}

export function subStepCount({ a, b }: Inspection): number {
  return Math.max(a?.length ?? 1, b?.length ?? 1);
}

/** A stall that begins within this many ticks of the parting is told with it. */
const SOON_TICKS = 5;

async function comingStalls(comparison: Comparison, now: number): Promise<Inspection['comingStalls']> {
  const coming: Inspection['comingStalls'] = [];
  for (const [side, { stalls }] of comparison.turningPoint?.tick === now ? sidesOf(comparison) : []) {
    const tick = stalls.find((first) => first >= now) ?? now;
    const stall = tick > now && tick <= now + SOON_TICKS ? await comparison.inquiry.stall(side, tick) : undefined;
    coming.push(...(stall?.reason ? [{ side, tick, reason: stall.reason }] : []));
  }
  return coming;
}

export async function inspect(comparison: Comparison, tick: number): Promise<Inspection> {
  const { inquiry } = comparison;
  const [a, b, stallA, stallB] = await Promise.all([
    inquiry.events('a', tick),
    comparison.b && inquiry.events('b', tick),
    inquiry.stall('a', tick),
    comparison.b && inquiry.stall('b', tick),
  ]);
  return {
    comparison,
    tick,
    a: a && subSteps(a),
    b: b && subSteps(b),
    stalls: { a: stallA, b: stallB },
    comingStalls: await comingStalls(comparison, tick),
  };
}

/** Follows the result and the tick. A worker is asked one thing at a time, so scrubbing builds up no queue. */
export function followInspection(
  result: ReadonlySignal<Comparison | undefined>,
  tick: ReadonlySignal<number>,
  failed: (error: unknown) => void,
): ReadonlySignal<Inspection | undefined> {
  const inspection = signal<Inspection | undefined>(undefined);
  let asking: Comparison | undefined;
  const catchUp = async (comparison: Comparison): Promise<void> => {
    asking = comparison;
    let answer: Inspection;
    do {
      const at = tick.peek();
      answer = await inspect(comparison, at).catch((error) => {
        if (result.peek() === comparison) {
          failed(error);
        }
        return { comparison, tick: at, stalls: {}, comingStalls: [] };
      });
      if (result.peek() !== comparison) {
        return;
      }
      inspection.value = answer;
    } while (answer.tick !== tick.peek());
    asking = undefined;
  };
  effect(() => {
    const [comparison] = [result.value, tick.value];
    if (!comparison) {
      inspection.value = undefined;
    } else if (asking !== comparison) {
      catchUp(comparison);
    }
  });
  return inspection;
}
