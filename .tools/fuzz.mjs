// npm run fuzz [-- SECONDS [TARGET...]]: runs each reader's libFuzzer target in turn, for ten minutes by default.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { configureNative, jobs } from './lib/native.mjs';
import { root } from './lib/paths.mjs';
import { Failure, main, notice, run } from './lib/process.mjs';

await main(async ([seconds = '600', ...chosen]) => {
  if (!/^[1-9]\d*$/.test(seconds)) {
    throw new Failure('usage: npm run fuzz -- SECONDS [TARGET...]');
  }
  const build = await configureNative('fuzz');
  /** @param {string} target */
  const make = (target) =>
    run('cmake', ['--build', build.folder, '--parallel', String(jobs), '--target', target], build);

  const corpus = join(build.folder, 'corpus');
  await make('fuzz_seeds');
  await run(join(build.folder, 'bin/fuzz_seeds'), [corpus]);

  for (const target of chosen.length > 0 ? chosen : readdirSync(corpus)) {
    await make(`${target}_fuzzer`);
    const found = join(root, 'fixtures/fuzz', target);
    mkdirSync(found, { recursive: true });
    notice(`fuzzing ${target} for ${seconds} s; an input that breaks it is saved in ${found}`);
    await run(join(build.folder, `bin/${target}_fuzzer`), [
      `-max_total_time=${seconds}`,
      '-timeout=20',
      '-report_slow_units=20',
      '-print_final_stats=1',
      `-dict=${join(root, 'tests/fuzz/json.dict')}`,
      `-artifact_prefix=${found}/`,
      join(corpus, target),
      found,
    ]);
  }
});
