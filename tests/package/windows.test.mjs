// footfall.exe and footfall.dll, under Wine. The native command gives the right answers.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root, userCache } from '../../.tools/lib/paths.mjs';
import { windowsFolder } from '../../.tools/lib/windows.mjs';
import { attempt, nativeCommand, output, scratchFolder } from './support.mjs';

const wine = process.env.FOOTFALL_WINE;
// Wine's folder holds a link to the whole disk, so it stays out of the checkout, which linters walk.
// The last two keep Wine from offering to download .NET and a browser engine, and let it read any file name.
const env = {
  WINEPREFIX: join(userCache, 'wine'),
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  LC_ALL: 'C.UTF-8',
};
// Wine's own programs outlive the first that needs them, and would hold its pipes open.
output('sh', ['-c', 'exec >/dev/null 2>&1; mkdir -p "$WINEPREFIX" && wineserver -p && "$0" wineboot', wine], { env });
after(() => attempt('wineserver', ['-k'], { env }));

/** A path as a Windows program sees it. */
const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

const exe = join(windowsFolder, 'bin/footfall.exe');
const footfall = (args, cwd = root) => attempt(wine, [exe, ...args], { cwd, env });
const SLOPE = 'fixtures/scenarios/slope-30-down.scenario.json';

/** A folder with one fixture in it, whose path has a space, letters outside ASCII and characters of cmd.exe's. */
function oddFolder() {
  const folder = join(scratchFolder(), 'Åsa 🏹 & 100%PATH%');
  mkdirSync(folder);
  const added = footfall(['add', windowsPath(join(root, SLOPE)), windowsPath(folder), '--name', 'slope']);
  assert.equal(added.status, 0, added.stderr);
  return folder;
}

test('footfall.exe gives every golden', () => {
  const { status, stdout, stderr } = footfall(['check', 'fixtures']);
  assert.equal(status, 0, stdout + stderr);
  assert.equal(stdout, output(nativeCommand, ['check', 'fixtures']));
});

test('footfall.dll gives every golden, and passes the tests of the C API', () => {
  const printed = output(wine, [join(windowsFolder, 'bin/capi_tests.exe')], { env });
  assert.match(printed, /OK \] CApiGoldens\./);
});

test('each file needs only what Windows has', () => {
  for (const name of ['footfall.exe', 'footfall.dll']) {
    const headers = output('x86_64-w64-mingw32-objdump', ['-p', join(windowsFolder, 'bin', name)]);
    const needed = [...headers.matchAll(/DLL Name: (\S+)/g)].map(([, dll]) => dll.toLowerCase());
    assert.deepEqual(needed.filter((dll) => dll !== 'advapi32.dll').sort(), ['kernel32.dll', 'msvcrt.dll'], name);
  }
});

test('its output is the same bytes as on Linux', () => {
  for (const args of [
    ['run', SLOPE],
    ['diff', SLOPE, '--a', 'retail', '--b', 'legacy', '--json'],
    ['link', SLOPE, '--b', 'legacy'],
    ['import', '--dat', 'fixtures/dat', '--landblock', '0x7F3F'],
  ]) {
    const [there, here] = [footfall(args), attempt(nativeCommand, args)];
    assert.notEqual(here.stdout, '', here.stderr);
    assert.deepEqual([there.status, there.stdout], [here.status, here.stdout], args[0]);
  }
});

test('it writes and updates files in a folder with an odd name', () => {
  const folder = oddFolder();
  const golden = join(folder, 'slope.trace.jsonl');
  const right = readFileSync(golden, 'utf8');
  writeFileSync(golden, right.split('\n').slice(0, 5).join('\r\n'));

  assert.equal(footfall(['check', '.'], folder).status, 1);
  assert.equal(footfall(['check', windowsPath(folder), '--update']).status, 0);

  assert.equal(readFileSync(golden, 'utf8'), right);
  assert.ok(readdirSync(folder).every((name) => !name.startsWith('.footfall-')));
  assert.match(footfall(['run', 'Åsa.json']).stderr, /Åsa\.json: cannot be read/);
});

test('it scores a port through cmd.exe, a scenario at a time or in one process', () => {
  const folder = windowsPath(oddFolder());
  const score = (engine, ...more) => footfall(['check', folder, '--engine', engine, ...more]);
  const self = `"${windowsPath(exe)}"`;

  assert.equal(score(`${self} run {}`).status, 0);
  assert.equal(score(`${self} engine`).status, 0);
  assert.equal(score(`${self} run {} --rules legacy`).status, 1);
  assert.match(score('exit 3 & rem {}').stdout, /ended with status 3/);
  assert.match(score(`${self} hunt {} --walks 100000000 --out C:\\hunt`, '--timeout', '1').stdout, /stopped after 1 s/);
});

test('on Windows, npm start says in one line what to use instead', () => {
  const asWindows = "data:text/javascript,Object.defineProperty(process, 'platform', { value: 'win32' })";
  const { status, stderr } = attempt(process.execPath, ['--import', asWindows, '.tools/start.mjs']);
  assert.equal(status, 1);
  assert.match(stderr, /^footfall: .*footfall\.exe.*docs\/windows\.md.*\n$/);
});
