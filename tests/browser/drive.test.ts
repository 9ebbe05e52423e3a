import { expect, test } from 'vitest';
import { button, copyLink, expectAccessible, openPage, PHONE, skipDrawing, verdict } from './harness.ts';

const SMALL = { viewport: { width: 800, height: 620 } };

const inputsOf = (page) => page.evaluate(() => globalThis.footfall.doc.value.scenario.inputs);
const readout = (page, row = 0) => page.getByRole('table', { name: 'The movers now' }).getByRole('row').nth(row);
const shows = (page, text, row = 0) => readout(page, row).filter({ hasText: text }).waitFor();

async function startDriving(options = {}) {
  const page = await openPage('', { ...SMALL, before: skipDrawing, ...options });
  await button(page, 'Drive').click();
  await shows(page, '0.00 m/s');
  return page;
}

async function hold(page, key, until) {
  await page.keyboard.down(key);
  await until();
  await page.keyboard.up(key);
}

test('a drive downhill becomes the scenario, replays to where it ended, and is one undo step', async () => {
  const page = await startDriving();
  await expectAccessible(page);

  await hold(page, 'w', async () => {
    await shows(page, '4.00 m/s');
    await shows(page, '3.00 m/s', 1);
  });
  await expect.poll(async () => (await inputsOf(page)).length).toBe(2);
  await page.keyboard.down('Shift');
  await hold(page, 'd', () => shows(page, '2.00 m/s'));
  await page.keyboard.up('Shift');
  await expect.poll(async () => (await inputsOf(page)).length).toBe(4);
  const drivenTo = await page.evaluate(() => globalThis.footfall.stage.live.value.a);
  await page.keyboard.press('Escape');

  await page.getByRole('slider', { name: 'Tick' }).waitFor();
  expect((await inputsOf(page)).map(({ move }) => move)).toEqual([
    [4, 0],
    [0, 0],
    [0, -2],
    [0, 0],
  ]);
  const replayedTo = await page.evaluate(() => [...globalThis.footfall.result.value.a.track.origins.slice(-3)]);
  expect(replayedTo).toEqual(drivenTo.map(Math.fround));
  expect((await copyLink(page)).length).toBeLessThan(500);

  await button(page, 'Undo').click();
  expect(await inputsOf(page)).toEqual([{ ticks: 60, move: [4, 0] }]);
});

test('Space jumps, Q swaps the sides and R starts again', async () => {
  const page = await startDriving();

  await page.keyboard.press('Space');
  await shows(page, 'in the air');
  await page.keyboard.press('q');
  await shows(page, 'you', 1);
  await expect.poll(async () => (await inputsOf(page))[0].jump).toBe(5);
  await page.keyboard.press('r');
  await page.keyboard.press('ArrowDown');

  await expect.poll(async () => (await inputsOf(page))[0].move).toEqual([-4, 0]);
  expect((await inputsOf(page)).some(({ jump }) => jump)).toBe(false);
});

test('with game keys, A turns and does not move, and C strafes', async () => {
  const page = await startDriving({ colorScheme: 'dark' });
  await page.getByRole('checkbox', { name: 'Game keys' }).check();
  await expectAccessible(page);
  const heading = () => page.evaluate(() => globalThis.footfall.stage.camera.value.pose.yaw);

  await hold(page, 'a', () => expect.poll(heading).toBeGreaterThan(0.1));
  expect(await inputsOf(page)).toEqual([{ ticks: 60, move: [4, 0] }]);
  await page.keyboard.press('c');

  await expect.poll(async () => (await inputsOf(page)).length).toBe(2);
  const [x, y] = (await inputsOf(page))[0].move;
  expect(Math.cos(Math.atan2(y, x) + Math.PI / 2 - (await heading()))).toBeGreaterThan(0.998);
});

test('losing the focus pauses, and a reload keeps what was driven', async () => {
  const page = await startDriving();
  await page.keyboard.down('w');
  await shows(page, '4.00 m/s');

  await button(page, 'Copy link').focus();
  await page.getByText('Paused.').waitFor();
  const [inputs, said] = [await inputsOf(page), await verdict(page)];
  await page.keyboard.up('w');
  await page.reload();

  await expect.poll(() => verdict(page)).toBe(said);
  expect(await inputsOf(page)).toEqual(inputs);
});

test('a gamepad moves with the left stick, jumps with south and swaps with north', async () => {
  const page = await startDriving();
  await page.evaluate(() => {
    globalThis.pad = { connected: true, axes: [0, 0, 0, 0], buttons: [0, 1, 2, 3].map(() => ({ pressed: false })) };
    navigator.getGamepads = () => [null, globalThis.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const set = (axes, pressed) =>
    page.evaluate(
      ([axes, pressed]) => {
        globalThis.pad.axes = axes;
        globalThis.pad.buttons = globalThis.pad.buttons.map((_, index) => ({ pressed: index === pressed }));
      },
      [axes, pressed],
    );

  await set([0.01, -0.51, 0.1, 0], 3);
  await shows(page, '2.00 m/s');
  await shows(page, 'you', 1);
  await set([0, 0, 0, 0], 0);
  await shows(page, 'in the air');
  await button(page, 'Done').click();

  await expect.poll(() => inputsOf(page)).toMatchObject([{ move: [2, 0] }, { move: [0, 0], jump: 5 }]);
});

test('a phone gets a stick and a jump button', async () => {
  const page = await startDriving(PHONE);
  await expectAccessible(page);
  const touch = await page.context().newCDPSession(page);
  await page.locator('.touch-stick').scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator('.touch-stick').boundingBox();

  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + width / 2, y: y + 2 }] });
  await shows(page, '4.00 m/s');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await button(page, 'Jump').tap();
  await shows(page, 'in the air');
  await button(page, 'Done').tap();

  await expect.poll(async () => (await inputsOf(page)).at(-1).jump).toBe(5);
  expect((await inputsOf(page))[0].move).toEqual([4, 0]);
});
