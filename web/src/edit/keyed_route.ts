// A route that is driven by the game's keys. Only the core knows where keys lead, so it gives the waypoints.
import { type Doc, type Input, isKeyed, type Key, type Scenario } from '../engine/document.ts';
import { aimInput, type Leg, routeLegs } from '../engine/editing.ts';
import type { Engine } from '../engine/engine.ts';
import type { Vec3 } from '../engine/values.ts';
import { tidy } from '../ui/quantities.ts';
import { add, levelLength, subtract } from '../ui/vectors.ts';
import { directionOf, moves, routeOf, withInput } from './route.ts';
import { LENGTH_STEP, type Snap } from './snapping.ts';

interface Routed {
  engine: Engine;
  doc: Doc;
}

/** One input's share of a route of either kind, at the start's height. */
export interface Stretch {
  /** Its last point is the waypoint. */
  path: Vec3[];
  /** Whether it goes somewhere by its own move or keys, so that its waypoint can be dragged. */
  steers: boolean;
}

const TRAVEL_KEYS: Key[] = ['forward', 'backward', 'strafe_left', 'strafe_right'];

const planned = new WeakMap<Doc, Leg[]>();

export function legsOf({ engine, doc }: Routed): Leg[] {
  const legs = planned.get(doc) ?? routeLegs(engine, doc);
  planned.set(doc, legs);
  return legs;
}

export function stretchesOf(routed: Routed): Stretch[] {
  const { scenario } = routed.doc;
  if (!isKeyed(scenario)) {
    const route = routeOf(scenario);
    return scenario.inputs.map((input, index) => ({ path: [route[index + 1]], steers: moves(input) }));
  }
  return legsOf(routed).map(({ path }, index, legs) => {
    const from = legs[index - 1]?.path.at(-1) ?? [0, 0, 0];
    const travels = path.some((point) => levelLength(subtract(point, from)) > LENGTH_STEP);
    return {
      path: path.map((point) => add(scenario.start.position, point)),
      steers: travels && TRAVEL_KEYS.some((key) => scenario.inputs[index].keys?.includes(key)),
    };
  });
}

export const endOf = ({ path }: Stretch): Vec3 => path[path.length - 1];

/** Degrees anticlockwise from +X in which the route sets off. */
export function firstDirection(routed: Routed): number {
  const { scenario } = routed.doc;
  if (!isKeyed(scenario)) {
    return directionOf(scenario.inputs.find(moves) ?? { ticks: 0 });
  }
  const first = stretchesOf(routed).find(({ steers }) => steers);
  const [x, y] = subtract(first?.path[0] ?? scenario.start.position, scenario.start.position);
  return first ? directionOf({ ticks: 0, move: [x, y] }) : 90 - (scenario.start.heading ?? 0);
}

/** From 0 up to 360. */
export function wrapHeading(degrees: number): number {
  return tidy(degrees - 360 * Math.floor(degrees / 360));
}

export function withStartHeading(scenario: Scenario, heading: number): Scenario {
  return { ...scenario, start: { ...scenario.start, heading } };
}

/**
 * An input with this length, which begins facing this way. No key faces a mover at once, so an input gains a heading
 * only if it needs one, and the first turns the start instead.
 */
export function withAim(routed: Routed, index: number, ticks: number, heading: number, snap: Snap): Scenario {
  const { scenario } = routed.doc;
  const input = { ...scenario.inputs[index], ticks };
  const wanted = wrapHeading(snap.angle(heading));
  if (wanted === wrapHeading(snap.angle(legsOf(routed)[index].heading))) {
    return withInput(scenario, index, input);
  }
  return index === 0 && input.heading === undefined
    ? withStartHeading(withInput(scenario, index, input), wanted)
    : withInput(scenario, index, { ...input, heading: wanted });
}

function aimedAt({ engine, doc }: Routed, index: number, target: Vec3, snap: Snap): Doc {
  const [x, y] = subtract(target, doc.scenario.start.position);
  const aim = aimInput(engine, doc, index, [x, y, 0]);
  return aim ? { ...doc, scenario: withAim({ engine, doc }, index, aim.ticks, aim.heading, snap) } : doc;
}

/** Moves the end of an input, whose keys stay. The next one that steers is aimed again, so that its waypoint stays. */
export function withKeyedWaypoint(routed: Routed, index: number, target: Vec3, snap: Snap): Doc {
  const stretches = stretchesOf(routed);
  const doc = aimedAt(routed, index, target, snap);
  const next = stretches.findIndex(({ steers }, later) => later > index && steers);
  // The ticks of an input that holds Jump are the jump's power, which a drag of another waypoint must not change.
  return next < 0 || doc.scenario.inputs[next].keys?.includes('jump')
    ? doc
    : aimedAt({ engine: routed.engine, doc }, next, endOf(stretches[next]), snap);
}

/** A key that is added goes last, as a later press does. */
export function withKey(input: Input, key: Key, held: boolean): Input {
  const others = (input.keys ?? []).filter((other) => other !== key);
  const keys = held ? [...others, key] : others;
  return { ...input, keys: keys.length > 0 ? keys : undefined };
}

/** Each move becomes Forward along a heading, and each jump a tap of Jump. The ticks stay. */
export function drivenByKeys(scenario: Scenario): Scenario {
  const headingOf = (input: Input): number => wrapHeading(90 - directionOf(input));
  const start = headingOf(scenario.inputs.find(moves) ?? { ticks: 0 });
  let facing = start;
  const inputs = scenario.inputs.flatMap((input): Input[] => {
    const { move, jump, ...rest } = input;
    const keys: Key[] = moves(input) ? ['forward'] : [];
    const heading = moves(input) && headingOf(input) !== facing ? headingOf(input) : undefined;
    facing = heading ?? facing;
    return jump && input.ticks > 0
      ? [
          { ...rest, ticks: 1, keys: [...keys, 'jump'], heading },
          { ...rest, ticks: input.ticks - 1, keys },
        ]
      : [{ ...rest, keys, heading }];
  });
  return withStartHeading({ ...scenario, inputs }, start);
}
