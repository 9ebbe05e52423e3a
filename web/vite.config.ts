import { fileURLToPath } from 'node:url';
import { playwright } from '@vitest/browser-playwright';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

const web = fileURLToPath(new URL('.', import.meta.url));
const repository = fileURLToPath(new URL('..', import.meta.url));

export default defineConfig(({ mode }) => ({
  root: web,
  base: './',
  cacheDir: `${repository}build/vite`,
  plugins: mode === 'single' ? [viteSingleFile()] : [],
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
          globalSetup: ['tests/browser/serve_site.mjs'],
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
}));
