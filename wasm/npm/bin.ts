#!/usr/bin/env node
// The package's `footfall`: core/cli compiled to WebAssembly, with Node as its host.
import { existsSync, fstatSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as host from './host.js';
import { posixArguments, posixPath } from './windows_paths.js';

interface Runtime {
  ENV: Record<string, string | undefined>;
  FS: { cwd(): string; open(...args: unknown[]): { nfd: number; seekable: boolean } };
}

/** The environment's variables that the command reads as paths. */
const PATH_SETTINGS = ['FOOTFALL_PAGE', 'APPDATA', 'XDG_CONFIG_HOME'];

const onWindows = process.platform === 'win32';
const args = process.argv.slice(2);

function shareSurroundings(runtime: Runtime): void {
  const page = fileURLToPath(new URL('../footfall.html', import.meta.url));
  Object.assign(runtime.ENV, existsSync(page) && { FOOTFALL_PAGE: page }, process.env);
  if (onWindows) {
    for (const name of PATH_SETTINGS.filter((name) => runtime.ENV[name])) {
      runtime.ENV[name] = posixPath(runtime.ENV[name] ?? '', process.cwd());
    }
    runtime.FS.cwd = () => posixPath(process.cwd(), process.cwd());
  }
}

/** Emscripten takes whatever it opens for a file that can seek, and so reads a pipe such as /dev/stdin as empty. */
function allowPipes({ FS }: Runtime): void {
  const open = FS.open;
  FS.open = (...openArgs) => {
    const stream = open(...openArgs);
    stream.seekable = fstatSync(stream.nfd).isFile();
    return stream;
  };
}

const { default: runCommand } = await import(new URL('command.mjs', import.meta.url).href);
await runCommand({
  host,
  thisProgram: 'footfall',
  arguments: onWindows ? posixArguments(args, process.cwd()) : args,
  preRun: [shareSurroundings, allowPipes],
});
