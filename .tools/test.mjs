// npm test [-- SUITE [ARGUMENT...]]: the native and web suites, or one suite with arguments for CTest or Vitest.
import { findBrowser } from './lib/browser.mjs';
import { buildWasm } from './lib/emscripten.mjs';
import { testNative } from './lib/native.mjs';
import { runPackage } from './lib/node_modules.mjs';
import { Failure, main } from './lib/process.mjs';
import { viteConfig } from './lib/site.mjs';

/** @param {string[]} vitestArgs */
async function testWeb(vitestArgs) {
  const env = { FOOTFALL_BROWSER: await findBrowser() };
  await buildWasm({ quick: true });
  await runPackage('vitest', ['run', '--config', viteConfig, ...vitestArgs], { env });
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const suites = {
  native: (args) => testNative('release', args),
  sanitize: (args) => testNative('sanitize', args),
  web: testWeb,
};

await main(async ([name, ...args]) => {
  if (name === undefined) {
    await suites.native([]);
    await suites.web([]);
  } else if (Object.hasOwn(suites, name)) {
    await suites[name](args);
  } else {
    throw new Failure(`unknown suite "${name}": choose from ${Object.keys(suites).join(', ')}`);
  }
});
