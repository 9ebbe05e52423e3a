import { expect, test } from 'vitest';
import { button, expectAccessible, onScreen, openFiles, openPage, PHONE, tab, tickOf } from './harness.ts';

/** Its door is at (155.36, 16, 94), and opens at tick 35. */
const DOOR_FILES = ['fixtures/bodies/door-opens.scenario.json', 'fixtures/worlds/cottage.world.json'];

const scenarioOf = (page) => page.evaluate(() => globalThis.footfall.doc.value.scenario);
const seek = (page, tick) => page.evaluate((tick) => globalThis.footfall.cursor.seek(tick), tick);
const label = (page, text) => page.locator('.stage-labels').getByText(text, { exact: true }).waitFor();
const menu = (page, name) => page.getByRole('combobox', { name, exact: true });

async function openDoor(options = {}) {
  const page = await openPage('', options);
  await openFiles(page, ...DOOR_FILES);
  await page.getByRole('list', { name: 'Events' }).waitFor();
  return page;
}

async function drag(page, name, dx, dy) {
  await button(page, name).hover();
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
  await page.mouse.up();
}

/** The brightness of the stage at a point of the scene, from 0 to 255. */
async function brightnessAt(page, point) {
  await onScreen(page, point);
  return page.evaluate((point) => {
    const viewport = globalThis.footfall.stage.viewport.value;
    const [x, y] = viewport.project(point);
    return viewport.capture().getContext('2d').getImageData(x, y, 1, 1).data[1];
  }, point);
}

test('a door is a slab until it opens, and a click or the keyboard makes it the subject', async () => {
  const page = await openDoor({ draws: true, viewport: { width: 800, height: 620 } });
  const subject = () => page.evaluate(() => globalThis.footfall.subject.value ?? 'mover');
  const onDoor = [154.7, 16.04, 95.9];

  await seek(page, 0);
  await label(page, 'door · shut');
  const shut = await brightnessAt(page, onDoor);
  await button(page, 'Tick 35: door opens').click();
  await label(page, 'door · open');
  expect(await tickOf(page)).toBe(35);
  expect(await brightnessAt(page, onDoor)).toBeGreaterThan(shut + 30);

  await seek(page, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.click(...(await onScreen(page, onDoor)));
  expect(await subject()).toBe('door');
  await menu(page, 'Subject').press('ArrowUp');
  expect(await subject()).toBe('mover');
  await expectAccessible(page);
});

test('a creature gets a route and a shot is aimed by dragging, each drag as one undo step', async () => {
  const page = await openPage();
  await button(page, 'Edit').click();
  const before = await scenarioOf(page);

  await button(page, 'Creature').click();
  const [{ inputs }] = (await scenarioOf(page)).bodies;
  await drag(page, 'Waypoint 1 of creature', -60, 10);
  expect((await scenarioOf(page)).bodies[0].inputs[0].ticks).toBeGreaterThan(inputs[0].ticks);
  expect((await scenarioOf(page)).inputs).toEqual(before.inputs);

  await button(page, 'Shot').click();
  const velocity = async () => (await scenarioOf(page)).bodies[1].start.velocity;
  const first = await velocity();
  await drag(page, 'Aim shot higher or lower', 0, -60);
  expect((await velocity())[2]).toBeGreaterThan(first[2] + 1);
  await drag(page, 'Aim shot', 0, 25);
  expect(Math.abs((await velocity())[1] - first[1])).toBeGreaterThan(1);
  expect(Math.hypot(...(await velocity()))).toBeCloseTo(Math.hypot(...first), 2);
  await expectAccessible(page);

  await page.keyboard.press('Delete');
  expect((await scenarioOf(page)).bodies.map(({ name }) => name)).toEqual(['creature']);
  for (let step = 0; step < 6; step++) {
    await page.keyboard.press('Control+z');
  }
  expect(await scenarioOf(page)).toEqual(before);
});

test('events are added at the cursor, moved along the timeline past one another, and removed', async () => {
  const page = await openDoor();
  const events = async () => (await scenarioOf(page)).events;
  await button(page, 'Edit').click();
  await tab(page, 'Bodies').click();

  await seek(page, 42);
  await button(page, 'Add an event at tick 42').click();
  expect((await events())[1]).toEqual({ tick: 42, body: 'door', ethereal: false });
  await label(page, 'door · waiting to shut');

  const { width } = await page.locator('.scrubber').boundingBox();
  await drag(page, 'Tick 42: door shuts', (-14 * width) / 70, 0);
  await page.keyboard.press('ArrowLeft');
  expect((await events()).map(({ tick }) => tick)).toEqual([35, 27]);
  await menu(page, 'Action of event 1').selectOption('is removed');
  await button(page, 'Tick 27: door shuts').press('Delete');
  expect(await events()).toEqual([{ tick: 35, body: 'door', remove: true }]);
});

test('in Drive the door key is recorded, and the game’s camera is saved with the drive', async () => {
  const page = await openDoor({ viewport: { width: 800, height: 620 } });
  const before = await scenarioOf(page);
  await button(page, 'Drive').click();
  await label(page, 'door · shut');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);

  await button(page, 'Eye').click();
  await page.keyboard.press('e');
  await page.clock.runFor(200);
  await label(page, 'door · open');
  await page.keyboard.down('w');
  await page.clock.runFor(700);
  const { pose } = await page.evaluate(() => ({ pose: globalThis.footfall.stage.viewport.value.pose }));
  await page.keyboard.up('w');
  await page.keyboard.press('Escape');
  await page.clock.runFor(100);

  const driven = await scenarioOf(page);
  expect(driven.events).toEqual([...before.events, { tick: 1, body: 'door', ethereal: true }]);
  expect(driven.camera.offset).toEqual([0, -2.5, 0.75]);
  expect(pose.target[2]).toBeCloseTo(95.505, 2);
  expect(await page.evaluate(() => globalThis.footfall.result.value.a.crossings.length)).toBeGreaterThan(0);
  await page.keyboard.press('Control+z');
  expect(await scenarioOf(page)).toEqual(before);
});

test('a phone has a door button, and a gamepad’s west button does the same', async () => {
  const page = await openDoor(PHONE);
  await button(page, 'Drive').click();

  await button(page, 'Open door').tap();
  await button(page, 'Shut door').waitFor();
  await page.evaluate(() => {
    const buttons = [0, 1, 2, 3].map((index) => ({ pressed: index === 2 }));
    navigator.getGamepads = () => [{ connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect
    .poll(async () => (await scenarioOf(page)).events.map(({ ethereal }) => ethereal), { timeout: 30_000 })
    .toEqual([true, true, false]);
});

test('the page says that a frame rate and bodies do not go together, whichever comes first', async () => {
  const page = await openPage();
  const said = page.getByText('A scenario with bodies can’t have a frame rate');
  await button(page, 'Edit').click();
  await tab(page, 'Mover').click();

  await button(page, '60 Hz').click();
  await button(page, 'Creature').click();
  await said.waitFor();
  expect((await scenarioOf(page)).bodies).toBeUndefined();

  await button(page, 'None').click();
  await button(page, 'Creature').click();
  await tab(page, 'Mover').click();
  await said.waitFor();
  expect(await button(page, '60 Hz').count()).toBe(0);
});
