// Ways of moving the cursor that the timeline, the verdict and the keyboard share.
import { batch } from '@preact/signals';
import { type Comparison, sidesOf } from '../engine/comparison.ts';
import { inspect, subStepCount } from './inspection.ts';
import type { Store } from './store.ts';

export const EVENT_NAMES = { stall: 'stall', contact: 'contact lost', cell: 'new cell' };
export type EventName = keyof typeof EVENT_NAMES;

const rising = (ticks: number[]): number[] => [...new Set(ticks)].sort((x, y) => x - y);

/** For each kind of event, the ticks on which either side has one. */
export function eventTicks(comparison: Comparison): Record<EventName, number[]> {
  const runs = sidesOf(comparison).map(([, run]) => run);
  return {
    stall: rising(runs.flatMap((run) => run.stalls)),
    contact: rising(runs.flatMap((run) => run.contactLosses)),
    cell: rising(runs.flatMap((run) => run.crossings.map((crossing) => crossing.tick))),
  };
}

/** After the last it goes round to the first. */
export function goToNext({ cursor }: Store, ticks: readonly number[]): void {
  const next = ticks.find((tick) => tick > cursor.tick.peek()) ?? ticks[0];
  if (next !== undefined) {
    cursor.seek(next);
  }
}

export function goToEvent({ result, cursor }: Store, direction: 1 | -1): void {
  const comparison = result.peek();
  if (comparison) {
    const first = comparison.divergence ? [comparison.divergence.tick] : [];
    const ticks = rising([...Object.values(eventTicks(comparison)).flat(), ...first]);
    const now = cursor.tick.peek();
    cursor.seek((direction > 0 ? ticks.find((tick) => tick > now) : ticks.findLast((tick) => tick < now)) ?? now);
  }
}

export function goToDifference({ result, cursor }: Store): void {
  const divergence = result.peek()?.divergence;
  if (divergence) {
    cursor.seek(divergence.tick, divergence.subStep);
  }
}

/** Goes on into the next or the previous tick when this one's sub-steps run out. */
export async function stepSubStep({ result, cursor }: Store, direction: 1 | -1): Promise<void> {
  const comparison = result.peek();
  if (!comparison) {
    return;
  }
  const tick = cursor.tick.peek();
  const subStep = cursor.subStep.peek() + direction;
  if (subStep < 0) {
    cursor.seek(tick - 1, tick > 0 ? subStepCount(await inspect(comparison, tick - 1)) - 1 : 0);
  } else if (subStep < subStepCount(await inspect(comparison, tick))) {
    cursor.seek(tick, subStep);
  } else if (tick < comparison.lastTick) {
    cursor.seek(tick + 1);
  }
}

/** The first differing sub-step, seen side-on, in the tab that explains it. */
export function showWhy(store: Store): void {
  const view = store.result.peek()?.divergence?.view;
  if (view) {
    batch(() => {
      goToDifference(store);
      store.mode.value = 'compare';
      store.galleryOpen.value = false;
      store.tab.value = view;
      store.stage.camera.value = { mode: 'side', close: true };
    });
  }
}
