import { expect, test } from 'vitest';
import { button, copyLink, expectAccessible, openFiles, openPage } from './harness.ts';

const GAME_FILES = ['fixtures/dat/client_cell_1.dat', 'fixtures/dat/client_portal.dat'];
const SQL = ['fixtures/dat/spawns.sql', 'fixtures/dat/weenies.sql'];

const bodies = (page) =>
  page.evaluate(() => globalThis.footfall.doc.value.scenario.bodies?.map(({ name }) => name) ?? []);
const cellsEntered = (page) =>
  page.evaluate(() =>
    globalThis.footfall.stale.value ? undefined : globalThis.footfall.result.value.a.crossings.length,
  );

test('SQL waits for the game’s files, and then its front door stops the walk into the cottage', async () => {
  const page = await openPage();
  await openFiles(page, ...SQL);
  await page.getByText('the shapes are in the game’s files, so open those too').first().waitFor();

  await openFiles(page, ...GAME_FILES);
  await expect.poll(() => bodies(page), { timeout: 30_000 }).toContain('Front Door 0x77F3F000');
  await expect.poll(() => cellsEntered(page), { timeout: 30_000 }).toBe(0);
  expect(await page.getByRole('region', { name: 'Spawns' }).textContent()).toMatch(/9 spawns.*Missing.*40007/);
  await expectAccessible(page);
  await copyLink(page);
  await page.getByText('holds geometry from the game’s files').waitFor();

  await button(page, 'Undo').click();
  await expect.poll(() => cellsEntered(page), { timeout: 30_000 }).toBeGreaterThan(0);
  await button(page, 'Add them to this scenario').click();
  await expect.poll(() => bodies(page), { timeout: 30_000 }).toHaveLength(7);
});

test('a bad file is named by its line, the rest are kept, and a new location gets its spawns', async () => {
  const page = await openPage();
  await openFiles(page, ...GAME_FILES, ...SQL, { name: 'dump.sql', text: '\nINSERT INTO `weenie` VALUES (1);' });
  await page.getByText('line 2: this INSERT into `weenie` does not name its columns').waitFor();

  await page.getByRole('textbox', { name: 'Location' }).fill('0x01D00100 0 0 0.005');
  await button(page, 'Go').click();
  await page.getByRole('heading', { level: 1, name: /0x01D00100/ }).waitFor();
  expect(await bodies(page)).toContain('Barrel 0x701D0001');
});
