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

/** Version 14 comes first, since versions format differently and CI uses that one. */
export async function findClangFormat() {
  const find = () => findProgram('clang-format-14', 'clang-format');
  if (!find()) {
    await tryAptInstall(['clang-format']);
  }
  const found = find();
  if (!found) {
    throw new Failure('install clang-format (CI uses version 14)');
  }
  return found;
}
