// The npm package, installed outside the checkout as a user would install it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { findProgram, root } from '../../.tools/lib/paths.mjs';
import { commandTests } from './command_cases.mjs';
import { libraryTests } from './library_cases.mjs';
import { attempt, fixture, golden, output, parseRows, scratchFolder, userEnvironment } from './support.mjs';

const scratch = scratchFolder();
const DOWNHILL = 'scenarios/slope-30-down';

/** A PATH with Node and a shell on it, and no compiler. */
function barePath() {
  const folder = join(scratch, 'bare');
  mkdirSync(folder);
  for (const name of ['node', 'npm', 'sh', 'sleep']) {
    symlinkSync(findProgram(name), join(folder, name));
  }
  return folder;
}

/** An empty project, and ways to use the package once it is installed there. */
function project(name, env) {
  const cwd = join(scratch, name);
  const bin = join(cwd, 'node_modules/.bin/footfall');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  return {
    cwd,
    bin,
    env,
    install: (source) => output('npm', ['install', source], { cwd, env }),
    footfall: (args, variables) => attempt(bin, args, { cwd, env: { ...env, ...variables } }),
    resolve: (specifier) => createRequire(join(cwd, 'index.js')).resolve(specifier),
  };
}

/** A repository of the checkout's files as they are now, committed or not. */
function snapshotRepository() {
  const cwd = join(scratch, 'repository');
  const files = output('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(cwd, file));
  }
  output('git', ['init'], { cwd });
  output('git', ['add', '.'], { cwd });
  output('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Snapshot'], { cwd });
  return cwd;
}

/** Starts `footfall serve` for the length of a test, and returns its address. */
async function serve(context, { bin, cwd, env }, ...flags) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  const server = spawn(bin, ['serve', '--port', '0', ...flags], { cwd, env: userEnvironment(env), stdio });
  context.after(() => server.kill());
  const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
  return /http:\S+/.exec(line)[0];
}

async function openPage(context) {
  const browser = await chromium.launch({ executablePath: process.env.FOOTFALL_BROWSER });
  context.after(() => browser.close());
  return browser.newPage();
}

function essentialTests(user) {
  test('runs a scenario', () => {
    assert.deepEqual(parseRows(user.footfall(['run', fixture(`${DOWNHILL}.scenario.json`)]).stdout), golden(DOWNHILL));
  });

  test('serves the page, which opens a link that the command made', async (context) => {
    const address = await serve(context, user);
    const sides = ['--a', 'ace', '--b', 'ace,away_from_plane=project'];
    const link = user.footfall(['link', fixture(`${DOWNHILL}.scenario.json`), ...sides, '--base-url', address]);
    const page = await openPage(context);

    await page.goto(link.stdout.trim());

    await page.getByText('Reproduced exactly').first().waitFor({ timeout: 120_000 });
  });
}

describe('from npm pack, with no compiler', () => {
  const user = project('from-tarball', { PATH: barePath() });
  before(() => {
    const tarball = output('npm', ['pack', '--pack-destination', scratch]).trim().split('\n').at(-1);
    user.install(join(scratch, tarball));
  });

  essentialTests(user);
  commandTests(user);
  libraryTests(user);

  test('serves the page with its own command as the live engine', async (context) => {
    const address = await serve(
      context,
      user,
      '--engine',
      `'${user.bin}' engine --rules retail,away_from_plane=project`,
    );
    const page = await openPage(context);

    await page.goto(address);

    await page
      .locator('[data-verdict]', { hasText: /^Engine ends 2\.00\sm behind retail/ })
      .waitFor({ timeout: 120_000 });
  });

  test('says so when the port is taken, and serves nothing but the page', async (context) => {
    const address = await serve(context, user);
    const second = user.footfall(['serve', '--port', new URL(address).port]);

    assert.equal(second.status, 2);
    assert.match(second.stderr, /--port: \d+ is in use/);
    assert.equal((await fetch(`${address}package/bin.js`)).status, 404);
  });

  test('runs the library in a browser, with no bundler', async (context) => {
    const page = await openPage(context);
    const address = await serve(context, user);
    const folder = join(user.resolve('footfall'), '..');
    await page.route(`${address}lib/*`, (route) =>
      route.fulfill({ path: join(folder, route.request().url().split('/').at(-1)) }),
    );
    await page.goto(`${address}blank`);
    const files = [`${DOWNHILL}.scenario.json`, 'worlds/slope-30.world.json'];

    const rows = await page.evaluate(
      async ([scenario, world]) => {
        const engine = await (await import('/lib/index.js')).loadEngine();
        return engine.run(scenario, { world: engine.loadWorld(world) });
      },
      files.map((file) => readFileSync(fixture(file), 'utf8')),
    );

    assert.deepEqual(rows, golden(DOWNHILL));
  });

  test('ships the schemas and the exact cases', () => {
    const read = (name) => JSON.parse(readFileSync(user.resolve(`footfall/${name}`), 'utf8'));

    assert.equal(read('schemas/world.schema.json').title, 'Footfall world');
    assert.equal(read('schemas/scenario.schema.json').title, 'Footfall scenario');
    assert.equal(read('fixtures/exact/adjust-offset.json').format, 'footfall.adjust-offset-cases/1');
  });
});

describe('from a git URL', () => {
  const user = project('from-git', {});
  before(() => user.install(`git+${pathToFileURL(snapshotRepository())}`));

  essentialTests(user);
});
