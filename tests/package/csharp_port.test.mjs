// The C# example port, scored as docs/porting.md says: from the command line, and by the action's script.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { root } from '../../.tools/lib/paths.mjs';
import { attempt, fixture, nativeCommand, output, scratchFolder } from './support.mjs';

const cwd = scratchFolder();
const PORT = 'dotnet out/Port.dll';
const BUGGY = `${PORT} --downhill-bug`;
const TERMS = ['--rules', 'retail', '--tolerance', '0.001'];
const downhill = fixture('scenarios/slope-30-down.scenario.json');

function check(engine, ...args) {
  const { status } = attempt(nativeCommand, ['check', ...args, '--engine', engine, ...TERMS, '--json', 'r.json'], {
    cwd,
  });
  const { results } = JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8'));
  return { status, results, having: (outcome) => results.filter((result) => result.outcome === outcome) };
}

before(() => {
  cpSync(join(root, 'docs/examples/csharp-port'), join(cwd, 'port'), { recursive: true });
  // The port needs no package, so a folder without any is its only source.
  output('dotnet', ['build', 'port', '--source', cwd, '--output', 'out', '--disable-build-servers'], { cwd });
});

test('the port passes all that it does not decline, and its bug is a regression', () => {
  const sound = check(PORT, fixture('scenarios'), '--write-baseline', 'baseline.json');
  assert.deepEqual(sound.having('known failure'), []);
  assert.ok(sound.having('passed').length >= 32, `only ${sound.having('passed').length} passed`);
  assert.ok(sound.having('declined').some(({ name }) => name.includes('stairs')));

  const buggy = check(BUGGY, fixture('scenarios'), '--baseline', 'baseline.json');
  assert.equal(buggy.status, 1);
  const regressed = buggy.having('regression').map(({ name }) => name);
  assert.ok(regressed.includes(downhill));
  assert.ok(!regressed.includes(fixture('scenarios/slope-30-up.scenario.json')));
});

test('it declines keys, clocks, replays and bodies, and never plays something else', () => {
  const { results } = check(PORT, fixture('controls'), fixture('client'), fixture('bodies'));
  assert.notEqual(results.length, 0);
  assert.deepEqual(
    results.filter(({ outcome }) => outcome !== 'declined'),
    [],
  );
});

test('in a suite, it misses only at what it does not load, and its bug is a regression', () => {
  const dat = ['--dat', fixture('dat')];
  output(nativeCommand, ['suite', ...dat, '--landblock', '0x7F3F', '--out', 'suite', '--count', '60'], { cwd });
  cpSync(fixture('dat'), join(cwd, 'game'), { recursive: true });
  const sound = check(`${PORT} --dat game`, 'suite', '--write-baseline', 'suite.json');
  assert.ok(sound.having('passed').length >= 10, `only ${sound.having('passed').length} passed`);
  for (const { detail } of sound.having('known failure')) {
    assert.match(detail, /polygons|spheres|cylinders|interiors|edges/);
  }

  const buggy = check(`${BUGGY} --dat game`, 'suite', '--baseline', 'suite.json');
  assert.equal(buggy.status, 1);
  const { link } = buggy.having('regression').find(({ detail }) => detail.startsWith('passed in the baseline'));
  const { stdout } = attempt(nativeCommand, ['diff', link, ...dat, '--json'], { cwd });
  assert.equal(JSON.parse(stdout).switches[0].name, 'away_from_plane');
});

test('given a file, it prints the trace or declines with status 77', () => {
  const { status, results } = check(`${PORT} {}`, downhill, fixture('scenarios/stairs-20-up.scenario.json'));
  assert.equal(status, 0);
  assert.deepEqual(
    results.map(({ outcome }) => outcome),
    ['passed', 'declined'],
  );
});

test('diff names the switch that the bug amounts to, and none without it', () => {
  const switchesFor = (...flags) => {
    writeFileSync(join(cwd, 'port.jsonl'), output('dotnet', ['out/Port.dll', ...flags, downhill], { cwd }));
    const { stdout } = attempt(nativeCommand, ['diff', downhill, '--a', 'retail', '--b', 'port.jsonl', '--json'], {
      cwd,
    });
    return JSON.parse(stdout).switches.map(({ name }) => name);
  };
  assert.deepEqual(switchesFor('--downhill-bug'), ['away_from_plane']);
  assert.deepEqual(switchesFor(), []);
});

test('the action’s script fails on the bug, and hands the runner its summary and its reports', () => {
  const env = {
    RUNNER_TEMP: cwd,
    GITHUB_STEP_SUMMARY: join(cwd, 'step.md'),
    GITHUB_OUTPUT: join(cwd, 'outputs'),
    SCORE_FOOTFALL: nativeCommand,
    SCORE_SCENARIOS: `${downhill}\n`,
    SCORE_RULES: 'retail',
    SCORE_TOLERANCE: '0.001',
  };
  const run = (changes) =>
    attempt(process.execPath, [join(root, '.github/actions/score/score.mjs')], { cwd, env: { ...env, ...changes } });

  assert.equal(run({ SCORE_ENGINE: BUGGY }).status, 1);
  assert.match(
    readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    /1 failed[\s\S]*Footfall's own output[\s\S]*2\.00 m behind/,
  );
  const [, reports] = /^reports=(.*)$/m.exec(readFileSync(env.GITHUB_OUTPUT, 'utf8'));
  assert.equal(run({ SCORE_ENGINE: BUGGY, SCORE_BASELINE: join(reports, 'report.json') }).status, 0);
  assert.match(run({ SCORE_ENGINE: PORT, SCORE_FOOTFALL: '' }).stderr, /^::error::.*give it "footfall"/);
});
