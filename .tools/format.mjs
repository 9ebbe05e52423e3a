// npm run format [-- PATH...]: rewrites files with clang-format and Biome.
import { runPackage } from './lib/node_modules.mjs';
import { main, run } from './lib/process.mjs';
import { cppSources, findClangFormat } from './lib/sources.mjs';

await main(async (paths) => {
  const files = await cppSources(paths);
  if (files.length > 0) {
    await run(await findClangFormat(), ['-i', ...files]);
  }
  await runPackage('biome', ['check', '--write', '--linter-enabled=false', '--no-errors-on-unmatched', ...paths]);
});
