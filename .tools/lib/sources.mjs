// Which files the formatters and linters look at.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tryAptInstall } from './apt.mjs';
import { findProgram, root } from './paths.mjs';
import { capture, Failure } from './process.mjs';

/**
 * The C and C++ files that git tracks or would track, relative to the checkout.
 * @param {string[]} paths Files or folders to look in. None means everywhere.
 */
export async function cppSources(paths) {
  const listing = await capture('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ...paths]);
  if (!listing.ok) {
    throw new Failure(`could not list the sources: ${listing.stderr.trim()}`);
  }
  return listing.stdout.split('\0').filter((file) => /\.[ch](pp)?$/.test(file) && existsSync(join(root, file)));
}

/**
 * Finds an LLVM tool. Version 14 comes first, since versions format and warn differently and CI uses that one.
 * @param {'clang-format' | 'clang-tidy'} name
 */
export async function findClangTool(name) {
  const find = () => findProgram(`${name}-14`, name);
  if (!find()) {
    await tryAptInstall([name]);
  }
  const found = find();
  if (!found) {
    throw new Failure(`install ${name} (CI uses version 14)`);
  }
  return found;
}
