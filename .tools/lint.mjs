// npm run lint [-- PATH...]: Biome, actionlint, clang-format and clang-tidy, over everything or over some paths.
import { actionlint } from './lib/actionlint.mjs';
import { clangTidy } from './lib/clang_tidy.mjs';
import { runPackage } from './lib/node_modules.mjs';
import { main, run } from './lib/process.mjs';
import { cppSources, findClangFormat } from './lib/sources.mjs';

await main(async (paths) => {
  await runPackage('biome', ['check', '--error-on-warnings', '--no-errors-on-unmatched', ...paths]);
  if (paths.length === 0 || paths.some((path) => /\.github|\.yml$/.test(path))) {
    await actionlint();
  }
  const files = await cppSources(paths);
  if (files.length > 0) {
    await run(await findClangFormat(), ['--dry-run', '--Werror', ...files]);
    await clangTidy(files);
  }
});
