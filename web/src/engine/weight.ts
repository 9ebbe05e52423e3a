// Chooses what the page's own thread may take on. The rest goes to a worker, which can be cancelled.
import { type Doc, type Scenario, totalTicks } from './document.ts';
import { type Core, unwrap, withWorld } from './module.ts';

/** A longer file, or a link that comes to more once it is inflated and patched, is read in a worker. */
export const MOST_BYTES_READ_HERE = 256 * 1024;
/** A document that took a worker longer than this to load stays in workers. */
const HEAVY_MILLISECONDS = 400;
/** A run of more sub-steps is never tried here. It could not finish in time, and is heard from only every 256 ticks. */
const MOST_SUB_STEPS_TRIED = 50_000;
/** Nor is one that might have to test more parts than this, which is about a second's work. */
const MOST_TESTS_RISKED = 5e7;
/** In m/s, and in metres. */
const FASTEST_FALL = 50;
const PLACEMENT_REACH = 4;

function roughSubSteps({ inputs, dt, mover }: Scenario): number {
  const perSpeed = dt / mover.spheres[0].radius;
  return inputs.reduce((sum, { ticks, move = [0, 0] }) => sum + ticks * Math.max(1, Math.hypot(...move) * perSpeed), 0);
}

/** `crowd` is the most parts that any one cell has a mover tested against. */
export function isWorthTrying(scenario: Scenario, crowd: number): boolean {
  const { radius } = scenario.mover.spheres[0];
  const walking = roughSubSteps(scenario);
  const falling = (totalTicks(scenario) * scenario.dt * FASTEST_FALL) / radius;
  const placing = Math.PI * (PLACEMENT_REACH / radius) ** 2;
  return walking <= MOST_SUB_STEPS_TRIED && (walking + falling + placing) * crowd <= MOST_TESTS_RISKED;
}

/** For a worker: refuses what a run would refuse, and marks the document `heavy` if that was slow. */
export function weighed(core: Core, doc: Doc): Doc {
  const began = performance.now();
  withWorld(core, { name: '', text: doc.world }, (world) => unwrap(core.checkDocument(world, doc)));
  return { ...doc, heavy: performance.now() - began > HEAVY_MILLISECONDS || undefined };
}
