// The page, as a static site and as one file.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { runPackage } from './node_modules.mjs';
import { root } from './paths.mjs';

export const viteConfig = join(root, 'web/vite.config.ts');

/**
 * @param {string} mode
 * @param {string} folder
 */
function viteBuild(mode, folder) {
  return runPackage('vite', ['build', '--config', viteConfig, '--mode', mode, '--outDir', folder, '--emptyOutDir']);
}

/** Bundles the page and the WebAssembly module that is already built into dist/site and dist/footfall.html. */
export async function buildSite() {
  await viteBuild('production', join(root, 'dist/site'));
  await viteBuild('single', join(root, 'build/single'));
  copyFileSync(join(root, 'build/single/index.html'), join(root, 'dist/footfall.html'));
  // The site's "Save as one file" fetches it.
  copyFileSync(join(root, 'dist/footfall.html'), join(root, 'dist/site/footfall.html'));
}
