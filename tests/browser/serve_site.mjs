// Builds the site once and serves it under a path, as a host would.
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

export const configFile = fileURLToPath(new URL('../../web/vite.config.ts', import.meta.url));

/** The preview server would compress the page afresh for each test. */
const uncompressed = {
  name: 'uncompressed',
  configurePreviewServer: ({ middlewares }) =>
    void middlewares.use((request, _response, next) => {
      delete request.headers['accept-encoding'];
      next();
    }),
};

export async function serveSite() {
  const outDir = fileURLToPath(new URL('../../build/test-site', import.meta.url));
  await build({ configFile, mode: 'production', logLevel: 'error', build: { outDir, emptyOutDir: true } });
  const server = await preview({
    configFile,
    plugins: [uncompressed],
    base: '/any/path/',
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

export default async function setup(project) {
  const { url, close } = await serveSite();
  project.provide('siteUrl', url);
  return close;
}
