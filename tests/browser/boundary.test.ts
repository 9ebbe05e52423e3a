import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const TYPES = 'build/wasm/out/footfall.d.mts';
const generated = readFileSync(TYPES, 'utf8');

test('no binding takes or gives a value of unknown type', () => {
  const bindings = generated.split('\n').filter((line) => line.startsWith('  '));

  expect(bindings.length).toBeGreaterThan(50);
  expect(bindings.filter((line) => /[:>|(] ?(any|unknown)\b(?!')/.test(line))).toEqual([]);
});

test('tsc refuses the page when a binding renames a field of a result or of an argument', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'footfall-boundary-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync('web/src', join(cwd, 'web/src'), { recursive: true });
  cpSync('web/tsconfig.json', join(cwd, 'web/tsconfig.json'));
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  mkdirSync(dirname(join(cwd, TYPES)), { recursive: true });
  writeFileSync(join(cwd, TYPES), generated.replaceAll('pingPong', 'bounces').replaceAll('cameraTurn', 'viewTurn'));

  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--project', 'web'];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd, encoding: 'utf8' });

  expect(stdout).toContain("Property 'pingPong' does not exist");
  expect(stdout).toContain("'cameraTurn' does not exist");
});
