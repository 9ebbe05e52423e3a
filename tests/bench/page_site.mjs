// Serves dist/site to a browser, for the page's benchmarks.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { findBrowser } from '../../.tools/lib/browser.mjs';
import { Failure } from '../../.tools/lib/process.mjs';

/** @param {(browser: import('playwright').Browser, url: string) => Promise<void>} use */
export async function withSite(use) {
  const outDir = fileURLToPath(new URL('../../dist/site', import.meta.url));
  if (!existsSync(outDir)) {
    throw new Failure('there is no dist/site: run `npm run build` first');
  }
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await use(browser, server.resolvedUrls.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}
