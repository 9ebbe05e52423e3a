// npm run typecheck: tsc over the page, its tests and these scripts. It builds nothing first.
import { runPackage } from './lib/node_modules.mjs';
import { main } from './lib/process.mjs';

await main(async () => {
  for (const project of ['.tools', 'web', 'core/evidence/report/page']) {
    await runPackage('tsc', ['--project', project, '--noEmit']);
  }
});
