// The native build: the system's compiler and libraries if it has them, and the conda environment's if not.
import { copyFileSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { tryAptInstall } from './apt.mjs';
import { ccacheVariables } from './ccache.mjs';
import { findCondaEnvironment, pathWith } from './conda.mjs';
import { findProgram, root } from './paths.mjs';
import { capture, Failure, notice, run } from './process.mjs';

/** @typedef {{ folder: string, env: Record<string, string | undefined> }} NativeBuild */

const DEBIAN_PACKAGES = [
  'g++',
  'cmake',
  'ninja-build',
  'ccache',
  'libgtest-dev',
  'libbenchmark-dev',
  'nlohmann-json3-dev',
  'libutfcpp-dev',
  'libcli11-dev',
  'zlib1g-dev',
];

/** How many compilers or tests run at once. */
export const jobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || availableParallelism();

/**
 * Configures a CMake preset. The conda environment gets a folder of its own, because its libraries don't link with
 * the system's compiler, and `cmake --preset` must keep working in the usual one.
 * @param {string} preset
 * @returns {Promise<NativeBuild>}
 */
export async function configureNative(preset = 'release') {
  await tryAptInstall(DEBIAN_PACKAGES);
  const args = ['--preset', preset, '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON'];
  const env = { ...ccacheVariables().native, ...(findProgram('ninja') && { CMAKE_GENERATOR: 'Ninja' }) };
  const system = await capture('cmake', args, { env });
  if (system.ok) {
    return { folder: join(root, 'build', preset), env };
  }

  const prefix = await findCondaEnvironment();
  if (!prefix) {
    console.error(system.stderr.trim());
    throw new Failure(`install micromamba, or run: sudo apt-get install ${DEBIAN_PACKAGES.join(' ')}`);
  }
  notice(`\`cmake --preset ${preset}\` fails with the system's tools, so using conda-forge's compiler and libraries`);
  const build = {
    folder: join(root, 'build', `${preset}-conda`),
    env: { ...env, PATH: pathWith(prefix), CMAKE_GENERATOR: 'Ninja', CC: 'clang', CXX: 'clang++' },
  };
  await run('cmake', [...args, '-B', build.folder, `-DCMAKE_PREFIX_PATH=${prefix}`], build);
  return build;
}

/**
 * Builds a preset, and leaves the command at build/PRESET/bin/footfall whichever compiler made it.
 * @param {string} preset
 * @param {string[]} targets
 */
export async function buildNative(preset = 'release', targets = ['all']) {
  const build = await configureNative(preset);
  await run('cmake', ['--build', build.folder, '--parallel', String(jobs), '--target', ...targets], build);
  const usual = join(root, 'build', preset);
  if (build.folder !== usual) {
    mkdirSync(join(usual, 'bin'), { recursive: true });
    copyFileSync(join(build.folder, 'bin/footfall'), join(usual, 'bin/footfall'));
  }
  return build;
}

/**
 * Builds a preset and runs its tests.
 * @param {string} preset
 * @param {string[]} ctestArgs
 */
export async function testNative(preset, ctestArgs = []) {
  const build = await buildNative(preset);
  const args = ['--test-dir', build.folder, '--parallel', String(jobs), '--output-on-failure', '--no-tests=error'];
  await run('ctest', [...args, '--progress', ...ctestArgs], build);
}
