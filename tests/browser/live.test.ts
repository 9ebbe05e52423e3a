// The page with a live engine. The mock engine knows no world, so on level ground it is right at a pace of 1.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, inject, onTestFinished, test } from 'vitest';
import { EngineBridge } from '../../wasm/npm/engine_bridge.ts';
import { isRunning, mockBuild } from '../support/mock_build.mjs';
import { button, copyLink, expectAccessible, openFiles, openPage, verdict } from './harness.ts';

/** The site behind a bridge, as `npm start` has it. */
async function serveWith(settings) {
  const engine = mockBuild(settings);
  const bridge = new EngineBridge({ command: engine.command });
  const server = createServer((request, response) =>
    bridge.handle(request, response, async () => {
      const file = await fetch(new URL(`.${request.url}`, inject('siteUrl')));
      response.writeHead(file.status, { 'content-type': file.headers.get('content-type') ?? '' });
      response.end(request.url === '/' ? bridge.introduce(await file.text()) : Buffer.from(await file.arrayBuffer()));
    }),
  );
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => {
    bridge.stopAll();
    server.close();
    engine.remove();
  });
  return { engine, url: `http://localhost:${server.address().port}/` };
}

const LEVEL = {
  format: 'footfall.scenario/1',
  world: { format: 'footfall.world/1', landblocks: [{ id: '0xA9B4', heights: 0 }] },
  start: { cell: '0xA9B40001', position: [12, 12, 0.005] },
  inputs: [{ ticks: 30, move: [4, 0] }],
};

const DOOR = {
  name: 'door',
  kind: 'fixture',
  start: { cell: '0xA9B40001', position: [14, 12, 0] },
  shape: JSON.parse('{"vertices": [[0,1,0], [0,-1,0], [0,-1,2.5], [0,1,2.5]], "polygons": [[0,1,2,3], [3,2,1,0]]}'),
};

async function openLevel(url, more = {}) {
  const page = await openPage(url);
  await page.locator('[data-verdict]').waitFor();
  await openFiles(page, { name: 'level.scenario.json', text: JSON.stringify({ ...LEVEL, ...more }) });
  await expect.poll(() => page.evaluate(() => !footfall.stale.value && footfall.result.value.lastTick)).toBe(30);
  return page;
}

const setTicks = (page, ...counts) =>
  page.evaluate(async (counts) => {
    for (const ticks of counts) {
      const doc = footfall.doc.value;
      footfall.edit({ ...doc, scenario: { ...doc.scenario, inputs: [{ ticks, move: [0, 4] }] } });
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, counts);
const notice = (page) => page.locator('.engine-notice').innerText();

test('the engine is side B, answers each edit, and is restarted after a rebuild', async () => {
  const { engine, url } = await serveWith({ pace: 0.5, delay: 50 });
  const page = await openLevel(url);
  expect(await page.locator('.chip-b').innerText()).toContain('your engine');
  expect(await verdict(page)).toMatch(/^Engine ends 2\.00\sm behind retail/);

  await setTicks(page, 90, 75, 60);
  await expect.poll(() => verdict(page)).toMatch(/^Engine ends 4\.00\sm behind retail/);
  expect(engine.pids()).toHaveLength(1);

  engine.rebuild({ pace: 0.75 });
  await button(page, 'Restart engine').click();
  await expect.poll(() => verdict(page)).toMatch(/^Engine ends 2\.00\sm behind retail/);
  await expect.poll(() => engine.pids().map(isRunning)).toEqual([false, true]);

  await page.reload();
  await expect.poll(() => engine.pids().map(isRunning)).toEqual([false, false, true]);
  await expect.poll(() => verdict(page)).toMatch(/^Engine ends 2\.00\sm behind retail/);
});

test('a drive becomes a link that opens with no engine', async () => {
  const { engine, url } = await serveWith({ pace: 0.5 });
  const page = await openLevel(url);
  const speeds = () => page.locator('.drive-speed').allInnerTexts();
  await button(page, 'Drive').click();
  await expect.poll(speeds).toHaveLength(2);

  await page.keyboard.down('w');
  await expect.poll(speeds).toEqual(['7.67 m/s', '2.00 m/s']);
  expect(await page.locator('[data-lead=true]').innerText()).toMatch(/^\s*B\s+2\.00 m\/s\s+you\s*$/);
  await page.keyboard.press('q');
  await expect.poll(() => page.locator('[data-lead=true]').innerText()).toContain('on ground');
  await page.keyboard.up('w');
  await page.keyboard.press('Escape');
  await expect.poll(() => page.evaluate(() => footfall.stale.value)).toBe(false);
  const link = await copyLink(page);

  const reviewer = await openPage(new URL(link).hash);
  expect(await verdict(reviewer)).toBe(await verdict(page));
  expect(await verdict(reviewer)).toMatch(/^Engine ends .* behind retail/);
  expect(await reviewer.locator('.replay-check').innerText()).toContain('As its author saw it');
  expect(await reviewer.locator('.engine-button').count()).toBe(0);
  expect(engine.pids()).toHaveLength(1);

  const author = await openPage(link);
  await button(author, 'Use your engine as B').waitFor();
  expect(engine.pids()).toHaveLength(1);
});

test.each([
  ['declined', 'Your engine declined this drive, which has a character and keys'],
  ['ignored', 'Your engine’s mover has not moved under these keys'],
])('when keys are %s by an engine, Drive says so and offers velocities', async (keys, said) => {
  const { url } = await serveWith({ pace: 0.5, keys });
  const page = await openLevel(url);
  const speeds = () => page.locator('.drive-speed').allInnerTexts();
  await button(page, 'Drive').click();
  await expect.poll(speeds).toHaveLength(keys === 'declined' ? 1 : 2);
  await page.keyboard.down('w');
  await page.getByText(said).waitFor();
  await page.keyboard.up('w');

  await button(page, 'drive with plain velocities').click();
  await page.keyboard.down('w');
  await expect.poll(speeds).toEqual(['4.00 m/s', '2.00 m/s']);
  expect(await page.locator('.drive-notice').innerText()).toBe('');
});

test('an engine that passes over bodies is told from one that declines them, and from one that plays them', async () => {
  const { engine, url } = await serveWith({});
  const page = await openLevel(url, { bodies: [DOOR] });
  await expect.poll(() => notice(page)).toContain('Your engine’s rows have no bodies');

  engine.rebuild({ bodies: 'listed' });
  await button(page, 'Restart engine').click();
  await expect.poll(() => engine.pids().length === 2 && page.evaluate(() => !footfall.stale.value)).toBe(true);
  expect(await page.locator('.engine-notice').count()).toBe(0);

  engine.rebuild({ bodies: 'declined' });
  await button(page, 'Restart engine').click();
  await expect.poll(() => notice(page)).toContain('declined the scenario: no bodies yet');
  await button(page, 'Drive').click();
  await page.getByText('declined this drive, which has other bodies, a character and keys').waitFor();
});

test('a door that is opened in Drive opens for the engine too', async () => {
  const { url } = await serveWith({ bodies: 'listed' });
  const page = await openLevel(url, { bodies: [DOOR] });
  await button(page, 'Drive').click();
  await expect.poll(() => page.locator('.drive-speed').count()).toBe(2);

  // The engine's side leads, so the hint tells of its door.
  await page.getByText('Open door').waitFor();
  await page.keyboard.press('e');
  await page.getByText('Shut door').waitFor();
  await page.keyboard.press('e');
  await page.getByText('Open door').waitFor();
});

test('an engine that fails is reported, and the page goes on', async () => {
  const { engine, url } = await serveWith({ fault: 'rubbish', at: 0 });
  const page = await openPage(url);
  await expect.poll(() => notice(page)).toMatch(/“Loading <b>textures<\/b>”, which is not a row.*in Mover\.Step/s);
  expect(await verdict(page)).toMatch(/^Retail /);
  await expectAccessible(page);

  for (const [fault, words] of Object.entries({
    die: 'ended with status 3 before it answered tick 10',
    badKey: 'gave a bad row for tick 10: contact',
    decline: 'declined tick 10: no slopes yet',
  })) {
    engine.rebuild({ fault, at: 10 });
    await button(page, 'Start it again').click();
    await expect.poll(() => notice(page)).toContain(words);
    expect(await page.evaluate(() => footfall.result.value.b.track.rows)).toBe(10);
  }

  engine.rebuild({ fault: 'hang', at: 10 });
  await button(page, 'Start it again').click();
  await expect.poll(() => engine.pids()).toHaveLength(5);
  await button(page, 'Stop it').click();
  await expect.poll(() => notice(page)).toContain('Your engine is stopped.');
  await expect.poll(() => engine.pids().some(isRunning)).toBe(false);
});

test('a drive goes on when the engine dies, and the engine catches up when it is started again', async () => {
  const { engine, url } = await serveWith({ pace: 0.5, fault: 'die', at: 35 });
  const page = await openLevel(url);
  const speeds = () => page.locator('.drive-speed').allInnerTexts();
  await button(page, 'Drive').click();
  await expect.poll(speeds).toHaveLength(2);

  await page.keyboard.down('w');
  await expect.poll(() => notice(page)).toContain('before it answered tick 35');
  await expect.poll(speeds).toEqual(['7.67 m/s']);
  await page.keyboard.up('w');
  engine.rebuild({ pace: 0.5 });
  await button(page, 'Start it again').click();

  await expect.poll(speeds).toHaveLength(2);
  await expect.poll(() => verdict(page)).toMatch(/^Engine ends .* behind retail/);
  expect(await page.evaluate(() => footfall.result.value.b.track.rows)).toBeGreaterThan(36);
});
