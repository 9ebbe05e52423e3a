import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { playwright } from '@vitest/browser-playwright';
import type { Connect, Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

const web = fileURLToPath(new URL('.', import.meta.url));
const repository = fileURLToPath(new URL('..', import.meta.url));

async function buildOneFile(): Promise<Buffer> {
  const outDir = `${repository}build/one-file`;
  const flags = ['--mode', 'single', '--outDir', outDir, '--emptyOutDir'];
  await promisify(execFile)(process.execPath, [`${repository}node_modules/vite/bin/vite.js`, 'build', ...flags], {
    cwd: web,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return readFile(`${outDir}/index.html`);
}

/** "Save as one file" copies the footfall.html beside the page. Vite's servers build it when asked, so it is never stale. */
function serveOneFile(): Plugin {
  let building: Promise<Buffer> | undefined;
  const answer: Connect.NextHandleFunction = (request, response, next) => {
    if (!request.url?.endsWith('/footfall.html')) {
      return next();
    }
    building ??= buildOneFile().finally(() => {
      building = undefined;
    });
    building.then((page) => response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page), next);
  };
  const add = ({ middlewares }: { middlewares: Connect.Server }): void => void middlewares.use(answer);
  return { name: 'one-file', configureServer: add, configurePreviewServer: add };
}

export default defineConfig(({ mode }) => ({
  root: web,
  base: './',
  cacheDir: `${repository}build/vite`,
  plugins: mode === 'single' ? [viteSingleFile()] : [serveOneFile()],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  // A worker that is an ES module fails, silently, in a page opened from disk.
  worker: { format: 'iife' },
  server: { fs: { allow: [repository] } },
  // One style sheet, since the frame that shows while the page loads is laid out by it.
  build: { target: 'es2022', cssCodeSplit: false, chunkSizeWarningLimit: 2000 },
  test: {
    root: repository,
    // A worker mostly waits for its browser, so there is one for each core.
    maxWorkers: '100%',
    projects: [
      {
        // The engine and the page's logic, inside Chromium.
        root: repository,
        cacheDir: `${repository}build/vitest`,
        optimizeDeps: { include: ['@preact/signals', 'comlink', 'fflate', 'preact', 'preact/jsx-dev-runtime'] },
        test: {
          name: 'web',
          include: ['tests/web/**/*.test.ts'],
          fileParallelism: false,
          testTimeout: 60_000,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            instances: [{ browser: 'chromium' }],
            provider: playwright({ launchOptions: { executablePath: process.env.FOOTFALL_BROWSER } }),
          },
        },
      },
      {
        // The built page, driven from outside as a user would drive it.
        root: repository,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          // Files share a worker, so that Playwright is loaded once. The harness runs afresh for each of them.
          isolate: false,
          setupFiles: ['tests/browser/harness.ts'],
          globalSetup: ['tests/browser/serve_site.mjs'],
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
}));
