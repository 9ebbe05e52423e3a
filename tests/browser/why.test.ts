import { expect, test } from 'vitest';
import { button, expectAccessible, openFiles, openPage, PHONE, showEntry, tab, tickOf } from './harness.ts';

const POST = {
  format: 'footfall.scenario/1',
  world: {
    format: 'footfall.world/1',
    shapes: { post: { cylinders: [{ base: [0, 0, 0], radius: 0.5, height: 0.65 }] } },
    landblocks: [{ id: '0x5050', heights: 20, objects: [{ shape: 'post', position: [61.5, 60, 20] }] }],
  },
  start: { cell: '0x50500013', position: [60, 60, 20.005] },
  inputs: [{ ticks: 9, move: [4, 0] }],
};

const plain = (text) => text.replaceAll('\u00a0', ' ');
const caption = (page) => page.getByRole('region', { name: 'Why it stopped' });

async function showWhy(page, id) {
  await showEntry(page, id);
  await page.evaluate(() => scrollTo(0, 0));
  await button(page, 'Show why').click();
  await page.locator('.why:focus').waitFor();
}

/** The texts of those that are cut off by the window, or lie under something else. */
const hidden = (page, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, top, width, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].some((y) => !element.contains(document.elementFromPoint(left + width / 2, y)));
      })
      .map((element) => element.textContent || element.className),
  );

test('a stall is explained without a click, and its steps have their retail names', async () => {
  const page = await openPage();
  await openFiles(page, { name: 'post.json', text: JSON.stringify(POST) });
  const sentence = caption(page).locator('[data-stall]');
  expect(plain(await sentence.textContent())).toBe('The post in 0013 is 650 mm tall, and step_up is 600.');
  expect(await tickOf(page)).toBe(9);

  await button(page, 'See the steps').click();
  await page.locator('.why:focus').waitFor();
  expect(await tickOf(page)).toBe(4);
  expect(
    await button(page, /Hit cylinder 0 of post: blocked/)
      .locator('code')
      .getAttribute('title'),
  ).toBe('CCylSphere::intersects_sphere');
  expect(await page.evaluate(() => globalThis.footfall.stage.lit.value.instance)).toBe(0);
  await expectAccessible(page);

  await button(page, 'Previous tick').click();
  await caption(page).waitFor({ state: 'detached' });
});

test.each([
  [390, 720],
  [1024, 768],
  [1366, 650],
])('Show why brings the explanation and the stage into a window of %i by %i', async (width, height) => {
  const page = await openPage('', { ...(width < 720 && PHONE), viewport: { width, height } });
  for (const id of ['downhill', 'ledge', 'pick-swept', 'in-wall']) {
    await showWhy(page, id);
    expect(await hidden(page, '.why, .branch-tree > :first-child [data-arm], .stage'), id).toEqual([]);
  }
});

test('Show why explains what the verdict is about, from a camera that shows it', async () => {
  const page = await openPage();
  const why = async () => plain(await page.locator('.why').innerText());
  const camera = () => page.evaluate(() => globalThis.footfall.stage.camera.value.mode);

  await showWhy(page, 'ledge');
  expect(await why()).toMatch(/Past the edge of polygon .*made and then undone/s);
  expect(await camera()).toBe('top');

  await showWhy(page, 'cliff-foot');
  expect(await why()).toMatch(/floor_z allows 48\.4°.*steep_terrain=stop/s);

  await showWhy(page, 'low-roof');
  expect(await why()).toMatch(/A has its step refused.*stops its head.*B then stops at tick 24/s);

  await showWhy(page, 'cellar-lip');
  expect(await tab(page, 'Cells').getAttribute('aria-selected')).toBe('true');

  await showWhy(page, 'snap-rounding');
  expect(await page.getByRole('img', { name: 'Section of the offset' }).textContent()).not.toContain('lost');

  await showWhy(page, 'in-wall');
  const isLeft = async (a, b) => (await a.boundingBox()).x < (await b.boundingBox()).x;
  const figure = page.getByRole('img', { name: 'Section of the trials' });
  await expect
    .poll(async () => {
      const onStage = await isLeft(page.locator('.stage-labels .a'), page.locator('.stage-labels .b'));
      return onStage === (await isLeft(figure.locator('text.tone-a'), figure.locator('text.tone-b')));
    })
    .toBe(true);
});

test('a landblock’s edge shows in the lane and on the stage', async () => {
  const page = await openPage();
  await showEntry(page, 'fence');
  await expect.poll(() => page.locator('[data-lane=cell-b] text').allTextContents()).toEqual(['003D', 'AAB40005']);
  expect(await page.locator('[data-lane=cell-b] [data-landblock-edge]').count()).toBe(1);
  await expect.poll(() => page.locator('.stage-id').allTextContents()).toEqual(['A9B4', 'AAB4']);
});

test('no labels overlap in the Offset figure, on any slope', async () => {
  const page = await openPage();
  const figure = page.getByRole('img', { name: 'Section of the offset' });
  for (const angle of [10, 20, 30, 40, 45, 48]) {
    await page.getByRole('slider', { name: 'Slope' }).fill(String(angle));
    await page.evaluate(() => globalThis.footfall.cursor.seek(1));
    await expect.poll(() => figure.textContent()).toContain(`${angle}°`);
    const overlaps = await figure.locator('text').evaluateAll((texts) => {
      const boxes = texts.map((text) => [text.textContent, text.getBoundingClientRect()]);
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
      return boxes.flatMap(([name, box], index) =>
        boxes.slice(0, index).flatMap(([other, second]) => (meet(box, second) ? [`${name} / ${other}`] : [])),
      );
    });
    expect(overlaps, `${angle}°`).toEqual([]);
  }
});

test('a chart’s ends carry their own values, and its zoom and loop stay with the scenario', async () => {
  const page = await openPage();
  await page.getByRole('combobox', { name: 'Chart' }).selectOption('gap');
  await page.evaluate(() => globalThis.footfall.cursor.seek(30));
  await expect.poll(() => page.locator('[data-readout] text').allTextContents()).toEqual(['1.15 m', '2.31 m']);

  await page.getByRole('slider', { name: 'Tick' }).press('+');
  await page.evaluate(() => globalThis.footfall.cursor.setLoop([20, 30]));
  await button(page, 'Show all ticks').waitFor();
  await showEntry(page, 'snap-rounding');
  await button(page, 'Show all ticks').waitFor({ state: 'detached' });
  expect(await button(page, /^Loop/).count()).toBe(0);
});

test('without WebGL the foot sphere is drawn on the paper', async () => {
  const before = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const page = await openPage('', { before });
  const sphere = page.locator('.stage-fallback circle.stroke').first();
  expect(await sphere.evaluate((circle) => getComputedStyle(circle).fill)).toBe('rgb(250, 248, 244)');
});
