// What can be done to each kind of body, and the event that each choice begins as.
import { isWalker, MOVER } from '../engine/crowd.ts';
import type { BodyEvent, Doc, Scenario } from '../engine/document.ts';
import { type Action, actionOf } from '../ui/bodies.ts';
import { bodiesOf, kindsByName, pointOf, spotOver, walkersIn, withCrowd } from './bodies.ts';
import type { Scene } from './start.ts';

/** A new teleport leads this many metres north of its body's start, clear of that handle. */
const TELEPORT_METRES = 2;

export const eventsOf = ({ doc }: Pick<Scene, 'doc'>): BodyEvent[] => doc.scenario.events ?? [];

/** The most usual first. */
export function actionsFor(scenario: Scenario, name: string): Action[] {
  const kind = kindsByName(scenario).get(name) ?? 'item';
  const looks: Action[] = walkersIn(scenario).length > 1 ? ['look'] : [];
  const own: Action[] = isWalker(kind)
    ? [...looks, 'teleport', 'open', 'shut']
    : kind === 'fixture'
      ? ['open', 'shut']
      : [];
  return name === MOVER ? own : [...own, 'remove'];
}

export function eventFor(scene: Scene, tick: number, body: string, action: Action): BodyEvent {
  const { scenario } = scene.doc;
  switch (action) {
    case 'open':
    case 'shut':
      return { tick, body, ethereal: action === 'open' };
    case 'look':
      return { tick, body, look: walkersIn(scenario).find((name) => name !== body) };
    case 'remove':
      return { tick, body, remove: true };
    case 'teleport': {
      const { start } = bodiesOf(scene).find(({ name }) => name === body) ?? scenario;
      const [x, y] = pointOf(start, scene.frame);
      return { tick, body, teleport: spotOver(scene, start, x, y + TELEPORT_METRES) };
    }
  }
}

/** A door is opened if it is shut by then, and shut if it is open. */
export function newEvent(scene: Scene, tick: number, body: string): BodyEvent {
  const [usual] = actionsFor(scene.doc.scenario, body);
  const earlier = eventsOf(scene).filter(
    (event) => event.body === body && event.tick <= tick && event.ethereal !== undefined,
  );
  const last =
    earlier.sort((one, other) => one.tick - other.tick).at(-1) ?? bodiesOf(scene).find(({ name }) => name === body);
  return eventFor(scene, tick, body, usual === 'open' && last?.ethereal ? 'shut' : usual);
}

/** The same event for another body, or else the most usual one that it can have. */
export function givenTo(scene: Scene, event: BodyEvent, body: string): BodyEvent {
  const fits = actionsFor(scene.doc.scenario, body).includes(actionOf(event));
  if (!fits) {
    return newEvent(scene, event.tick, body);
  }
  return event.look === body ? { ...event, body, look: event.body } : { ...event, body };
}

export function withEvent(scene: Scene, index: number, event: BodyEvent): Doc {
  return withCrowd(scene.doc, { events: eventsOf(scene).with(index, event) });
}
