// npm run sabotage: puts each known fault into a scratch copy of the source, and shows that a named test goes red.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './lib/paths.mjs';
import { capture, Failure, main } from './lib/process.mjs';
import { buildVariant } from './lib/variant.mjs';

/** @typedef {{ name: string, file: string, from: string, to: string, test: string }} Fault */

const ADJUST_OFFSET = 'core/sweep/adjust_offset.cpp';

/** @type {Fault[]} */
const FAULTS = [
  {
    name: 'projection in the snap arm',
    file: ADJUST_OFFSET,
    from: '{offset.x, offset.y, store(z)}',
    to: 'less_normal_part(offset, plane.normal, away)',
    test: 'AdjustOffset.SnapKeepsXYAndSolvesZ',
  },
  {
    name: 'no epsilon no-op',
    file: ADJUST_OFFSET,
    from: 'std::abs(plane.normal.z) <= kEpsilon',
    to: 'false',
    test: 'AdjustOffset.SnapDoesNothingAtEpsilon',
  },
  {
    name: 'radius·N.z in the trigger',
    file: ADJUST_OFFSET,
    from: 'height >= rest - load<Real>(kEpsilon)',
    to: 'height >= radius * normal_z - load<Real>(kEpsilon)',
    test: 'PushOut.TheTriggerIsTheBareRadius',
  },
  {
    name: 'radius·N.z in the numerator',
    file: ADJUST_OFFSET,
    from: '(rest - height) / normal_z',
    to: '(radius * normal_z - height) / normal_z',
    test: 'PushOut.TheNumeratorIsTheBareRadius',
  },
  {
    name: 'a radius-aware pick',
    file: 'core/sweep/cell_pick.cpp',
    from: 'default:\n      return holder_of(query.foot.center, query.home, cells);',
    to: 'default:\n      return pick_by_sphere(query, cells);',
    test: 'CellPick.OnlyTheFootCentreCounts',
  },
];

/**
 * Builds the copy, and gives what one test came to.
 * @param {string} source
 * @param {string[]} tests
 */
async function outcomes(source, tests) {
  const folder = await buildVariant({ name: 'sabotage', flags: '-O0', targets: ['sweep_tests'], source });
  const { stdout } = await capture(join(folder, 'bin/sweep_tests'), [`--gtest_filter=${tests.join(':')}`]);
  return {
    passed: tests.every((test) => stdout.includes(`[       OK ] ${test} `)),
    failed: tests.every((test) => stdout.includes(`[  FAILED  ] ${test} `)),
  };
}

/**
 * @param {string} source
 * @param {Fault} fault
 */
async function isCaught(source, { name, file, from, to, test }) {
  const path = join(source, file);
  const sound = readFileSync(path, 'utf8');
  if (sound.split(from).length !== 2) {
    throw new Failure(`cannot plant "${name}": ${file} should hold ${JSON.stringify(from)} once`);
  }
  writeFileSync(path, sound.replace(from, to));
  const { failed } = await outcomes(source, [test]);
  writeFileSync(path, sound);
  return failed;
}

await main(async () => {
  const source = mkdtempSync(join(tmpdir(), 'footfall-sabotage-'));
  try {
    for (const part of ['CMakeLists.txt', 'core', 'tests', 'fixtures']) {
      cpSync(join(root, part), join(source, part), { recursive: true });
    }
    const { passed } = await outcomes(
      source,
      FAULTS.map((fault) => fault.test),
    );
    if (!passed) {
      throw new Failure('the named tests must pass before any fault is planted');
    }
    let missed = 0;
    for (const fault of FAULTS) {
      const caught = await isCaught(source, fault);
      console.log(`${fault.name}: ${fault.test} ${caught ? 'goes red' : 'STAYS GREEN'}`);
      missed += caught ? 0 : 1;
    }
    if (missed > 0) {
      throw new Failure(`${missed} of ${FAULTS.length} faults went unnoticed`);
    }
    console.log(`All ${FAULTS.length} faults were caught.`);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
});
