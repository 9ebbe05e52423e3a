// The Windows build, which Debian's MinGW makes and Wine runs.
import { join } from 'node:path';
import { tryAptInstall } from './apt.mjs';
import { configureNative, jobs } from './native.mjs';
import { findProgram, root } from './paths.mjs';
import { Failure, run } from './process.mjs';

const MINGW_PACKAGES = ['g++-mingw-w64-x86-64-posix', 'libz-mingw-w64-dev'];
const WINE_PACKAGES = ['wine', 'wine64'];

export const windowsFolder = join(root, 'build/windows');

/**
 * @param {string} program
 * @param {string[]} packages The Debian packages that bring it.
 */
async function installed(program, packages) {
  await tryAptInstall(packages);
  const found = findProgram(program);
  if (!found) {
    throw new Failure(`${program} is missing; run: sudo apt-get install ${packages.join(' ')}`);
  }
  return found;
}

export const findWine = () => installed('wine', WINE_PACKAGES);

/** Configures build/windows, and returns the variables that its tools need. */
export async function configureWindows() {
  // This installs CMake and the libraries that the two builds share.
  const { env } = await configureNative();
  await installed('x86_64-w64-mingw32-g++-posix', MINGW_PACKAGES);
  await run('cmake', ['--preset', 'windows'], { env });
  return env;
}

/**
 * Builds targets into build/windows/bin.
 * @param {string[]} targets
 */
export async function buildWindows(targets) {
  const env = await configureWindows();
  await run('cmake', ['--build', windowsFolder, '--parallel', String(jobs), '--target', ...targets], { env });
}
