import { expect, test } from 'vitest';
import { button, expectAccessible, openPage, PHONE, skipDrawing, verdict } from './harness.ts';

const sheet = (page) => page.getByRole('dialog', { name: 'Gallery' });
const tiles = (page) => sheet(page).getByRole('listitem').getByRole('button');
const title = (page) => page.getByRole('heading', { level: 1 });

async function openGallery(page) {
  await title(page).getByRole('button').click();
  await sheet(page).waitFor();
}

test('the title opens rows of tiles whose answers come from the runs', async () => {
  const page = await openPage('', { before: skipDrawing });
  await openGallery(page);

  expect(await sheet(page).getByRole('heading', { level: 3 }).allTextContents()).toEqual([
    'Slopes',
    'Steps and edges',
    'Doorways',
    'Jumps',
  ]);
  expect(await tiles(page).count()).toBeGreaterThanOrEqual(20);
  expect(await tiles(page).first().textContent()).toContain('Does running downhill slow you?Covers 8.00 m or 6.00 m');
  await expectAccessible(page);
});

test('typing filters, Enter opens the first match, and Escape goes back, all from the keyboard', async () => {
  const page = await openPage('', { before: skipDrawing, colorScheme: 'dark' });
  await page.getByRole('region', { name: 'Stage' }).press('g');
  await sheet(page).waitFor();

  await page.keyboard.type('CELL_PICK sticky');
  await expect.poll(() => tiles(page).count()).toBe(2);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  expect(await page.locator(':focus').textContent()).toContain('lip of a cellar');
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

test('every tile opens its own scenario, with a verdict', async () => {
  // Without WebGL, since drawing each scene in software would take minutes.
  const page = await openPage('', {
    before: () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
  });
  await openGallery(page);
  const questions = await sheet(page).locator('.tile-title').allTextContents();

  for (const [index, question] of questions.entries()) {
    await tiles(page).nth(index).dispatchEvent('click');
    await expect.poll(() => title(page).textContent()).toBe(question);
    expect(await verdict(page)).toMatch(/\d.*\.$/);
    await title(page).getByRole('button').dispatchEvent('click');
  }
});

test('an edited scenario is kept under Recent, on a phone too, until it is forgotten', async () => {
  const page = await openPage('', { before: skipDrawing, ...PHONE });
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Ticks of input 1' }).fill('30');
  await page.keyboard.press('Enter');
  await expect.poll(() => verdict(page)).toContain('1.00 m');
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);

  await page.goto(page.url().split('#')[0]);
  await openGallery(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
  await page
    .getByRole('region', { name: 'Recent' })
    .getByRole('button', { name: /downhill/ })
    .click();
  await expect.poll(() => verdict(page)).toContain('1.00 m');

  await openGallery(page);
  await button(page, 'Forget these').click();
  await page.getByRole('region', { name: 'Recent' }).waitFor({ state: 'detached' });
});
