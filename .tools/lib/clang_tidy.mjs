// clang-tidy over many files, each with the flags of the build that compiles it.
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { findCondaEnvironment } from './conda.mjs';
import { configureWasm, wasmFolder } from './emscripten.mjs';
import { configureNative, jobs } from './native.mjs';
import { root } from './paths.mjs';
import { capture, Failure, notice } from './process.mjs';
import { configureWindows, windowsFolder } from './windows.mjs';

/** @param {string} file */
const usesEmbind = (file) => /^(wasm|core\/cli\/node)\//.test(file);

/**
 * The arguments for clang-tidy, for each of the files that a build compiles.
 * @param {string[]} files
 * @param {string} folder
 * @param {string[]} flags What that build's compiler knows without being told.
 */
function runsIn(files, folder, flags) {
  /** @type {{ file: string }[]} */
  const commands = JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8'));
  const compiled = new Set(commands.map(({ file }) => relative(root, file)));
  const args = ['--quiet', '-p', folder, ...flags.map((flag) => `--extra-arg=${flag}`)];
  return files.filter((file) => compiled.has(file)).map((file) => [...args, file]);
}

/** @param {string[]} files */
async function nativeRuns(files) {
  return files.length === 0 ? [] : runsIn(files, (await configureNative()).folder, []);
}

/** @param {string[]} files */
async function wasmRuns(files) {
  if (files.length === 0) {
    return [];
  }
  const env = await configureWasm(true);
  const cache = (await capture('em-config', ['CACHE'], { env })).stdout.trim();
  const flags = ['--target=wasm32-unknown-emscripten', `--sysroot=${cache}/sysroot`, '-iwithsysroot/include/compat'];
  return runsIn(files, wasmFolder, flags);
}

/** @param {string[]} files */
async function windowsRuns(files) {
  if (files.length === 0) {
    return [];
  }
  await configureWindows();
  const libgcc = await capture('x86_64-w64-mingw32-g++-posix', ['-print-libgcc-file-name']);
  const headers = join(dirname(libgcc.stdout), 'include/c++');
  const flags = [headers, join(headers, 'x86_64-w64-mingw32')].map((folder) => `-isystem${folder}`);
  return runsIn(files, windowsFolder, ['--target=x86_64-w64-mingw32', '--sysroot=/usr', ...flags]);
}

/**
 * Checks source files, and the headers that they include.
 * @param {string[]} files
 */
export async function clangTidy(files) {
  const prefix = await findCondaEnvironment('.tools/lint_environment.yml');
  if (!prefix) {
    throw new Failure('install micromamba, which fetches clang-tidy');
  }
  const queue = [
    ...(await nativeRuns(files.filter((file) => !usesEmbind(file)))),
    ...(await wasmRuns(files.filter(usesEmbind))),
    ...(await windowsRuns(files.filter((file) => file.startsWith('core/cli/windows/')))),
  ];
  notice(`clang-tidy is checking ${queue.length} files`);

  let failures = 0;
  const work = async () => {
    for (let args = queue.shift(); args; args = queue.shift()) {
      const { ok, stdout, stderr } = await capture(join(prefix, 'bin/clang-tidy'), args);
      if (!ok) {
        failures += 1;
        console.error(stdout || stderr);
      }
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  if (failures > 0) {
    throw new Failure(`clang-tidy found problems in ${failures} files`);
  }
}
