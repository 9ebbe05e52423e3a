import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { button, openPage, PHONE, showEntry, tab } from './harness.ts';

const camera = (page) => page.evaluate(() => globalThis.footfall.stage.camera.value);
const drawnPose = (page) => page.evaluate(() => globalThis.footfall.stage.viewport.value?.pose);

/** Each finger is `[x, y, dx, dy]`, from the middle of the element. The browser sees real touches, and may scroll. */
async function swipe(page, selector, ...fingers) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const box = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([x, y, dx, dy], id) => ({
      id,
      x: box.x + box.width / 2 + x + dx * share,
      y: box.y + box.height / 2 + y + dy * share,
    }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  }
  // The fingers rest before they lift. Otherwise the swipe is a fling, and the next tap only stops it and makes no click.
  await page.waitForTimeout(150);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('on the stage a pinch zooms, two fingers orbit, and one scrolls the page', async () => {
  const page = await openPage('', PHONE);
  await expect.poll(() => drawnPose(page)).toBeDefined();
  const fitted = await drawnPose(page);

  await swipe(page, '.stage', [-40, -30, -40, 0], [40, -30, 40, 0]);
  await expect.poll(async () => (await camera(page)).pose?.distance).toBeCloseTo(fitted.distance / 2, 3);
  expect((await camera(page)).pose.yaw).toBeCloseTo(fitted.yaw, 3);

  await swipe(page, '.stage', [-80, -30, 80, 0], [0, -30, 80, 0]);
  await expect.poll(async () => (await camera(page)).pose.yaw).toBeLessThan(fitted.yaw - 0.4);
  const turned = await camera(page);
  expect(turned.pose.distance).toBeCloseTo(fitted.distance / 2, 3);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);

  await swipe(page, '.stage', [0, 0, 0, -120]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await camera(page)).toEqual(turned);
});

test('a pinch zooms the timeline', async () => {
  const page = await openPage('', PHONE);
  const axis = () => page.locator('.plot text[text-anchor=middle]').allTextContents();
  expect((await axis()).at(0)).toBe('0');
  await swipe(page, '.scrubber', [-20, 0, -70, 0], [20, 0, 70, 0]);
  await expect.poll(async () => Number((await axis()).at(0))).toBeGreaterThan(15);
  expect(Number((await axis()).at(-1))).toBeLessThan(45);
  await button(page, 'Show all ticks').tap();
  await expect.poll(async () => (await axis()).at(0)).toBe('0');
});

test('a scroll that starts on the Slopes chart or the timeline changes nothing, and a sideways drag does', async () => {
  const page = await openPage('', PHONE);
  const state = () =>
    page.evaluate(() => [globalThis.footfall.result.value.slope?.angle, globalThis.footfall.cursor.tick.value]);
  await tab(page, 'Slopes').tap();
  for (const selector of ['.slope-chart', '.scrubber']) {
    await page.locator(selector).scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, selector, [-60, 40, 4, -100]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    expect(await state()).toEqual([30, 60]);
  }
  await swipe(page, '.slope-chart', [0, 0, -100, 0]);
  await expect.poll(async () => (await state())[0]).toBeLessThan(15);

  await showEntry(page, 'stairs');
  await tab(page, 'Slopes').tap();
  await page.locator('.slope-chart').tap();
  expect((await state())[0]).toBeUndefined();
});

test('a dropped folder gives its own files before those of the folders in it', async () => {
  const game = mkdtempSync(join(tmpdir(), 'footfall-drop-'));
  onTestFinished(() => rmSync(game, { recursive: true }));
  for (const name of ['client_cell_1.dat', 'client_portal.dat']) {
    cpSync(`fixtures/dat/${name}`, join(game, name));
    cpSync('fixtures/dat/README.md', join(game, 'backup', name));
  }
  cpSync('fixtures/openac/0xA9B40170.json', join(game, 'dumps', 'cell.json'));

  const page = await openPage();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [game], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }
  await page.getByRole('region', { name: 'Dumps' }).waitFor();
  await page.getByRole('textbox', { name: 'Location' }).fill('@teleloc 7F3F002D 142 114.68 21.7706');
  await button(page, 'Go').click();
  await expect.poll(() => page.locator('[data-place]').textContent()).toBe('7F3F');
});
