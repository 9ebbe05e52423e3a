// npm run coverage: line and branch coverage of the engine, with the annotated source in build/coverage/html.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryAptInstall } from './lib/apt.mjs';
import { findProgram } from './lib/paths.mjs';
import { Failure, main, run } from './lib/process.mjs';
import { buildVariant } from './lib/variant.mjs';

const PROGRAMS = ['geometry_tests', 'world_tests', 'sweep_tests', 'scenario_tests'];
/** What is left is all that a tick runs, and the registration of objects. */
const NOT_ENGINE = [
  'tests/',
  'core/(base|words|scenario|formats|inspect|compare|gallery|link|replay|provenance|hunt|report|cli)/',
  'gallery_files|description|validate_world|world_warnings|checks|piece|shape_builder|degrees|visibility|doorway',
].join('|');

await main(async () => {
  await tryAptInstall(['llvm', 'libclang-rt-dev']);
  if (!findProgram('llvm-cov')) {
    throw new Failure('install llvm, for llvm-cov');
  }
  // ccache would record the sources under paths that llvm-cov cannot find.
  process.env.CCACHE_DISABLE = '1';
  const flags = '-O0 -fprofile-instr-generate -fcoverage-mapping';
  const folder = await buildVariant({ name: 'coverage', compiler: 'clang++', flags, targets: PROGRAMS });
  const counts = join(folder, 'counts');
  rmSync(counts, { recursive: true, force: true });
  const programs = PROGRAMS.map((name) => join(folder, 'bin', name));
  for (const program of programs) {
    await run(program, ['--gtest_brief=1'], { env: { LLVM_PROFILE_FILE: join(counts, '%p.profraw') } });
  }
  const profile = join(folder, 'engine.profdata');
  await run('llvm-profdata', ['merge', '-o', profile, ...readdirSync(counts).map((name) => join(counts, name))]);
  const subject = [
    `-instr-profile=${profile}`,
    `-ignore-filename-regex=${NOT_ENGINE}`,
    ...programs.flatMap((program, index) => (index === 0 ? [program] : ['-object', program])),
  ];
  await run('llvm-cov', [
    'show',
    '-format=html',
    `-output-dir=${join(folder, 'html')}`,
    '-show-branches=count',
    ...subject,
  ]);
  await run('llvm-cov', ['report', '-show-region-summary=false', ...subject]);
});
