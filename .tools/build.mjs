// npm run build: the optimised page, in dist/site and dist/footfall.html.
import { buildWasm } from './lib/emscripten.mjs';
import { main } from './lib/process.mjs';
import { buildSite } from './lib/site.mjs';

await main(async () => {
  await buildWasm({ quick: false });
  await buildSite();
});
