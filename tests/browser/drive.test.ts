// The page's clock is stopped in these tests, and moves only when a test says so.
import { expect, test } from 'vitest';
import {
  button,
  copyLink,
  expectAccessible,
  onScreen,
  openFiles,
  openPage,
  PHONE,
  showEntry,
  verdict,
} from './harness.ts';

const SMALL = { viewport: { width: 800, height: 620 } };
const FIRST_INPUTS = [{ ticks: 60, move: [4, 0] }];
/** A little longer than the second of rest that ends a drive's recording. */
const REST = 1200;

/** The mover starts facing east, straight downhill, and the camera a little to one side so that the slope shows. */
const FIRST_CAMERA = 65;

const inputsOf = (page) => page.evaluate(() => globalThis.footfall.doc.value.scenario.inputs);
const scenarioOf = (page) => page.evaluate(() => globalThis.footfall.doc.value.scenario);
const keysOf = async (page) => (await inputsOf(page)).map(({ keys = [] }) => keys.join('+'));
const card = (page) => page.locator('.character-card summary');
const powerOf = (page) => page.getByRole('progressbar', { name: 'Jump power' }).evaluate((bar) => bar.value);
/** In degrees clockwise from north. */
const cameraHeading = async (page) =>
  90 - ((await page.evaluate(() => globalThis.footfall.moment().pose[3])) * 180) / Math.PI;
const readout = (page) => page.getByRole('table', { name: 'The movers now' });
const row = (page, index = 0) => readout(page).getByRole('row').nth(index).innerText();

async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** `first` runs while the clock still goes, once the movers are placed. */
async function startDriving(options = {}, first = async (_page) => {}) {
  const page = await openPage('', { ...SMALL, ...options });
  await button(page, 'Drive').click();
  await readout(page).getByText('0.00 m/s').first().waitFor();
  await first(page);
  await stopClock(page);
  return page;
}

async function hold(page, key, milliseconds) {
  await page.keyboard.down(key);
  await page.clock.runFor(milliseconds);
  await page.keyboard.up(key);
}

test('a drive downhill becomes the scenario, replays to where it ended, and is one undo step', async () => {
  const page = await startDriving({}, expectAccessible);
  const before = await scenarioOf(page);
  expect(await page.locator('.drive-notice').innerText()).toContain('replaces this scenario’s moves');

  await hold(page, 'w', 300);
  expect([await row(page), await row(page, 1)]).toEqual([
    expect.stringContaining('7.67 m/s'),
    expect.stringContaining('5.75 m/s'),
  ]);
  await page.clock.runFor(REST);
  await page.keyboard.down('Shift');
  await hold(page, 'c', 300);
  await page.keyboard.up('Shift');
  expect(await row(page)).toContain('1.56 m/s');
  await page.clock.runFor(REST);
  const drivenTo = await page.evaluate(() => globalThis.footfall.stage.live.value.a);
  await page.keyboard.press('Escape');

  expect(await keysOf(page)).toEqual(['forward', '', 'walk+strafe_right', '']);
  expect(await scenarioOf(page)).toMatchObject({ mover: { free_heading: true }, start: { heading: 90 } });
  const replayedTo = await page.evaluate(() => [...globalThis.footfall.result.value.a.track.origins.slice(-3)]);
  expect(replayedTo).toEqual(drivenTo.map(Math.fround));
  expect((await copyLink(page)).length).toBeLessThan(500);

  await button(page, 'Undo').click();
  expect(await scenarioOf(page)).toEqual(before);
});

test('Space charges a jump that its release launches, Q swaps the sides, and R puts back the scenario, the verdict and the camera', async () => {
  const page = await startDriving();
  const said = await verdict(page);

  await hold(page, 'Space', 500);
  expect(await row(page)).toContain('on ground');
  expect(await powerOf(page)).toBeGreaterThan(40);
  expect(await powerOf(page)).toBeLessThan(60);
  expect(await page.locator('.power-bar').innerText()).toContain('Standing jump');
  await page.clock.runFor(100);
  await hold(page, 'Space', 50);
  await page.clock.runFor(100);
  expect(await page.locator('.power-bar').innerText()).toBe('No jump: not on walkable ground');
  expect(await row(page)).toContain('in the air');
  await page.keyboard.press('q');
  expect(await row(page, 1)).toContain('you');
  await page.clock.runFor(REST);
  expect(await keysOf(page)).toEqual(['jump', '', 'jump', '']);
  expect(await page.locator('.power-bar').count()).toBe(0);
  expect(await verdict(page)).not.toBe(said);
  await page.evaluate(() => globalThis.footfall.stage.look(1, 0));

  await page.keyboard.press('r');
  expect([await verdict(page), await cameraHeading(page)]).toEqual([said, expect.closeTo(FIRST_CAMERA, 0)]);
  await hold(page, 'ArrowDown', 100);
  await page.keyboard.press('Escape');
  expect(await keysOf(page)).toEqual(['backward']);
  await button(page, 'Undo').click();
  expect(await inputsOf(page)).toEqual(FIRST_INPUTS);
});

test('A turns the mover on the spot and the camera with it, and the list of keys says so', async () => {
  const page = await startDriving({ colorScheme: 'dark' }, expectAccessible);

  await hold(page, 'a', 400);
  await page.clock.runFor(REST);
  const heading = await page.evaluate(() => globalThis.footfall.stage.live.value.headings.a);
  expect(heading).toBeLessThan(45);
  expect(await cameraHeading(page)).toBeCloseTo(FIRST_CAMERA + heading - 90, 0);
  expect(await keysOf(page)).toEqual(['turn_left', '']);

  await button(page, 'Keys').click();
  const keys = await page.getByRole('dialog', { name: 'Keys' }).innerText();
  expect(keys).toMatch(/Z C\s+Strafe/);
  expect(keys).not.toContain('Play or pause');
});

test('Compare points an arrow the way that each mover faces, from spheres at its own scale', async () => {
  const page = await openPage('', SMALL);
  const [x, y, z] = await page.evaluate(() => {
    const { footfall } = globalThis;
    const doc = footfall.doc.value;
    const scenario = { ...doc.scenario, inputs: [{ ticks: 2, heading: 180 }] };
    footfall.edit({ ...doc, scenario, b: { rules: 'retail,scale=3' } });
    footfall.cursor.seek(2);
    return scenario.start.position;
  });
  const pose = { target: [x, y, z], yaw: Math.PI / 2, elevation: Math.PI / 2, distance: 16 };
  await page.evaluate((pose) => globalThis.footfall.stage.aim({ mode: 'top', pose }), pose);
  const isMarked = async (north) =>
    page.locator('.stage-marks').evaluate(
      (canvas, [left, top]) =>
        canvas
          .getContext('2d')
          .getImageData(left - 1, top - 1, 3, 3)
          .data.some((byte) => byte > 0),
      await onScreen(page, [x, y + north, z]).then(async ([left, top]) => {
        const box = await page.locator('.stage-marks').boundingBox();
        return [left - box.x, top - box.y];
      }),
    );

  // The foot spheres have radii of 0.48 m and 1.44 m, and the arrows start at their rims.
  await expect.poll(() => Promise.all([0.75, -0.75, -1.25, -2.8].map(isMarked))).toEqual([false, true, false, true]);
});

test('relative to the camera, a key faces the mover and leaves the camera alone', async () => {
  const page = await startDriving({}, (page) => page.getByLabel('Move relative to the camera').check());

  await hold(page, 'a', 300);
  expect(await cameraHeading(page)).toBeCloseTo(FIRST_CAMERA, 0);
  await page.keyboard.press('Escape');
  expect(await inputsOf(page)).toMatchObject([{ keys: ['forward'], heading: 335 }]);
});

test('the card gives a character its speed and jump, and replays the drive with a new one', async () => {
  const page = await startDriving({}, (page) => card(page).click());
  expect(await card(page).innerText()).toMatch(/Novice\s+Runs 7.67 m\/s, jumps 1.64\sm/);

  await button(page, 'Veteran').click();
  expect(await card(page).innerText()).toMatch(/Runs 10.60 m\/s, jumps 4.21\sm/);
  expect(await inputsOf(page)).toEqual(FIRST_INPUTS);
  await hold(page, 'w', 300);
  expect(await row(page)).toContain('10.60 m/s');
  await page.clock.runFor(REST);

  // Keys that are typed into a field do not drive.
  await page.getByLabel('Burden').fill('');
  await page.keyboard.type('wr');
  await page.getByLabel('Burden').fill('200');
  await page.keyboard.press('Enter');
  expect(await card(page).innerText()).toContain('Runs 4.00 m/s, can’t jump');
  expect(await keysOf(page)).toEqual(['forward', '']);
  await hold(page, 'Space', 100);
  expect(await page.locator('.power-bar').innerText()).toBe('No jump: too heavy a burden');

  await page.keyboard.press('Escape');
  expect((await scenarioOf(page)).character).toMatchObject({ run: 300, jump: 300, burden: 2 });
  await button(page, 'Undo').click();
  expect(await inputsOf(page)).toEqual(FIRST_INPUTS);
});

test('the card tells of a side that has a character of its own', async () => {
  const page = await startDriving();
  await page.evaluate(() => globalThis.footfall.setSide('b', { rules: 'retail,run=300' }));
  expect(await card(page).innerText()).toMatch(/A\s+Runs 7.67.*B\s+Runs 10.60 m\/s.*with its own run skill/s);
});

test('plain velocities make a scenario with no keys, and Undo has the keyed drive before it', async () => {
  const page = await startDriving({}, (page) => card(page).click());
  await hold(page, 'w', 200);
  await page.getByLabel('Plain velocities').check();
  await hold(page, 'd', 200);
  await page.keyboard.press('Escape');
  expect(await scenarioOf(page)).not.toHaveProperty('character');
  expect(await inputsOf(page)).toMatchObject([{ move: [1.69, -3.63] }]);

  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await keysOf(page)).toEqual(['forward']);
});

test('losing the focus pauses, and after a reload the drive goes on, as one undo step', async () => {
  const page = await startDriving();
  await hold(page, 'w', 300);
  await button(page, 'Copy link').focus();
  await page.getByText('Paused.').waitFor();
  const [inputs, said] = [await inputsOf(page), await verdict(page)];

  // The stopped clock hides from the page how it was loaded.
  await page.addInitScript(() => Object.assign(performance, { getEntriesByType: () => [{ type: 'reload' }] }));
  await page.reload();
  await readout(page).getByText('m/s').first().waitFor();
  expect([await inputsOf(page), await verdict(page)]).toEqual([inputs, said]);
  await hold(page, 's', 100);
  await page.keyboard.press('Escape');
  expect((await inputsOf(page))[0]).toEqual(inputs[0]);
  expect((await keysOf(page)).at(-1)).toBe('backward');
  await button(page, 'Undo').click();
  expect(await inputsOf(page)).toEqual(FIRST_INPUTS);
});

test('the verdict keeps up with movers that do not come to rest', async () => {
  const page = await startDriving({}, async (page) => {
    await showEntry(page, 'steep-slide');
    await button(page, 'Drive').click();
    await readout(page).getByText('0.00 m/s').first().waitFor();
  });
  const lastTick = () => page.evaluate(() => globalThis.footfall.result.value.lastTick);
  await hold(page, 'w', 20);
  await page.clock.runFor(REST);
  const soon = await lastTick();
  expect((await inputsOf(page))[0].ticks).toBe(1);
  await page.clock.runFor(REST);
  expect(await lastTick()).toBeGreaterThan(soon);
});

test('a recording is not driven, and the comparison stays until its rules are asked for', async () => {
  const page = await openPage('', SMALL);
  const text = await page.evaluate(() => globalThis.footfall.result.value.inquiry.traceText('b'));
  await openFiles(page, { name: 'old.trace.jsonl', text });
  await expect.poll(() => page.locator('.chip-b').innerText()).toContain('old');
  const said = await verdict(page);
  await button(page, 'Drive').click();
  await page.getByText('A recording can’t be driven').waitFor();
  await stopClock(page);
  await hold(page, 'w', 200);
  await page.keyboard.press('Escape');
  expect([await verdict(page), await inputsOf(page)]).toEqual([said, FIRST_INPUTS]);

  await button(page, 'Drive').click();
  await button(page, /^Drive .* instead$/).click();
  await hold(page, 'w', 200);
  expect(await row(page)).toContain('7.67 m/s');
});

test('a standard gamepad moves with the left stick, charges with south and swaps with north', async () => {
  const page = await startDriving();
  const set = async (axes, pressed) => {
    await page.evaluate(
      ([axes, pressed]) => {
        const buttons = [0, 1, 2, 3].map((index) => ({ pressed: index === pressed }));
        const pedals = { connected: true, mapping: '', axes: [1, 1, 1, 1], buttons: [] };
        navigator.getGamepads = () => [null, pedals, { connected: true, mapping: 'standard', axes, buttons }];
        dispatchEvent(new Event('gamepadconnected'));
      },
      [axes, pressed],
    );
    await page.clock.runFor(200);
  };

  await set([0.01, -0.51, 0.1, 0], 3);
  expect(await row(page)).toContain('2.60 m/s');
  expect(await row(page, 1)).toContain('you');
  await set([0, 0, 0, 0], 0);
  expect(await powerOf(page)).toBeGreaterThan(10);
  await set([1, 0, 0, 0]);
  expect(await row(page)).toContain('in the air');
  await button(page, 'Done').click();

  expect(await inputsOf(page)).toMatchObject([
    { keys: ['forward', 'walk'], heading: 65 },
    { keys: ['jump'] },
    { keys: ['forward'], heading: 155 },
  ]);
});

test('a phone gets a stick and a jump button', async () => {
  const page = await startDriving(PHONE, expectAccessible);
  const touch = await page.context().newCDPSession(page);
  const { x, y, width } = await page.locator('.touch-stick').boundingBox();

  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + width / 2, y: y + 2 }] });
  await page.clock.runFor(200);
  expect(await row(page)).toContain('7.67 m/s');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const jump = await button(page, 'Jump').boundingBox();
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: jump.x + 30, y: jump.y + 30 }],
  });
  await page.clock.runFor(400);
  expect(await powerOf(page)).toBeGreaterThan(30);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.clock.runFor(200);
  expect(await row(page)).toContain('in the air');
  await button(page, 'Done').tap();

  expect(await inputsOf(page)).toMatchObject([{ keys: ['forward'], heading: 65 }, { keys: ['jump'] }, {}]);
});

test('on the smallest phones the whole stage is in view, with its readout and controls apart', async () => {
  const page = await openPage('', PHONE);
  for (const viewport of [
    { width: 667, height: 331 },
    { width: 844, height: 340 },
    { width: 320, height: 568 },
  ]) {
    await page.setViewportSize(viewport);
    await button(page, 'Drive').tap();
    await readout(page).getByText('0.00 m/s').first().waitFor();
    const boxes = await page
      .locator('.stage, .drive-readout, .drive-actions, .character-card, .touch-stick, .touch-jump')
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    const isCut = ({ left, top, right, bottom }) =>
      Math.min(left, top, viewport.width - right, viewport.height - bottom) < -1;
    expect(boxes.filter(isCut), `${viewport.width} px`).toEqual([]);
    const [, table, actions] = boxes;
    expect(table.right <= actions.left || table.top >= actions.bottom).toBe(true);
    await button(page, 'Done').tap();
  }
});
