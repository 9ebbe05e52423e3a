// npm run same-bits: seeded walks and crowds must give the same traces from every compiler, natively and in WASM.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { findBrowser } from './lib/browser.mjs';
import { buildWasm, wasmFolder } from './lib/emscripten.mjs';
import { capture, Failure, main } from './lib/process.mjs';
import { buildVariant } from './lib/variant.mjs';

/** The last 300 are in crowds. */
const WALKS = 1300;
const wasmProgram = join(wasmFolder, 'out/print_walks.cjs');

/**
 * @param {'g++' | 'clang++'} compiler
 * @param {string} level
 */
async function natively(compiler, level) {
  const folder = await buildVariant({
    name: `bits-${compiler}${level}`,
    compiler,
    flags: level,
    targets: ['print_walks'],
  });
  const { stdout } = await capture(join(folder, 'bin/print_walks'), []);
  return stdout.trimEnd().split('\n');
}

/**
 * Runs in Node, and is also sent to the browser, where the program is a global.
 * @param {(options: object) => Promise<unknown>} [start]
 */
async function collectLines(start) {
  /** @type {string[]} */
  const lines = [];
  await (start ?? Reflect.get(globalThis, 'printWalks'))({ print: (/** @type {string} */ line) => lines.push(line) });
  return lines;
}

async function inNode() {
  await buildWasm({ quick: true, targets: ['print_walks'] });
  return collectLines(createRequire(import.meta.url)(wasmProgram));
}

async function inChromium() {
  const { chromium } = await import('playwright');
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ path: wasmProgram });
    return await page.evaluate(collectLines, undefined);
  } finally {
    await browser.close();
  }
}

/** @type {Record<string, () => Promise<string[]>>} */
const builds = {
  'g++ -O0': () => natively('g++', '-O0'),
  'g++ -O3': () => natively('g++', '-O3'),
  'clang++ -O0': () => natively('clang++', '-O0'),
  'clang++ -O3': () => natively('clang++', '-O3'),
  'WASM in Node': inNode,
  'WASM in Chromium': inChromium,
};

await main(async () => {
  /** @type {string[] | undefined} */
  let first;
  for (const [name, walk] of Object.entries(builds)) {
    const lines = await walk();
    if (lines.length !== WALKS) {
      throw new Failure(`${name} finished ${lines.length} of ${WALKS} walks`);
    }
    first ??= lines;
    const seed = first.findIndex((line, index) => line !== lines[index]);
    if (seed >= 0) {
      throw new Failure(`${name} differs from ${Object.keys(builds)[0]} on the walk with seed ${seed}`);
    }
    console.log(`${name}: the same bits on all ${WALKS} walks`);
  }
});
