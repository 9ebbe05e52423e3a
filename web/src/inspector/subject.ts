import { signal } from '@preact/signals';
import type { Comparison } from '../engine/comparison.ts';
import { eventsOfType, type OffsetAdjusted, type TickEvent } from '../engine/events.ts';
import { rowAt } from '../engine/track.ts';
import { pointAt, type SideName, type Vec3 } from '../engine/values.ts';
import { type Inspection, subStepCount } from '../state/inspection.ts';
import { useStore } from '../ui/hooks.ts';

/** The part of a figure that the pointer or the focus is on, which its words, rows and arrows all light. */
export const hovered = signal<string | undefined>(undefined);

/** Attributes for anything that names the part `key`. */
export function lights(key: string): Record<string, unknown> {
  const set = (value: string | undefined) => (): void => {
    hovered.value = value;
  };
  return {
    'data-part': key,
    'data-lit': hovered.value === undefined ? undefined : String(hovered.value === key),
    onPointerEnter: set(key),
    onPointerLeave: set(undefined),
    onFocusIn: set(key),
    onFocusOut: set(undefined),
  };
}

/** The sub-step that is being inspected. */
export interface Subject extends Pick<Inspection, 'stalls' | 'comingStalls'> {
  comparison: Comparison;
  tick: number;
  subStep: number;
  subSteps: number;
  /** The chosen side, unless only the other can be replayed. */
  side: SideName;
  /** Each side's events in this sub-step, if it has one. */
  a?: TickEvent[];
  b?: TickEvent[];
  /** The same for the whole tick. */
  whole: Partial<Record<SideName, TickEvent[][]>>;
}

export function useSubject(): Subject | undefined {
  const { inspection, cursor, look } = useStore();
  if (!inspection.value) {
    return undefined;
  }
  const { comparison, tick, stalls, comingStalls, ...whole } = inspection.value;
  const subSteps = subStepCount(inspection.value);
  const subStep = Math.min(cursor.subStep.value, subSteps - 1);
  const sides = { a: whole.a?.[subStep], b: whole.b?.[subStep] };
  const side = ([look.value.side, 'a', 'b'] as const).find((name) => sides[name]) ?? 'a';
  return { comparison, tick, subStep, subSteps, side, ...sides, whole, stalls, comingStalls };
}

/** The spheres of a side's own mover, the foot first. */
export function spheresOf({ comparison }: Subject, side: SideName): Comparison['a']['spheres'] {
  return (comparison[side] ?? comparison.a).spheres;
}

/** Where the tick left a side's mover, or the start if it could not be placed. */
export function originOf({ comparison, tick }: Subject, side: SideName): Vec3 {
  const track = comparison[side]?.track;
  return track?.rows ? pointAt(track.path, rowAt(track, tick)) : comparison.doc.scenario.start.position;
}

export function offsetOf(subject: Subject, side: SideName): OffsetAdjusted | undefined {
  return eventsOfType(subject[side] ?? [], 'offset').at(0);
}

/** The sides that adjust an offset in this sub-step, each with its own event. */
export function offsetsOf(subject: Subject): { side: SideName; own: OffsetAdjusted }[] {
  return (['a', 'b'] as const).flatMap((side) => {
    const own = offsetOf(subject, side);
    return own ? [{ side, own }] : [];
  });
}
