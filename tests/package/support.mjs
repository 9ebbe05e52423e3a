import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { root } from '../../.tools/lib/paths.mjs';

export const nativeCommand = join(root, 'build/release/bin/footfall');

export const fixture = (path) => join(root, 'fixtures', path);

export function parseRows(text) {
  const lines = text.trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

export const golden = (name) => parseRows(readFileSync(fixture(`${name}.trace.jsonl`), 'utf8'));

/** An empty folder outside the checkout, with a space in its name, that lasts until the file's tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'footfall test-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The variables of a user's shell: those that `npm test` sets would steer the npm under test. */
export function userEnvironment(changes = {}) {
  const fromNpm = /^(npm_(command|package_|lifecycle_|config_local_prefix)|INIT_CWD|NODE_TEST_CONTEXT)/;
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !fromNpm.test(name))), ...changes };
}

export function attempt(program, args, { cwd = root, env } = {}) {
  return spawnSync(program, args, { cwd, env: userEnvironment(env), encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** Runs a program that must succeed, and returns what it printed. */
export function output(program, args, options) {
  const { status, error, stdout, stderr } = attempt(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout;
}
