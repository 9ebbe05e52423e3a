// Times the peers and Footfall's npm library on a scenario, and checks that they went where Footfall's mover did.
import { deepStrictEqual } from 'node:assert/strict';
import { joltMover } from './jolt_mover.mjs';
import { forPeers, inFrame, yUp } from './peer_geometry.mjs';
import { rapierMover } from './rapier_mover.mjs';

const MILLISECONDS_EACH = 500;

const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const lengthOf = (path) => path.slice(1).reduce((sum, point, i) => sum + gap(point, path[i]), 0);
const riseOf = (path) => Math.max(...path.map((point) => point[1])) - path[0][1];

function pathOf(mover, moves) {
  mover.reset();
  const path = [mover.position()];
  for (const move of moves) {
    mover.tick(move);
    path.push(mover.position());
  }
  return path;
}

/** The rules differ, so the paths cannot be equal. A mover that is stuck, or misses the stairs, is far outside this. */
function checkCovers(name, path, ours) {
  const covered = lengthOf(path) / lengthOf(ours);
  const missed = gap(path.at(-1), ours.at(-1)) / lengthOf(ours);
  if (covered < 0.85 || missed > 0.15 || riseOf(path) < 0.8 * riseOf(ours) - 0.05) {
    throw new Error(
      `${name} strayed: it covered ${covered} of the path, rose ${riseOf(path)} m, and ended at ${path.at(-1)}`,
    );
  }
  return covered;
}

/** The quickest pass over the path counts, as it does for Footfall. */
function ticksPerSecond(mover, moves) {
  let best = 0;
  for (const end = performance.now() + MILLISECONDS_EACH; performance.now() < end; ) {
    mover.reset();
    const began = performance.now();
    for (const move of moves) {
      mover.tick(move);
    }
    best = Math.max(best, (1000 * moves.length) / (performance.now() - began));
  }
  return best;
}

/** Footfall as a JavaScript program calls it: one call a tick, which checks its controls and returns a new row. */
export function timeLibrary(engine, scenario, trace) {
  const world = engine.loadWorld(scenario.world);
  const controls = scenario.inputs.flatMap(({ ticks, move }) => Array.from({ length: ticks }, () => ({ move })));
  let mover;
  let row;
  const ticked = {
    reset() {
      mover?.dispose();
      mover = engine.start({ ...scenario, world: 'loaded' }, { world });
    },
    tick(each) {
      row = mover.tick(each);
    },
  };
  const rate = ticksPerSecond(ticked, controls);
  deepStrictEqual(row, trace.at(-1));
  mover.dispose();
  world.dispose();
  return rate;
}

/** `trace` is Footfall's, as rows. Gives `{ rate, covered }` for each peer. */
export function timePeers(scenario, trace) {
  const scene = forPeers(scenario);
  const origin = Number(scenario.start.cell) >>> 16;
  const ours = trace.map((row) => yUp(inFrame(origin, Number(row.cell) >>> 16, row.pos)));
  const asked = scene.moves.reduce((sum, move) => sum + Math.hypot(...move) / 30, 0);
  if (lengthOf(ours) < 0.8 * asked) {
    throw new Error(`Footfall's mover covered only ${lengthOf(ours)} m of ${asked} m`);
  }
  return Object.entries({ Jolt: joltMover, Rapier: rapierMover }).map(([name, make]) => {
    const mover = make(scene);
    const covered = checkCovers(name, pathOf(mover, scene.moves), ours);
    const rate = ticksPerSecond(mover, scene.moves);
    mover.free();
    return { name, rate, covered };
  });
}
