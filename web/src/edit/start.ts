import type { Comparison } from '../engine/comparison.ts';
import type { Doc } from '../engine/document.ts';
import { cellAt } from '../engine/editing.ts';
import type { Engine } from '../engine/engine.ts';
import type { Scenery } from '../engine/scenery.ts';
import type { Vec3 } from '../engine/values.ts';
import { idText } from '../ui/format.ts';
import { tidy } from '../ui/quantities.ts';
import { add } from '../ui/vectors.ts';
import { groundAt } from './ground.ts';

export type Scene = Pick<Comparison, 'doc' | 'scenery' | 'frame'> & { engine: Engine };

/** The start at `position`, in the cell that holds its foot centre. If no cell of its landblock does, it keeps its own. */
export function withStart({ engine, doc, frame }: Scene, position: Vec3): Doc {
  const held = cellAt(engine, doc, frame, add(position, doc.scenario.mover.spheres[0].center));
  const cell = held >>> 16 === frame >>> 16 ? held : frame;
  const start = { ...doc.scenario.start, cell: idText(cell), position };
  return { ...doc, scenario: { ...doc.scenario, start } };
}

/** A point moved over the ground, staying as high above it as it was. */
export function overGround(scenery: Scenery, from: Vec3, x: number, y: number): Vec3 {
  const under = groundAt(scenery, from);
  // On a long slope, the floor to look for is where this one leads.
  const expected = from[2] - (under.normal[0] * (x - from[0]) + under.normal[1] * (y - from[1])) / under.normal[2];
  const clearance = Math.max(0, from[2] - under.height);
  return [x, y, tidy(groundAt(scenery, [x, y, expected]).height + clearance)];
}

/** The inputs do not change. */
export function withStartOver(scene: Scene, x: number, y: number): Doc {
  return withStart(scene, overGround(scene.scenery, scene.doc.scenario.start.position, x, y));
}
