// npm run typecheck: tsc over each project's source, without its tests.
import { buildWasm } from './lib/emscripten.mjs';
import { runPackage } from './lib/node_modules.mjs';
import { main } from './lib/process.mjs';

const PROJECTS = ['.tools', 'web', 'wasm/npm', 'core/report/page'];

await main(async () => {
  // The link writes the bindings' types.
  await buildWasm({ quick: true });
  for (const project of PROJECTS) {
    await runPackage('tsc', ['--project', project, '--noEmit']);
  }
});
