// What the core's observer reports. core/sweep/events.hpp says what each field means.
import type { Core, Given, Session } from './module.ts';
import type { Vec3 } from './values.ts';

export type TickEvent = Given<Core['tickEvents']>[number];
type EventOf<Type extends TickEvent['type']> = Extract<TickEvent, { type: Type }>;

export type OffsetAdjusted = EventOf<'offset'>;
export type SurfaceTested = EventOf<'test'>;
export type CellPicked = EventOf<'pick'>;
export type OffsetArm = OffsetAdjusted['arm'];
export type PushOut = OffsetAdjusted['pushOut'];
/** A row of the tick's story. See core/inspect/story.hpp. */
export type StoryRow = TickEvent['story'][number];

/** Consecutive ticks on which a mover does not move. A recording that this build does not reproduce has no reason. */
export type Stall = Given<Session['stall']>;
/** Why a mover stopped, with the surface to blame and the moment of the test. See core/inspect/stop_reason.hpp. */
export type StopReason = NonNullable<Stall['reason']>;

/**
 * A tick's events by sub-step. What comes before the first sub-step belongs to it, and so a tick always has one.
 * In a placement the parts are the spots of the search.
 */
export function subSteps(events: readonly TickEvent[]): TickEvent[][] {
  const parts: TickEvent[][] = [[]];
  let opened = false;
  for (const event of events) {
    if (event.type === 'offset' && opened) {
      parts.push([]);
    }
    opened ||= event.type === 'offset';
    parts[parts.length - 1].push(event);
  }
  return parts;
}

/** The normals of all that was hit or slid along. */
export function normalsMet(events: readonly TickEvent[] = []): Vec3[] {
  return events.flatMap((event) =>
    event.type === 'slide' || (event.type === 'test' && (event.outcome !== 'ok' || event.climbs)) ? [event.normal] : [],
  );
}

export function eventsOfType<Type extends TickEvent['type']>(
  events: readonly TickEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}
