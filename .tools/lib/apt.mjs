// Debian's packages, which are installed only for root: the scripts never ask for a password.
import { findProgram } from './paths.mjs';
import { capture, notice, run } from './process.mjs';

/** @param {string} name */
async function isInstalled(name) {
  const { stdout } = await capture('dpkg-query', ['--status', name]);
  return stdout.includes('Status: install ok installed');
}

/**
 * Installs those of the packages that are missing, where this user can. The caller then looks for what it needs.
 * @param {string[]} packages
 */
export async function tryAptInstall(packages) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) {
    return;
  }
  const installed = await Promise.all(packages.map(isInstalled));
  const missing = packages.filter((_, index) => !installed[index]);
  if (missing.length === 0) {
    return;
  }
  notice(`installing ${missing.join(', ')}`);
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update', '-qq'], options)
    .then(() => run('apt-get', ['install', '-qq', '--no-install-recommends', ...missing], options))
    .catch((error) => notice(error.message));
}
