// Builds all that the npm package ships into dist. `npm pack` and an install from git come here through prepare.mjs.
import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildWasm, wasmFolder } from './lib/emscripten.mjs';
import { runPackage } from './lib/node_modules.mjs';
import { root } from './lib/paths.mjs';
import { main } from './lib/process.mjs';
import { buildSite } from './lib/site.mjs';

const folder = join(root, 'dist/package');

await main(async () => {
  await buildWasm({ quick: false, targets: ['footfall_wasm', 'footfall'] });
  await buildSite();
  rmSync(folder, { recursive: true, force: true });
  await runPackage('tsc', ['--project', 'wasm/npm']);
  for (const file of ['footfall.mjs', 'command.mjs', 'command.wasm']) {
    copyFileSync(join(wasmFolder, 'out', file), join(folder, file));
  }
  chmodSync(join(folder, 'bin.js'), 0o755);
});
