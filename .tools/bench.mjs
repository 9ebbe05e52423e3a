// npm run bench [-- NAME...]: builds as for a release, and runs the benchmarks. docs/performance.md gives their method.
// npm run bench -- beside FOLDER: times the ticks of this checkout and of another one, turn and turn about.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { tryAptInstall } from './lib/apt.mjs';
import { findCondaEnvironment } from './lib/conda.mjs';
import { configureWasm } from './lib/emscripten.mjs';
import { buildNative, configureNative, jobs } from './lib/native.mjs';
import { root } from './lib/paths.mjs';
import { Failure, main, run } from './lib/process.mjs';

const ENGINE_SECTIONS = ['peers', 'ace', 'crowd', 'growth', 'commands'];
const NAMES = [...ENGINE_SECTIONS, 'dat', 'page', 'track'];

/**
 * Builds a checkout's engine under this checkout's build folder, and gives the program that times it.
 * @param {string} source
 * @param {'release' | 'wasm'} preset
 */
async function buildTickTimer(source, preset) {
  const folder = join(root, 'build/beside', `${createHash('sha1').update(source).digest('hex').slice(0, 8)}-${preset}`);
  const timer = `-DCMAKE_PROJECT_footfall_INCLUDE=${join(root, 'tests/bench/tick_timer.cmake')}`;
  const args = ['-S', source, '-B', folder, '--preset', preset, '-DFOOTFALL_TESTS=OFF', timer];
  const env = preset === 'wasm' ? await configureWasm(false) : (await configureNative()).env;
  if (preset === 'wasm') {
    await run('emcmake', ['cmake', ...args, `-DCMAKE_PREFIX_PATH=${(await findCondaEnvironment()) ?? ''}`], { env });
  } else {
    await run('cmake', args, { env });
  }
  await run('cmake', ['--build', folder, '--parallel', String(jobs), '--target', 'tick_timer'], { env });
  return join(folder, preset === 'wasm' ? 'bin/tick_timer.cjs' : 'bin/tick_timer');
}

/** @param {string[]} folders */
async function beside(folders) {
  const other = resolve(process.env.INIT_CWD ?? '.', folders[0] ?? '');
  if (folders.length !== 1 || !existsSync(join(other, 'core/CMakeLists.txt'))) {
    throw new Failure('name the top folder of one other checkout: npm run bench -- beside ../footfall-before');
  }
  const timers = [];
  for (const preset of /** @type {const} */ (['release', 'wasm'])) {
    timers.push(await buildTickTimer(root, preset), await buildTickTimer(other, preset));
  }
  await run(process.execPath, ['tests/bench/engine.mjs', 'beside', ...timers]);
}

await main(async (chosen) => {
  if (chosen[0] === 'beside') {
    return beside(chosen.slice(1));
  }
  const names = chosen.length > 0 ? chosen : NAMES;
  const unknown = names.find((name) => !NAMES.includes(name));
  if (unknown) {
    throw new Failure(`unknown benchmark "${unknown}": choose from ${NAMES.join(', ')}, or give "beside FOLDER" alone`);
  }
  const { folder } = await buildNative('release', ['footfall', 'benchmarks']);
  await tryAptInstall(['time']);
  if (['peers', 'page', 'track'].some((name) => names.includes(name))) {
    await run(process.execPath, ['.tools/package.mjs']);
  }
  for (const name of names) {
    if (name === 'dat') {
      await run(join(folder, 'bin/dat_bench'), []);
    } else {
      const script = ENGINE_SECTIONS.includes(name) ? ['tests/bench/engine.mjs', name] : [`tests/bench/${name}.mjs`];
      await run(process.execPath, script, { env: { FOOTFALL_BUILD_DIR: folder } });
    }
  }
});
