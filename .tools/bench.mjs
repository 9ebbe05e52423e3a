// npm run bench [-- NAME...]: builds as for a release, and runs the benchmarks. docs/performance.md gives their method.
import { join } from 'node:path';
import { tryAptInstall } from './lib/apt.mjs';
import { buildNative } from './lib/native.mjs';
import { Failure, main, run } from './lib/process.mjs';

const ENGINE_SECTIONS = ['peers', 'ace', 'growth', 'commands', 'limits'];

await main(async (chosen) => {
  const { folder } = await buildNative('release', ['footfall', 'benchmarks']);
  const env = { FOOTFALL_BUILD_DIR: folder };
  /** @type {Record<string, () => Promise<void>>} */
  const benchmarks = {
    ...Object.fromEntries(
      ENGINE_SECTIONS.map((name) => [name, () => run(process.execPath, ['tests/bench/engine.mjs', name], { env })]),
    ),
    dat: () => run(join(folder, 'bin/dat_bench'), []),
    page: () => run(process.execPath, ['tests/bench/page.mjs']),
    'page-limits': () => run(process.execPath, ['tests/bench/page_limits.mjs']),
  };
  const names = chosen.length > 0 ? chosen : Object.keys(benchmarks);
  const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
  if (unknown) {
    throw new Failure(`unknown benchmark "${unknown}": choose from ${Object.keys(benchmarks).join(', ')}`);
  }
  await tryAptInstall(['time']);
  if (names.some((name) => name === 'peers' || name.startsWith('page'))) {
    await run(process.execPath, ['.tools/package.mjs']);
  }
  for (const name of names) {
    await benchmarks[name]();
  }
});
