// The sizes of bodies, and the words for their events, as the stage, the timeline, Drive and Edit share them.
import type { BodyShape, Role, Rotation, Troupe } from '../engine/crowd.ts';
import type { BodyEvent } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import { add, type Box, boxAround, cross, scale } from './vectors.ts';

const ACTIONS = { open: 'opens', shut: 'shuts', teleport: 'teleports', look: 'looks at', remove: 'is removed' };
export type Action = keyof typeof ACTIONS;

export const NO_FRAME_RATE = 'A scenario with bodies can’t have a frame rate, since they take one update in each tick.';

/** A fixture of polygons that is at least this many metres tall counts as a door, whatever its name. */
const LOWEST_DOOR = 1.8;

const extents = new WeakMap<object, Box>();

export function turned([w, x, y, z]: Rotation, point: Vec3): Vec3 {
  const twice = scale(cross([x, y, z], point), 2);
  return add(add(point, scale(twice, w)), cross([x, y, z], twice));
}

export function shapeOf({ shapes }: Troupe, role: Role): BodyShape | undefined {
  return role.shape === undefined ? undefined : shapes[role.shape];
}

/** The box round what others meet, in the body's own frame and unscaled. */
export function extentOf(troupe: Troupe, role: Role): Box {
  const shape = shapeOf(troupe, role);
  const corners = (): Vec3[] =>
    shape
      ? [
          ...shape.polygons.flat(),
          ...shape.cylinders.flatMap(({ base, radius, height }) => [
            add(base, [-radius, -radius, 0]),
            add(base, [radius, radius, height]),
          ]),
        ]
      : role.spheres.flatMap(({ center, radius }) => Object.values(boxAround([center], radius)));
  const box = extents.get(shape ?? role) ?? boxAround(shape || role.spheres.length > 0 ? corners() : [[0, 0, 0]]);
  extents.set(shape ?? role, box);
  return box;
}

/** A scenario says only that a body is a fixture, which a chest or a corpse is too. */
export function isDoor(troupe: Troupe, role: Role): boolean {
  const { low, high } = extentOf(troupe, role);
  const isSlab = Boolean(shapeOf(troupe, role)?.polygons.length) && (high[2] - low[2]) * role.scale >= LOWEST_DOOR;
  return role.kind === 'fixture' && (isSlab || /door|gate/i.test(role.name));
}

export function actionOf({ ethereal, teleport, look }: BodyEvent): Action {
  if (ethereal !== undefined) {
    return ethereal ? 'open' : 'shut';
  }
  return teleport ? 'teleport' : look === undefined ? 'remove' : 'look';
}

/** What the body does, such as "opens". A walker does not open and shut, but turns ethereal and solid. */
export function actionText(action: Action, isFixture: boolean): string {
  return (isFixture ? ACTIONS : { ...ACTIONS, open: 'turns ethereal', shut: 'turns solid' })[action];
}
