// clang-tidy over many files. It takes seconds a file, so a clean result is remembered by the hash of what it read.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { findCondaEnvironment } from './conda.mjs';
import { configureWasm, wasmFolder } from './emscripten.mjs';
import { configureNative, jobs } from './native.mjs';
import { root, userCache } from './paths.mjs';
import { capture, Failure, notice } from './process.mjs';
import { findClangTool } from './sources.mjs';

/**
 * @typedef {{ file: string, directory: string, command: string }} CompileCommand
 * @typedef {{ program: string, args: string[], folder: string, env: Record<string, string | undefined> }} Linter
 *   A clang-tidy, and the build whose commands it reads.
 */

const cleanResults = join(userCache, 'clang-tidy');

/** @param {string} file */
const usesEmbind = (file) => /^(wasm|core\/cli\/node)\//.test(file);

/** @returns {Promise<Linter>} */
async function nativeLinter() {
  return { program: await findClangTool('clang-tidy'), args: [], ...(await configureNative()) };
}

/**
 * A newer clang-tidy that can parse Embind, held to the checks that the usual one knows.
 * @returns {Promise<Linter>}
 */
async function wasmLinter() {
  const prefix = await findCondaEnvironment('.tools/lint_environment.yml');
  if (!prefix) {
    throw new Failure('install micromamba, which fetches the clang-tidy that checks the WebAssembly bindings');
  }
  const env = await configureWasm(true);
  const checks = (await capture(await findClangTool('clang-tidy'), ['--list-checks'])).stdout.match(/\w+-[\w.-]+/g);
  const cache = (await capture('em-config', ['CACHE'], { env })).stdout.trim();
  const target = ['--target=wasm32-unknown-emscripten', `--sysroot=${cache}/sysroot`, '-iwithsysroot/include/compat'];
  const args = [`--checks=-*,${checks}`, ...target.map((flag) => `--extra-arg=${flag}`)];
  return { program: join(prefix, 'bin/clang-tidy'), args, folder: wasmFolder, env };
}

/**
 * Hashes a source file with its headers, macros and comments, the same in any checkout.
 * @param {CompileCommand} entry
 * @param {Linter} linter
 */
async function fingerprint({ command, directory }, { program, args, env }) {
  const preprocess = command.replace(/ -o \S+ -c /, ' -E -P -C -dD ');
  const { ok, stdout } = await capture('sh', ['-c', preprocess], { cwd: directory, env });
  const inputs = [program, ...args, readFileSync(join(root, '.clang-tidy'), 'utf8'), stdout.replaceAll(root, '')];
  return ok ? createHash('sha256').update(inputs.join('\0')).digest('hex') : undefined;
}

/**
 * Prints what is wrong with one file, and returns whether it is clean.
 * @param {CompileCommand} entry
 * @param {Linter} linter
 */
async function checkFile(entry, linter) {
  const hash = await fingerprint(entry, linter);
  if (hash && existsSync(join(cleanResults, hash))) {
    return true;
  }
  const args = ['--quiet', '-p', linter.folder, ...linter.args, entry.file];
  const { ok, stdout, stderr } = await capture(linter.program, args);
  if (!ok) {
    console.error(stdout || stderr);
  } else if (hash) {
    mkdirSync(cleanResults, { recursive: true });
    writeFileSync(join(cleanResults, hash), '');
  }
  return ok;
}

/**
 * Checks those of the files that a build compiles, and returns how many are not clean.
 * @param {string[]} files
 * @param {() => Promise<Linter>} findLinter
 */
async function countFailures(files, findLinter) {
  if (files.length === 0) {
    return 0;
  }
  const linter = await findLinter();
  /** @type {CompileCommand[]} */
  const commands = JSON.parse(readFileSync(join(linter.folder, 'compile_commands.json'), 'utf8'));
  const queue = files.flatMap((file) => commands.find((entry) => relative(root, entry.file) === file) ?? []);
  notice(`clang-tidy is checking ${queue.length} files of ${relative(root, linter.folder)}`);

  let failures = 0;
  const work = async () => {
    for (let entry = queue.shift(); entry; entry = queue.shift()) {
      const clean = await checkFile(entry, linter);
      failures += clean ? 0 : 1;
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return failures;
}

/**
 * Checks source files, and the headers that they include.
 * @param {string[]} files
 */
export async function clangTidy(files) {
  const portable = files.filter((file) => !usesEmbind(file));
  const bindings = files.filter(usesEmbind);
  const failures = (await countFailures(portable, nativeLinter)) + (await countFailures(bindings, wasmLinter));
  if (failures > 0) {
    throw new Failure(`clang-tidy found problems in ${failures} files`);
  }
}
