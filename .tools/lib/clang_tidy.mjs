// clang-tidy over many files. It takes seconds a file, so a clean result is remembered by the hash of what it read.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { configureNative, jobs } from './native.mjs';
import { root, userCache } from './paths.mjs';
import { capture, Failure, notice } from './process.mjs';
import { findClangTool } from './sources.mjs';

/** @typedef {{ file: string, directory: string, command: string }} CompileCommand */

const cleanResults = join(userCache, 'clang-tidy');

/**
 * Hashes a source file with its headers, macros and comments, the same in any checkout.
 * @param {CompileCommand} entry
 * @param {string} settings
 */
async function fingerprint({ command, directory }, settings) {
  const preprocess = command.replace(/ -o \S+ -c /, ' -E -P -C -dD ');
  const { ok, stdout } = await capture('sh', ['-c', preprocess], { cwd: directory });
  return ok ? createHash('sha256').update(settings).update(stdout.replaceAll(root, '')).digest('hex') : undefined;
}

/**
 * Checks those of the files that the native build compiles, and the headers that they include.
 * @param {string[]} files
 */
export async function clangTidy(files) {
  const program = await findClangTool('clang-tidy');
  const { folder } = await configureNative();
  /** @type {CompileCommand[]} */
  const commands = JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8'));
  const queue = files.flatMap((file) => commands.find((entry) => relative(root, entry.file) === file) ?? []);
  const settings = program + readFileSync(join(root, '.clang-tidy'), 'utf8');
  mkdirSync(cleanResults, { recursive: true });
  notice(`clang-tidy is checking ${queue.length} files`);

  let failures = 0;
  const work = async () => {
    for (let entry = queue.shift(); entry; entry = queue.shift()) {
      const hash = await fingerprint(entry, settings);
      if (hash && existsSync(join(cleanResults, hash))) {
        continue;
      }
      const { ok, stdout, stderr } = await capture(program, ['--quiet', '-p', folder, entry.file]);
      if (!ok) {
        failures += 1;
        console.error(stdout || stderr);
      } else if (hash) {
        writeFileSync(join(cleanResults, hash), '');
      }
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  if (failures > 0) {
    throw new Failure(`clang-tidy found problems in ${failures} files`);
  }
}
