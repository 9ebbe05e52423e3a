// A native build with another compiler, other flags or other sources, in a folder of its own.
import { join } from 'node:path';
import { tryAptInstall } from './apt.mjs';
import { ccacheVariables } from './ccache.mjs';
import { configureNative, jobs } from './native.mjs';
import { findProgram, root } from './paths.mjs';
import { capture, Failure, notice } from './process.mjs';

/**
 * Builds quietly, and gives the build folder.
 * @param {{ name: string, flags: string, targets: string[], compiler?: 'g++' | 'clang++', source?: string }} variant
 */
export async function buildVariant({ name, flags, targets, compiler = 'g++', source = root }) {
  await configureNative();
  await tryAptInstall([compiler === 'g++' ? 'g++' : 'clang']);
  if (!findProgram(compiler)) {
    throw new Failure(`install ${compiler}`);
  }
  const folder = join(source, 'build', name);
  const options = { env: ccacheVariables().native };
  notice(`building ${name}`);
  const settings = [`-DCMAKE_CXX_COMPILER=${compiler}`, `-DCMAKE_CXX_FLAGS=${flags}`];
  for (const args of [
    ['-S', source, '-B', folder, ...settings],
    ['--build', folder, '--parallel', String(jobs), '--target', ...targets],
  ]) {
    const { ok, stderr } = await capture('cmake', args, options);
    if (!ok) {
      throw new Failure(`the build ${name} failed:\n${stderr}`);
    }
  }
  return folder;
}
