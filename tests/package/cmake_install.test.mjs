// The examples of docs/examples and the programs of released/, built against an installed copy that has since been moved.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { findProgram, root } from '../../.tools/lib/paths.mjs';
import { fixture, golden, output, parseRows, scratchFolder } from './support.mjs';

const scratch = scratchFolder();
const prefix = join(scratch, 'prefix');
const world = fixture('worlds/slope-30.world.json');
const libraries = () =>
  join(
    prefix,
    readdirSync(prefix).find((name) => name.startsWith('lib')),
  );

before(() => {
  const build = process.env.FOOTFALL_BUILD_DIR ?? join(root, 'build/release');
  output('cmake', ['--install', build, '--prefix', join(scratch, 'first')]);
  renameSync(join(scratch, 'first'), prefix);
});

function copyExample(language) {
  const folder = join(scratch, language);
  cpSync(join(root, 'docs/examples', language), folder, { recursive: true });
  return folder;
}

// Two seconds at 4 m/s is 8 m, of which projection keeps cos²30° = 3/4.
for (const language of ['c', 'cpp']) {
  test(`the ${language} example finds the package and runs down the slope`, () => {
    const cwd = copyExample(language);
    output('cmake', ['-B', 'build', `-DCMAKE_PREFIX_PATH=${prefix}`, '-DCMAKE_C_FLAGS=-std=c99 -pedantic-errors'], {
      cwd,
    });
    output('cmake', ['--build', 'build'], { cwd });

    assert.equal(output(join(cwd, 'build/walk'), [world]), 'retail: 8.00 m\nretail,away_from_plane=project: 6.00 m\n');
  });
}

test('the C# example runs', { skip: !findProgram('dotnet') && 'dotnet is not on PATH' }, () => {
  const cwd = copyExample('csharp');
  const env = { LD_LIBRARY_PATH: libraries(), DOTNET_CLI_TELEMETRY_OPTOUT: '1', DOTNET_NOLOGO: '1' };
  // The example needs no package, so an empty folder is its only source.
  output('dotnet', ['build', '--source', scratch, '--output', 'out', '--disable-build-servers'], { cwd, env });

  assert.deepEqual(output('dotnet', ['out/Walk.dll', world], { cwd, env }).trimEnd().split('\n'), [
    'retail: 8.00 m',
    '  a transition of 1 m covers 1.00 m',
    '  adjust_offset gives <1, 0.5, -0.75>, Snapped',
    '  skill 300 runs at 10.6 m/s: Launched at 0.50 power, with 10.6 m/s',
    '  a look: Saw; the spell hit the drudge',
    'retail,away_from_plane=project: 6.00 m',
    '  a transition of 1 m covers 0.75 m',
    '  adjust_offset gives <0.64, 0.5, -0.48000002>, Projected',
    '  skill 300 runs at 10.6 m/s: Launched at 0.50 power, with 10.6 m/s',
    '  a look: Saw; the spell hit the drudge',
  ]);
});

test('every installed header compiles with nothing else installed', () => {
  const folder = join(prefix, 'include/footfall');
  const headers = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.hpp'));
  writeFileSync(join(scratch, 'all.cpp'), headers.map((name) => `#include "${name}"\n`).join(''));

  output(process.env.CXX ?? 'c++', ['-std=c++20', '-fsyntax-only', '-I', folder, join(scratch, 'all.cpp')]);
});

test('programs written against the first release still build, link and run', () => {
  const cwd = join(scratch, 'released');
  cpSync(join(root, 'tests/package/released'), cwd, { recursive: true });
  output('cmake', ['-B', 'build', `-DCMAKE_PREFIX_PATH=${prefix}`], { cwd });
  output('cmake', ['--build', 'build'], { cwd });

  assert.equal(output(join(cwd, 'build/names'), []), '4.00 m\n');
  for (const program of ['calls_with_old_header', 'calls_with_new_header']) {
    assert.equal(output(join(cwd, 'build', program), []), 'walked 4.00, swept 1.00, steered -0.75, refused 1\n');
  }
});

test('the shared library exports the C API and nothing else', { skip: process.platform !== 'linux' }, () => {
  const header = readFileSync(join(prefix, 'include/footfall.h'), 'utf8');
  const declared = [...header.matchAll(/^FOOTFALL_API .*?(\w+)\(/gm)].map((match) => match[1]);
  const symbols = output('nm', ['--dynamic', '--defined-only', '--just-symbols', join(libraries(), 'libfootfall.so')]);

  assert.deepEqual(symbols.trim().split('\n').sort(), declared.sort());
});

test('the installed command runs a scenario', () => {
  const trace = output(join(prefix, 'bin/footfall'), ['run', fixture('scenarios/flat-run.scenario.json')]);

  assert.deepEqual(parseRows(trace), golden('scenarios/flat-run'));
});
