import { expect, test } from 'vitest';
import { button, clipboard, expectAccessible, openPage, PHONE, verdict } from './harness.ts';

const sheet = (page) => page.getByRole('dialog', { name: 'Gallery' });
const tiles = (page) => sheet(page).getByRole('listitem').getByRole('button');
const title = (page) => page.getByRole('heading', { level: 1 });

async function openGallery(page) {
  await title(page).getByRole('button').click();
  await sheet(page).waitFor();
}

test('the title opens rows of tiles whose answers come from the runs', async () => {
  const page = await openPage();
  await openGallery(page);

  expect(await sheet(page).getByRole('heading', { level: 3 }).allTextContents()).toEqual([
    'Running',
    'Jumps',
    'Doors, creatures and arrows',
    'Frame rates',
    'Slopes',
    'Steps and edges',
    'Doorways',
    'Rounding and ordering',
  ]);
  expect(await tiles(page).count()).toBeGreaterThanOrEqual(20);
  expect(await tiles(page).first().textContent()).toContain(`Does running downhill slow you?${await verdict(page)}`);
  await expectAccessible(page);
});

test('typing filters, Enter opens the first match, and Escape goes back, all from the keyboard', async () => {
  const page = await openPage('', { colorScheme: 'dark' });
  await page.getByRole('region', { name: 'Stage' }).press('g');
  await sheet(page).waitFor();

  await page.keyboard.type('CELL_PICK sticky');
  await expect.poll(() => tiles(page).count()).toBe(2);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  expect(await page.locator(':focus').textContent()).toContain('holds on until');
  await page.keyboard.type('zz');
  await page.getByText('No scenario matches').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await sheet(page).waitFor({ state: 'detached' });

  await page.keyboard.press('Enter');
  await sheet(page).waitFor();
  await page.keyboard.type('fence');
  await page.keyboard.press('Enter');
  await expect.poll(() => title(page).textContent()).toContain('fence');
  expect(await sheet(page).count()).toBe(0);
});

test('every entry, opened from a link, has its tile’s question and answer, and a reason', async () => {
  // Without WebGL, since drawing each scene in software would take minutes.
  const page = await openPage('', {
    before: () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
  });
  await openGallery(page);
  const questions = await sheet(page).locator('.tile-title').allTextContents();

  const answers = await sheet(page).locator('.tile-answer').allTextContents();
  const ids = await page.evaluate(() => globalThis.footfall.engine.core.galleryTiles().value.map(({ id }) => id));

  for (const [index, id] of ids.entries()) {
    await page.evaluate((id) => {
      const store = globalThis.footfall;
      store.openGalleryEntry(id);
      store.openLink(`#${store.fragment()}`);
    }, id);
    await expect.poll(() => title(page).textContent()).toBe(questions[index]);
    expect(await verdict(page)).toBe(answers[index]);
    expect(await page.locator('.reason a').count()).toBe(1);
  }
});

test('an entry whose sides differ in skill keeps its question through Swap, and Edit says what B keeps', async () => {
  const page = await openPage();
  await openGallery(page);
  await tiles(page).filter({ hasText: 'A: retail · B: run=100' }).click();
  await expect.poll(() => verdict(page)).toContain('A (run skill 300) at 10.60 m/s');
  await button(page, /^Swap/).click();
  await expect.poll(() => verdict(page)).toContain('B (run skill 300) runs at 10.60 m/s');
  expect(await title(page).textContent()).toBe('How fast does skill 300 run?');

  await button(page, 'Edit').click();
  await page.getByRole('tab', { name: 'Mover' }).click();
  await page.getByText('A keeps its own run=100.').waitFor();
  await page.getByRole('textbox', { name: 'Run skill' }).fill('600');
  await page.keyboard.press('Enter');
  await expect.poll(() => verdict(page)).toContain('B (run skill 600) runs at 12.25 m/s');
  expect(await page.locator('.reason').count()).toBe(0);
});

test('a question gives way to a description when it stops being true, and a typed title stays', async () => {
  const page = await openPage();
  await page.getByText('Asheron’s Call physics · Docs').waitFor();
  const [docs] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'More in the docs' }).click(),
  ]);
  await docs.getByRole('heading', { name: 'Snap against projection' }).waitFor();
  await docs.close();

  await page.getByRole('slider', { name: 'Slope' }).fill('45');
  await page.getByRole('slider', { name: 'Direction' }).fill('180');
  await expect.poll(() => title(page).textContent()).toBe('Running uphill on a 45° slope');
  expect(await page.locator('.reason').count()).toBe(0);
  await button(page, 'More ways to share').click();
  await button(page, /Copy for review/).click();
  await expect.poll(() => clipboard(page)).toMatch(/^### Running uphill on a 45° slope\n\nBoth climb 4\.00 m/);
  await page.keyboard.press('Escape');

  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Does running downhill slow you?');
  await button(page, 'Compare').click();
  await page.getByRole('slider', { name: 'Direction' }).fill('0');
  await expect.poll(() => verdict(page)).toContain('50% slower');
  expect(await title(page).innerText()).toMatch(/^Does running downhill slow you\?/);

  await openGallery(page);
  await button(page, 'Blank scenario').click();
  await expect.poll(() => page.locator(':focus').getAttribute('placeholder')).toBe('Untitled scenario');
  await page.keyboard.type('Stuck on the porch\n');
  await expect.poll(() => page.title()).toContain('Stuck on the porch');
  expect(await verdict(page)).toBe('Retail covers 8.00 m at full speed, never leaving the ground.');
  await expectAccessible(page);
});

test('Escape closes the gallery from anywhere, and the rules menu without loss of focus or a stale error', async () => {
  const page = await openPage('', { viewport: { width: 1366, height: 650 } });
  await openGallery(page);
  await button(page, 'Copy link').focus();
  await page.keyboard.press('Escape');
  await sheet(page).waitFor({ state: 'detached' });

  const gravity = page.getByRole('textbox', { name: 'gravity' });
  const refusal = page.getByRole('alert').filter({ hasText: 'gravity' });
  await page.locator('.chip-b').click();
  await gravity.fill('3');
  await gravity.press('Enter');
  await refusal.waitFor();
  await button(page, 'ace').click();
  await refusal.waitFor({ state: 'detached' });
  expect(await gravity.inputValue()).toBe('-9.8');

  await gravity.fill('-2');
  await gravity.press('Escape');
  await gravity.waitFor({ state: 'detached' });
  expect(await page.locator(':focus .chip-text').textContent()).toBe('ace');
});

test('an edited scenario is kept under Recent, on a phone too, until it is forgotten', async () => {
  const page = await openPage('', PHONE);
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Ticks of input 1' }).fill('30');
  await page.keyboard.press('Enter');
  await expect.poll(() => verdict(page)).toContain('1.00 m');
  await expect.poll(() => page.evaluate(() => localStorage.getItem('footfall.recent/1'))).toContain('1.00 m');

  await page.goto(page.url().split('#')[0]);
  await openGallery(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
  await page
    .getByRole('region', { name: 'Recent' })
    .getByRole('button', { name: /^Running downhill on a 30° slope/ })
    .click();
  await expect.poll(() => verdict(page)).toContain('1.00 m');

  await openGallery(page);
  await button(page, 'Forget these').click();
  await page.getByRole('region', { name: 'Recent' }).waitFor({ state: 'detached' });
});
