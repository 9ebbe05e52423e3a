// npm start [-- [PORT] [--engine COMMAND] [--timeout SECONDS]]: serves the page, and rebuilds and reloads it when a C++
// file is saved.
import { join, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { buildWasm } from './lib/emscripten.mjs';
import { root } from './lib/paths.mjs';
import { Failure, main, notice } from './lib/process.mjs';
import { viteConfig } from './lib/site.mjs';

const DEFAULT_PORT = 5173;
const ENGINE_FOLDERS = [join(root, 'core'), join(root, 'wasm')];

/** @param {string} file */
function isEngineSource(file) {
  return ENGINE_FOLDERS.some((folder) => file.startsWith(folder + sep)) && /(\.[ch](pp)?|CMakeLists\.txt)$/.test(file);
}

/**
 * Wraps a task so that it never overlaps itself: any calls during a run become one more run after it.
 * @param {() => Promise<void>} task
 */
function coalesce(task) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) {
      return;
    }
    running = true;
    while (wanted) {
      wanted = false;
      await task();
    }
    running = false;
  };
}

/**
 * The scenario is in the page's address, so a reload comes back to it.
 * @param {import('vite').ViteDevServer} server
 */
async function rebuildAndReload(server) {
  try {
    await buildWasm({ quick: true });
    server.environments.client.moduleGraph.invalidateAll();
    server.ws.send({ type: 'full-reload' });
    notice('rebuilt the engine');
  } catch {
    const message = 'The engine did not compile, so this is its last good build. The errors are in the terminal.';
    server.ws.send({ type: 'error', err: { message, stack: '' } });
  }
}

/** @param {string[]} args */
function readArguments(args) {
  const text = /** @type {const} */ ({ type: 'string' });
  try {
    return parseArgs({ args, allowPositionals: true, options: { port: text, engine: text, timeout: text } });
  } catch (error) {
    throw new Failure(/** @type {Error} */ (error).message);
  }
}

/**
 * Gives the page a live engine, by the same code as `footfall serve`.
 * @param {string} command
 * @param {number} timeoutSeconds
 * @returns {Promise<import('vite').Plugin>}
 */
async function enginePlugin(command, timeoutSeconds) {
  const { runnerImport } = await import('vite');
  const { module } = await runnerImport(join(root, 'wasm/npm/engine_bridge.ts'));
  // npm runs a script from the top of the clone, but the command's paths are from where it was typed.
  const bridge = new module.EngineBridge({ command, timeoutSeconds, cwd: process.env.INIT_CWD });
  return {
    name: 'footfall-engine',
    // No other site on this machine may read the page, which holds the secret.
    config: () => ({ server: { cors: false } }),
    configureServer: (server) => void server.middlewares.use(bridge.handle.bind(bridge)),
    transformIndexHtml: (html) => bridge.introduce(html),
  };
}

await main(async (args) => {
  const { values, positionals } = readArguments(args);
  const { port = positionals.shift() ?? String(DEFAULT_PORT), engine, timeout = '0' } = values;
  if (!/^\d+$/.test(port)) {
    throw new Failure(`"${port}" is not a port number`);
  }
  if (positionals.length > 0) {
    throw new Failure(`"${positionals[0]}" was not expected; put the whole of an engine's command in quotes`);
  }
  if (!/^\d+$/.test(timeout)) {
    throw new Failure(`--timeout: "${timeout}" is not a whole number of seconds`);
  }
  await buildWasm({ quick: true });
  const { createServer } = await import('vite'); // Not at the top: the line above is what installs it.
  const server = await createServer({
    configFile: viteConfig,
    clearScreen: false,
    plugins: engine ? [await enginePlugin(engine, Number(timeout))] : [],
    server: {
      port: Number(port),
      strictPort: true,
      // Vite must not load a module that the linker is still writing.
      watch: { ignored: [(file) => file.startsWith(join(root, 'build') + sep)] },
    },
  });
  const rebuild = coalesce(() => rebuildAndReload(server));
  server.watcher.add(ENGINE_FOLDERS).on('change', (file) => isEngineSource(file) && rebuild());
  await server.listen().catch((error) => {
    throw new Failure(`${error.message}; choose another with \`npm start -- PORT\``);
  });
  server.printUrls();
});
