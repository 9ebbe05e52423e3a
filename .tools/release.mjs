// npm run release: puts all that a release offers in dist/downloads, and makes dist/site a site that offers it too.
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './lib/paths.mjs';
import { main, run } from './lib/process.mjs';
import { buildWindows, windowsFolder } from './lib/windows.mjs';

const downloads = join(root, 'dist/downloads');
const PROGRAMS = ['footfall.exe', 'footfall.dll'].map((name) => join(windowsFolder, 'bin', name));
const ALSO_IN_ZIP = ['core/capi/footfall.h', 'dist/footfall.html', 'fixtures', 'docs', 'README.md', 'LICENSE'];

/**
 * @param {string[]} paths
 * @param {string} folder
 */
function copyInto(paths, folder) {
  for (const path of paths) {
    cpSync(path, join(folder, basename(path)), { recursive: true });
  }
}

/** The tarball loses the version from its name, so that an address for it lasts from one release to the next. */
async function packTarball() {
  // With this variable, the site's manual links to the downloads.
  await run('npm', ['pack', '--pack-destination', downloads], { env: { VITE_HAS_DOWNLOADS: 'true' } });
  renameSync(join(downloads, readdirSync(downloads)[0]), join(downloads, 'footfall.tgz'));
}

async function zipWindows() {
  const folder = join(windowsFolder, 'zip');
  rmSync(folder, { recursive: true, force: true });
  copyInto([...PROGRAMS, ...ALSO_IN_ZIP.map((path) => join(root, path))], folder);
  const zip = join(downloads, 'footfall-windows-x64.zip');
  await run('cmake', ['-E', 'tar', 'cf', zip, '--format=zip', ...readdirSync(folder)], { cwd: folder });
}

await main(async () => {
  rmSync(downloads, { recursive: true, force: true });
  mkdirSync(downloads, { recursive: true });
  await packTarball();
  await buildWindows(['footfall', 'footfall_c']);
  await zipWindows();
  copyInto([...PROGRAMS, join(root, 'dist/footfall.html')], downloads);
  cpSync(downloads, join(root, 'dist/site'), { recursive: true });
});
