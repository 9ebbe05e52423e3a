import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  button,
  expectAccessible,
  openFiles,
  openPage,
  PHONE,
  panelText,
  showEntry,
  tab,
  tickOf,
  verdict,
} from './harness.ts';

const FLAT_RUN = 'fixtures/scenarios/flat-run.scenario.json';
const flatRun = JSON.parse(readFileSync(FLAT_RUN, 'utf8'));
const FLAT_WORLD = `fixtures/scenarios/${flatRun.world}`;
const problem = (page) => page.locator('.notice [role=alert]').innerText();

test('a bad file is named with its place and cause, and the open scenario stays', async () => {
  const page = await openPage();
  const before = await verdict(page);
  await openFiles(page, { name: 'torn.scenario.json', text: '{\n"inputs": [,' });
  await expect.poll(() => problem(page)).toMatch(/torn\.scenario\.json: line 2/);
  await openFiles(page, FLAT_RUN);
  await expect.poll(() => problem(page)).toMatch(/flat-run\.scenario\.json: it needs its world, .*world\.json/);
  expect(await verdict(page)).toBe(before);
  await expectAccessible(page);

  await openFiles(page, FLAT_WORLD);
  await expect.poll(() => page.title()).toContain(flatRun.name);
  await openFiles(page, {
    name: 'typo.json',
    text: JSON.stringify({ ...flatRun, inputs: [{ ticks: 1, mvoe: [1, 0] }] }),
  });
  await expect.poll(() => problem(page)).toMatch(/typo\.json: inputs\[0\].*mvoe/);

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dungeon.world.json'));
      return transfer;
    },
    readFileSync('fixtures/worlds/dungeon.world.json', 'utf8'),
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.getByText('Files stay on this computer').waitFor();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect.poll(() => page.title()).toContain('dungeon.world.json');
  expect(await tickOf(page)).toBe(60);
});

test('a long run shows its progress over the old result, and can be cancelled', async () => {
  const page = await openPage();
  const before = await verdict(page);
  // A tiny mover takes hundreds of sub-steps a tick, so this would run for minutes.
  const inputs = Array.from({ length: 100_000 }, (_, leg) => ({ ticks: 1, move: [0, leg % 2 ? -15 : 15] }));
  const mover = { spheres: [{ center: [0, 0, 0.05], radius: 0.05 }] };
  await openFiles(page, { name: 'long.json', text: JSON.stringify({ ...flatRun, mover, dt: 2, inputs }) }, FLAT_WORLD);
  await page.getByText(/Ran [1-9][\d,]* of 100,000 ticks\. What is shown is out of date/).waitFor();
  await button(page, 'Cancel').click();
  await button(page, 'Run again').waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await verdict(page)).toBe(before);
  await button(page, 'Undo').click();
  await button(page, 'Run again').waitFor({ state: 'detached' });
});

test('"Which switch?" on a long run counts its ticks, and Cancel ends its worker', async () => {
  const page = await openPage();
  await page.evaluate(() => {
    const store = globalThis.footfall;
    const inputs = Array.from({ length: 6000 }, (_, leg) => ({ ticks: 50, move: [0, leg % 2 ? -4 : 4] }));
    store.edit({ ...store.doc.value, b: { rules: 'ace' }, scenario: { ...store.doc.value.scenario, inputs } });
  });
  await expect.poll(() => tickOf(page), { timeout: 90_000 }).toBe(300_000);
  await button(page, 'Which switch?').click();
  const dialog = page.getByRole('dialog', { name: 'Which switch?' });
  await dialog.getByText(/each switch by itself: [1-9][\d,]* of [\d,]+,000 ticks/).waitFor();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => page.workers().length).toBe(1);
});

test('without WebGL the page says so, and keeps the verdict, charts and tables', async () => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  };
  const page = await openPage('', { before });
  const stage = page.getByRole('region', { name: 'Stage' });
  await stage.getByText('no WebGL').waitFor();
  await stage.getByRole('img', { name: 'Section of the offset' }).waitFor();
  expect(await verdict(page)).toContain('25% slower');
  expect(await page.locator('[data-readout]').textContent()).toBe('4.00 m/s3.00 m/s');
  await showEntry(page, 'doorway-in');
  await stage.getByRole('img', { name: 'Plan' }).waitFor();
  await page.getByRole('table', { name: 'Crossings' }).waitFor();
  await expectAccessible(page);

  await showEntry(page, 'steep-slide');
  await button(page, 'Next contact lost').click();
  await button(page, 'Next tick').click();
  await expect.poll(() => panelText(page)).toMatch(/No contact plane on this tick\.\s+Go to tick \d+/);
});

test('a lost WebGL context is reported until it is back', async () => {
  const page = await openPage('', { draws: true });
  await page.locator('.stage-label').waitFor();
  const loser = await page.evaluateHandle(() =>
    document.querySelector('.stage canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await page.getByText('took WebGL away').waitFor();
  await loser.evaluate((extension) => extension.restoreContext());
  await page.getByText('took WebGL away').waitFor({ state: 'detached' });
});

test.each(['light', 'dark'])(
  'at 390 px, in %s, every tab fits and every button is a 44 px target',
  async (colorScheme) => {
    const page = await openPage('', { ...PHONE, colorScheme });
    for (const name of ['Steps', 'Cells', 'Slopes', 'Offset']) {
      await tab(page, name).tap();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
    }
    const small = await page
      .locator('.button:visible, [role=tab]')
      .evaluateAll((targets) =>
        targets
          .filter((target) => target.offsetHeight < 44 || target.offsetWidth < 44)
          .map((target) => target.outerHTML),
      );
    expect(small).toEqual([]);
    await button(page, 'Show why').tap();
    await expect.poll(() => tickOf(page)).toBe(1);
    await expectAccessible(page);
  },
);

test('a world too large to draw says so', async () => {
  const linkOf = (members) =>
    `#v1.${deflateRawSync(JSON.stringify({ g: ['downhill', 1], a: 'retail', ...members })).toString('base64url')}`;
  const shapes = { foam: { spheres: Array(200).fill({ center: [0, 0, -40], radius: 0.5 }) } };
  const landblocks = { items: [[0, { objects: [{ shape: 'foam', position: [91, 108, 0] }] }]] };
  const page = await openPage(linkOf({ s: { world: { shapes, landblocks } } }));
  await page.getByText('too large to draw whole').waitFor();
  await button(page, 'Dismiss').click();
  await page.getByText('too large to draw whole').waitFor({ state: 'detached' });
});

test('on a phone a gallery entry opens at its top, and Back, Forward and a cut link lose no work', async () => {
  const page = await openPage('', PHONE);
  const angle = () => page.evaluate(() => globalThis.footfall.result.value?.slope?.angle);
  await page.getByRole('slider', { name: 'Slope' }).fill('41');
  await expect.poll(() => page.url()).toContain('#v1.');
  const edited = page.url();
  await page.locator('#gallery-button').tap();
  await page.getByRole('button', { name: 'How tall a post' }).tap();
  await expect.poll(() => page.url()).not.toBe(edited);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const post = await verdict(page);

  await page.goBack();
  await expect.poll(angle).toBe(41);
  await page.goForward();
  await expect.poll(() => verdict(page)).toBe(post);

  await page.goto(edited.slice(0, -20));
  await page.getByText('cut short').waitFor();
  await page.reload();
  await page.getByText('cut short').waitFor();
  await page.goBack();
  await expect.poll(() => verdict(page)).toBe(post);
  await button(page, 'Undo').tap();
  expect(await angle()).toBe(41);
  await button(page, 'Undo').tap();
  expect(await angle()).toBe(30);
});

test('a start that cannot be placed is given its cause', async () => {
  const page = await openPage();
  const start = { ...flatRun.start, cell: '0xA9B40101' };
  await page.evaluate((start) => {
    const store = globalThis.footfall;
    store.edit({ ...store.doc.value, scenario: { ...store.doc.value.scenario, start } });
  }, start);
  expect(await page.locator('.run-notes').innerText()).toContain('0xA9B40101: the world has no such cell');
});
