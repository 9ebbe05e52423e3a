// The server of `footfall serve --engine`, from its sources, with the native command or a mock as the engine.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { root } from '../../.tools/lib/paths.mjs';
import { isRunning, mockBuild } from '../support/mock_build.mjs';
import { fixture, golden, nativeCommand, scratchFolder } from './support.mjs';

const outDir = scratchFolder();
const input = ['serve', 'engine_bridge'].map((name) => join(root, `wasm/npm/${name}.ts`));
const rolldownOptions = { input, output: { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' } };
await build({ configFile: false, logLevel: 'error', build: { ssr: true, outDir, rolldownOptions } });
const [serveUrl, bridgeUrl] = ['serve', 'engine_bridge'].map((name) => pathToFileURL(join(outDir, `${name}.mjs`)).href);
const { servePage } = await import(serveUrl);
const { EngineBridge } = await import(bridgeUrl);

const PAGE = '<head><title>Footfall</title></head>';
const read = (path) => JSON.parse(readFileSync(fixture(path), 'utf8'));
const world = read('worlds/slope-30.world.json');
const SCENARIO = JSON.stringify({
  dt: 0.033333335,
  ...read('scenarios/slope-30-down.scenario.json'),
  world,
  inputs: [],
});
const run = (ticks) => Array(ticks).fill('{"move":[-4,0]}');

async function clientOf(port) {
  const send = async (path, headers, body) => {
    const sent = request({ host: 'localhost', port, path, headers, method: body ? 'POST' : 'GET', agent: false });
    const [response] = await once(sent.end(body), 'response');
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  };
  const page = await send('/');
  const secret = /content="(\w+)"/.exec(page.text)[1];
  const own = { origin: `http://localhost:${port}`, 'x-footfall-secret': secret };
  const ask = async (tab, tick, lines) =>
    JSON.parse((await send('/engine', own, JSON.stringify({ tab, tick, lines }))).text);
  return { port, page, own, send, ask };
}

async function serve(context, options) {
  const server = servePage(PAGE, 0, new EngineBridge(options));
  context.after(() => server.close());
  await once(server, 'listening');
  return { ...(await clientOf(server.address().port)), address: server.address().address };
}

async function serveMock(context, settings, options) {
  const engine = mockBuild(settings);
  context.after(engine.remove);
  return { engine, ...(await serve(context, { command: engine.command, ...options })) };
}

async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    assert.ok(tries < 600, `never came true: ${holds}`);
    await sleep(50);
  }
}

test('gives the golden from our own engine, a part at a time', async (context) => {
  const { ask } = await serve(context, { command: `"${nativeCommand}" engine` });
  const replies = [await ask('t', 0, [SCENARIO]), await ask('t', 1, run(20)), await ask('t', 21, run(40))];

  assert.deepEqual(
    replies.flatMap(({ rows }) => rows.map((row) => JSON.parse(row))),
    golden('scenarios/slope-30-down'),
  );
});

test('answers only the page that it served, on loopback', async (context) => {
  const { engine, address, port, page, own, send } = await serveMock(context);
  const question = { tab: 't', tick: 0, lines: [SCENARIO] };
  const statusOf = async (headers, body = question) => (await send('/engine', headers, JSON.stringify(body))).status;
  const renamed = `example.test:${port}`;

  assert.match(address, /^(127\.0\.0\.1|::1)$/);
  assert.equal(page.headers['x-frame-options'], 'DENY');
  assert.equal(page.headers['access-control-allow-origin'], undefined);
  assert.equal((await send('/', { host: renamed })).status, 403);
  assert.equal((await send('/engine', own)).status, 403);
  assert.equal(await statusOf({ ...own, host: renamed, origin: `http://${renamed}` }), 403);
  assert.equal(await statusOf({ origin: own.origin }), 403);
  assert.equal(await statusOf({ ...own, 'x-footfall-secret': '0'.repeat(48) }), 403);
  assert.equal(await statusOf({ 'x-footfall-secret': own['x-footfall-secret'] }), 403);
  for (const origin of ['null', 'https://example.test', `http://localhost:${port + 1}`]) {
    assert.equal(await statusOf({ ...own, origin }), 403, origin);
  }
  assert.equal(await statusOf({ ...own, 'content-length': 1 << 30 }), 413);
  for (const body of [{ ...question, command: 'echo' }, { ...question, lines: ['{}\n{}'] }, 'text', null]) {
    assert.equal(await statusOf(own, body), 400);
  }
  assert.deepEqual(engine.pids(), []);
  assert.equal(await statusOf(own), 200);
});

test('keeps the command as text in the page, and has a new secret each time', () => {
  const pages = [1, 2].map(() => new EngineBridge({ command: 'port "<a>" $& x' }).introduce(PAGE));

  assert.match(pages[0], /data-command="port &#34;&#60;a&#62;&#34; \$&#38; x" \/><title>/);
  assert.notEqual(pages[0], pages[1]);
});

for (const [fault, cause] of Object.entries({
  die: /ended with status 3 before it answered tick 3/,
  hang: /was stopped after 5 s with no answer to tick 3/,
  rubbish: /answered tick 3 with “Loading <b>textures<\/b>”, which is not a row/,
  skip: /needs "tick":3/,
  flood: /a line of over 2 MB/,
})) {
  test(`reports an engine's fault (${fault}), stops it, and starts its next build`, async (context) => {
    const { engine, ask } = await serveMock(context, { fault, at: 3 }, { timeoutSeconds: fault === 'hang' ? 5 : 60 });

    const { rows, trouble } = await ask('t', 0, [SCENARIO, ...run(5)]);

    assert.equal(rows.length, 3);
    assert.equal(trouble.kind, 'fault');
    assert.match(trouble.cause, cause);
    assert.match(trouble.stderr, /in Mover.Step/);
    await until(() => !isRunning(engine.pids()[0]));
    engine.rebuild({});
    assert.equal((await ask('t', 0, [SCENARIO, ...run(5)])).rows.length, 6);
  });
}

test('says what the shell said of a command that is not there', async (context) => {
  const { ask } = await serve(context, { command: 'no-such-engine' });

  assert.match((await ask('t', 0, [SCENARIO])).trouble.stderr, /no-such-engine/);
});

test('keeps an engine that declines', async (context) => {
  const { engine, ask } = await serveMock(context, { fault: 'decline', at: 3 });

  assert.equal((await ask('t', 0, [SCENARIO, ...run(5)])).trouble.cause, 'declined tick 3: no slopes yet');
  assert.equal((await ask('t', 0, [SCENARIO, ...run(2)])).rows.length, 3);
  assert.equal(engine.pids().length, 1);
});

test('gives each tab an engine of its own, and stops it when asked', async (context) => {
  const { engine, ask } = await serveMock(context);
  const xAfter = async (...question) => JSON.parse((await ask(...question)).rows.at(-1)).pos[0];
  const start = await xAfter('one', 0, [SCENARIO]);

  assert.equal(await xAfter('two', 0, [SCENARIO, ...run(30)]), start - 4);
  assert.equal(await xAfter('one', 1, run(15)), start - 2);
  assert.deepEqual(await ask('one', 7, run(1)), { rows: [] });
  await ask('one', 0, []);
  await until(() => !isRunning(engine.pids()[0]));
  assert.deepEqual(await ask('one', 16, run(1)), { rows: [] });
  assert.equal(await xAfter('two', 31, run(30)), start - 8);
});

for (const signal of ['SIGINT', 'SIGKILL']) {
  test(`leaves no engine behind after ${signal}`, async (context) => {
    const engine = mockBuild({ fault: 'hang', at: 1 });
    const script = `
      import { servePage } from '${serveUrl}';
      import { EngineBridge } from '${bridgeUrl}';
      const server = servePage('${PAGE}', 0, new EngineBridge({ command: process.argv[1] }));
      server.on('listening', () => console.log(String(server.address().port)));`;
    const server = spawn(process.execPath, ['--input-type=module', '-e', script, engine.command]);
    context.after(() => server.kill());
    context.after(engine.remove);
    const { ask } = await clientOf(Number(await once(server.stdout, 'data')));
    const unanswered = assert.rejects(ask('t', 0, [SCENARIO, ...run(1)]));
    await until(() => engine.pids().length === 1);

    server.kill(signal);

    await unanswered;
    await until(() => !isRunning(engine.pids()[0]));
  });
}
