// npm's `prepare` hook, which builds the package when it is packed or is installed from git or from a folder.
import { spawnSync } from 'node:child_process';
import { join, sep } from 'node:path';
import { root } from './lib/paths.mjs';

// npm also calls the hook on a plain `npm install` in the checkout, where a full build would be a surprise.
const calledFromCheckout = `${process.env.INIT_CWD}${sep}`.startsWith(root + sep);
const installing = ['install', 'ci'].includes(process.env.npm_command ?? '');

if (!(calledFromCheckout && installing)) {
  // The build's output goes to standard error, so that `npm pack` prints only the tarball's name.
  const { status } = spawnSync(process.execPath, [join(root, '.tools/package.mjs')], { stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
