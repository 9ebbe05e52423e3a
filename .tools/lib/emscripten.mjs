// The WebAssembly build.
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ccacheVariables } from './ccache.mjs';
import { findCondaEnvironment, pathWith } from './conda.mjs';
import { jobs } from './native.mjs';
import { ensureNodeModules } from './node_modules.mjs';
import { findProgram, root } from './paths.mjs';
import { Failure, notice, run } from './process.mjs';

export const wasmFolder = join(root, 'build/wasm');

/** The variables and CMake arguments that select a compiler: the conda environment's, or else the one on PATH. */
async function findEmscripten() {
  await ensureNodeModules();
  const env = ccacheVariables().emscripten;
  const prefix = await findCondaEnvironment();
  if (prefix) {
    // conda-forge pairs this Emscripten with Binaryen 117, which can't link at -O3.
    const binaryen = realpathSync(join(root, 'node_modules/binaryen'));
    return {
      env: { ...env, PATH: pathWith(prefix), CMAKE_GENERATOR: 'Ninja', EM_BINARYEN_ROOT: binaryen },
      cmakeArgs: [`-DCMAKE_PREFIX_PATH=${prefix}`],
    };
  }
  if (findProgram('emcmake') && findProgram('cmake')) {
    return { env, cmakeArgs: [] };
  }
  throw new Failure('no WebAssembly compiler: install micromamba, or activate emsdk 4.0.9 with CMake and Ninja');
}

/**
 * Configures build/wasm, unless that is done, and returns the variables that its tools need. Code is always compiled
 * at -O3. A quick link skips Binaryen's optimiser: it is much faster, and gives the same results from a larger module.
 * @param {boolean} quick
 */
export async function configureWasm(quick) {
  const { env, cmakeArgs } = await findEmscripten();
  const args = ['cmake', '--preset', 'wasm', ...cmakeArgs, `-DCMAKE_EXE_LINKER_FLAGS_RELEASE=${quick ? '-O1' : '-O3'}`];
  const stamp = join(wasmFolder, 'configured-with.txt');
  const previous = existsSync(stamp) ? readFileSync(stamp, 'utf8') : undefined;
  if (previous === undefined) {
    notice("a machine's first WebAssembly link also builds libc and libc++, and is silent for a few minutes");
  }
  if (previous !== args.join('\n')) {
    await run('emcmake', args, { env });
    writeFileSync(stamp, args.join('\n'));
  }
  return env;
}

/**
 * Builds WebAssembly targets into build/wasm/out.
 * @param {{ quick: boolean, targets?: string[] }} options
 */
export async function buildWasm({ quick, targets = ['footfall_wasm'] }) {
  const env = await configureWasm(quick);
  await run('cmake', ['--build', wasmFolder, '--parallel', String(jobs), '--target', ...targets], { env });
}
