// Environments of conda-forge's packages.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findProgram, root, userCache } from './paths.mjs';
import { capture, notice } from './process.mjs';

/**
 * An environment's folder, which is created on first use, or undefined where it can't be had.
 * An environment can't be moved, so it lives in the user's cache, named by the hash of its specification.
 * @param {string} file The specification, from the checkout.
 */
export async function findCondaEnvironment(file = 'wasm/environment.yml') {
  const specification = join(root, file);
  const hash = createHash('sha256').update(readFileSync(specification)).digest('hex');
  const prefix = join(userCache, `toolchain-${hash.slice(0, 12)}`);
  const marker = join(prefix, '.complete');
  if (existsSync(marker)) {
    return prefix;
  }
  const micromamba = findProgram('micromamba');
  const manager = micromamba ?? findProgram('mamba', 'conda');
  if (!manager) {
    return undefined;
  }
  notice(`installing the packages of ${file} into ${prefix}, once`);
  rmSync(prefix, { recursive: true, force: true });
  const create = micromamba ? ['create'] : ['env', 'create'];
  const { ok, stderr } = await capture(manager, [...create, '--yes', '--prefix', prefix, '--file', specification]);
  if (!ok) {
    notice(`${manager} could not create the environment:\n${stderr.trim()}`);
    return undefined;
  }
  writeFileSync(marker, '');
  return prefix;
}

/**
 * PATH with the environment in front. It is for CMake's processes only: the environment has its own node and ld.
 * @param {string} prefix
 */
export function pathWith(prefix) {
  return join(prefix, 'bin') + delimiter + process.env.PATH;
}
