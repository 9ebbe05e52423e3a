// npm test [-- SUITE [ARGUMENT...]]: the everyday suites, or one suite with arguments for its runner.
import { findBrowser, findFirefox } from './lib/browser.mjs';
import { findDotnet } from './lib/dotnet.mjs';
import { buildWasm } from './lib/emscripten.mjs';
import { buildNative, testNative } from './lib/native.mjs';
import { ensureNodeModules, runPackage } from './lib/node_modules.mjs';
import { Failure, main, run } from './lib/process.mjs';
import { viteConfig } from './lib/site.mjs';
import { buildWindows, findWine } from './lib/windows.mjs';

/** @param {string[]} vitestArgs */
async function testWeb(vitestArgs) {
  const env = { FOOTFALL_BROWSER: await findBrowser() };
  await buildWasm({ quick: true });
  await runPackage('vitest', ['run', '--config', viteConfig, ...vitestArgs], { env });
}

/**
 * Runs a file of tests/package with Node's own runner.
 * @param {string} name
 * @param {string[]} nodeArgs
 * @param {Record<string, string | undefined>} [env]
 */
async function testPackage(name, nodeArgs, env) {
  await ensureNodeModules();
  const args = ['--test', '--test-reporter=spec', ...nodeArgs, `tests/package/${name}.test.mjs`];
  await run(process.execPath, args, { env });
}

/** @param {string[]} nodeArgs */
async function testSchemas(nodeArgs) {
  await buildNative('release', ['footfall']);
  await testPackage('schemas', nodeArgs);
}

/** @param {string[]} nodeArgs */
async function testInstall(nodeArgs) {
  const { folder, env } = await buildNative('release', ['footfall', 'footfall_c']);
  await testPackage('cmake_install', nodeArgs, { ...env, FOOTFALL_BUILD_DIR: folder });
}

/** @param {string[]} nodeArgs */
async function testNpm(nodeArgs) {
  await buildNative('release', ['footfall']);
  await testPackage('npm_install', nodeArgs, { FOOTFALL_BROWSER: await findBrowser() });
}

/** @param {string[]} nodeArgs */
async function testReport(nodeArgs) {
  await buildNative('release', ['footfall']);
  await testPackage('report', nodeArgs, { FOOTFALL_BROWSER: await findBrowser() });
}

/** @param {string[]} nodeArgs */
async function testFirefox(nodeArgs) {
  await buildWasm({ quick: true });
  await testPackage('firefox', nodeArgs, { FOOTFALL_FIREFOX: await findFirefox() });
}

/** @param {string[]} nodeArgs */
async function testWindows(nodeArgs) {
  await buildNative('release', ['footfall']);
  await buildWindows(['footfall', 'capi_tests']);
  await testPackage('windows', nodeArgs, { FOOTFALL_WINE: await findWine() });
}

/** @param {string[]} nodeArgs */
async function testPort(nodeArgs) {
  await buildNative('release', ['footfall']);
  await testPackage('csharp_port', nodeArgs, await findDotnet());
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const suites = {
  native: (args) => testNative('release', args),
  sanitize: (args) => testNative('sanitize', args),
  schemas: testSchemas,
  report: testReport,
  web: testWeb,
  firefox: testFirefox,
  install: testInstall,
  port: testPort,
  npm: testNpm,
  windows: testWindows,
};
const EVERYDAY = ['native', 'schemas', 'report', 'web'];

await main(async ([name, ...args]) => {
  if (name === undefined) {
    for (const suite of EVERYDAY) {
      await suites[suite]([]);
    }
  } else if (Object.hasOwn(suites, name)) {
    await suites[name](args);
  } else {
    throw new Failure(`unknown suite "${name}": choose from ${Object.keys(suites).join(', ')}`);
  }
});
