// The installed package's command. The native tests cover what it does; these cover what it needs from Node.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { attempt, fixture, golden, nativeCommand, output, parseRows } from './support.mjs';

const downhill = fixture('scenarios/slope-30-down.scenario.json');

export function commandTests(user) {
  const printed = (args, variables) => {
    const { status, stdout, stderr } = user.footfall(args, variables);
    assert.equal(status, 0, stdout + stderr);
    return stdout;
  };

  describe('the command', () => {
    test('matches every golden that ships with it', () => {
      const summary = printed(['check', 'node_modules/footfall/fixtures']);

      const goldens = readdirSync(fixture(''), { recursive: true }).filter((name) => name.endsWith('.trace.jsonl'));
      assert.match(summary, new RegExp(`: ${goldens.length} passed`));
    });

    test('exits with 1 for a difference and 2 for bad input', () => {
      const missing = user.footfall(['run', 'no such é.scenario.json']);

      assert.equal(user.footfall(['diff', downhill, '--a', 'retail', '--b', 'legacy']).status, 1);
      assert.equal(missing.status, 2);
      assert.match(missing.stderr, /^footfall: no such é\.scenario\.json: /);
    });

    test('reads a capture as the native command does', () => {
      const args = [
        'track',
        fixture('recordings/walk.pcapng'),
        '--world',
        fixture('worlds/cottage.world.json'),
        '--json',
      ];
      const [ours, theirs] = [user.footfall(args), attempt(nativeCommand, args)];
      const withoutLinks = ({ stdout }) => JSON.parse(stdout, (key, value) => (key === 'link' ? undefined : value));

      assert.equal(ours.status, 1);
      assert.deepEqual(withoutLinks(ours), withoutLinks(theirs));
    });

    test("reads the native command's links, and writes links that it reads", () => {
      const ours = printed(['link', downhill], { FOOTFALL_BASE_URL: 'http://localhost:9000/' }).trim();
      const theirs = output(nativeCommand, ['link', downhill]).trim();

      assert.match(ours, /^http:\/\/localhost:9000\/#/);
      assert.deepEqual(parseRows(output(nativeCommand, ['run', ours])), golden('scenarios/slope-30-down'));
      assert.deepEqual(parseRows(printed(['run', theirs])), golden('scenarios/slope-30-down'));
      assert.match(user.footfall(['run', theirs.slice(0, -20)]).stderr, /cut short/);
    });

    test('writes goldens and reports, and compares with another folder', () => {
      printed(['add', downhill, 'mine', '--name', 'downhill']);
      cpSync(join(user.cwd, 'mine'), join(user.cwd, 'base'), { recursive: true });
      rmSync(join(user.cwd, 'mine/downhill.trace.jsonl'));

      printed(['check', 'mine', '--update']);
      printed(['check', 'mine', '--against', 'base', '--junit', 'report/junit.xml', '--html', 'report/report.html']);

      assert.deepEqual(readdirSync(join(user.cwd, 'report')).sort(), ['junit.xml', 'report.html']);
      assert.deepEqual(
        parseRows(readFileSync(join(user.cwd, 'mine/downhill.trace.jsonl'), 'utf8')),
        golden('scenarios/slope-30-down'),
      );
    });

    test('follows a symbolic link to a folder, and writes through it', () => {
      printed(['add', downhill, 'real', '--name', 'downhill']);
      rmSync(join(user.cwd, 'real/downhill.trace.jsonl'));
      mkdirSync(join(user.cwd, 'top'));
      symlinkSync('../real', join(user.cwd, 'top/linked'));

      assert.match(printed(['check', 'top', '--update']), /1 given a golden/);
      assert.match(printed(['check', 'top/linked/']), /1 passed/);
    });

    test('scores another engine, and stops one that hangs', () => {
      const hung = user.footfall(['check', downhill, '--engine', 'exec sleep 600 # {}', '--timeout', '1']);

      printed(['check', downhill, '--engine', `'${nativeCommand}' run {}`]);
      assert.equal(hung.status, 1);
    });

    test('scores a live engine, is one, and starts again one that hangs', () => {
      const folder = fixture('rules');
      const hangsOnce = `if [ -e hung ]; then '${nativeCommand}' engine; else : >hung; sleep 600; fi`;
      const hung = user.footfall(['check', folder, '--engine', hangsOnce, '--timeout', '3']);

      printed(['check', folder, '--engine', `'${user.bin}' engine`]);
      assert.equal(hung.status, 1);
      assert.equal(hung.stdout.match(/no answer to the scenario/g).length, 1);
    });

    test('stops all that a port started when it is interrupted', () => {
      // The sleeper holds the pipe open, so `cat` ends only once it is gone.
      const port = 'sleep 60 >fifo & sleep 1; kill -TERM $PPID; wait; echo {}';
      const line = 'mkfifo fifo; timeout 30 cat fifo & "$0" check "$1" --engine "$2"; wait $!';

      assert.equal(attempt('sh', ['-c', line, user.bin, downhill, port], { cwd: user.cwd }).status, 0);
    });

    test('loses nothing when it and the native command add to one folder at once', () => {
      const line = 'for side in "$0" "$1" "$0" "$1"; do n=$((n+1)); "$side" add "$2" both --name n$n & done; wait';

      output('sh', ['-c', line, user.bin, nativeCommand, downhill], { cwd: user.cwd });

      const lines = readFileSync(join(user.cwd, 'both/provenance.txt'), 'utf8').trim().split('\n');
      assert.deepEqual(lines.sort(), ['footfall n1', 'footfall n2', 'footfall n3', 'footfall n4']);
      assert.equal(readdirSync(join(user.cwd, 'both')).length, 9);
    });

    test('finds in a hunt what the native command finds', () => {
      const args = ['hunt', fixture('worlds/slope-30.world.json'), '--b', 'legacy', '--walks', '50', '--out'];
      const findings = (folder) =>
        readdirSync(join(user.cwd, folder))
          .filter((name) => name.endsWith('.scenario.json'))
          .map((name) => readFileSync(join(user.cwd, folder, name), 'utf8'));

      user.footfall([...args, 'found here', '--jobs', '4']);
      attempt(nativeCommand, [...args, 'found natively'], { cwd: user.cwd });

      assert.notEqual(findings('found here').length, 0);
      assert.deepEqual(findings('found here'), findings('found natively'));
    });

    test('reads a scenario from a pipe', () => {
      const world = JSON.parse(readFileSync(fixture('worlds/slope-30.world.json'), 'utf8'));
      const text = JSON.stringify({ ...JSON.parse(readFileSync(downhill, 'utf8')), world });

      const trace = output('sh', ['-c', 'printf %s "$1" | "$0" run /dev/stdin', user.bin, text]);

      assert.deepEqual(parseRows(trace), golden('scenarios/slope-30-down'));
    });

    test('turns Windows paths into POSIX ones, and leaves an engine line alone', async () => {
      const { posixArguments } = await import(new URL('windows_paths.js', pathToFileURL(user.resolve('footfall'))));
      const given = ['.\\mine', 'c:\\Users\\me\\a', 'D:\\b', '--html=C:\\c.html', '--engine', 'bin\\port.exe {}'];

      const converted = posixArguments(given, 'C:\\Users\\me');

      assert.deepEqual(converted, ['./mine', '/Users/me/a', 'D:/b', '--html=/c.html', '--engine', 'bin\\port.exe {}']);
    });
  });
}
