import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { button, expectAccessible, openFiles, openPage, PHONE, tab } from './harness.ts';

const start = (page) => page.evaluate(() => globalThis.footfall.doc.value.scenario.start);
const pasted = (location) =>
  JSON.stringify({
    format: 'footfall.scenario/1',
    world: { format: 'footfall.world/1', landblocks: [{ id: '0xA9B4', heights: 20 }] },
    start: location,
    inputs: [{ ticks: 5 }],
  });

describe('a pasted location', () => {
  test('starts a dropped scenario, and moves the start in Edit and in the JSON', async () => {
    const page = await openPage();
    await openFiles(page, { name: 'stuck.scenario.json', text: pasted('42.1N, 33.6E') });
    await page.getByText('start was read as @teleloc 0xA9B40019 [84.000000 12.000000').waitFor();

    await button(page, 'Edit').click();
    await page.getByRole('textbox', { name: 'Start location' }).fill('0xA9B40001 [60 61 20.005]');
    await button(page, 'Start there').click();
    await page.getByText('so 0xA9B40013, which holds them, was taken').waitFor();
    expect(await start(page)).toEqual({ cell: '0xA9B40013', position: [60, 61, 20.005] });

    await tab(page, 'JSON').click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), pasted('42.2N 33.6E'));
    await page.getByRole('textbox', { name: 'Scenario JSON' }).press('Control+a');
    await page.keyboard.press('Control+v');
    await page.getByText('start was read as @teleloc 0xA9B4001A').waitFor();
    expect((await start(page)).position).toEqual([84, 36, 20.005]);
  });
});

describe('the map of the game’s files', () => {
  const [CELL_FILE, PORTAL_FILE] = ['fixtures/dat/client_cell_1.dat', 'fixtures/dat/client_portal.dat'];
  const sheet = (page) => button(page, 'Pick a place on the map');
  const cell = async (page) => (await start(page)).cell;

  test('picks a place by a click and by the keys, and lists the dungeons', async () => {
    const page = await openPage();
    await openFiles(page, CELL_FILE, PORTAL_FILE);
    // The map is 16 land cells across, so this is the middle of the third from the west and from the north.
    const { width } = await sheet(page).boundingBox();
    await sheet(page).click({ position: { x: (2.5 / 16) * width, y: (2.5 / 16) * width } });
    await page.getByText('Read as @teleloc 0x7F400016 [60.000000 132.000000').waitFor();
    expect(await page.getByRole('textbox', { name: 'Location' }).inputValue()).toBe('50.2S, 0.1W');

    await sheet(page).press('ArrowRight');
    await sheet(page).press('ArrowDown');
    await sheet(page).press('Enter');
    await expect.poll(() => cell(page)).toBe('0x7F40001D');
    await expectAccessible(page);

    await button(page, '01D0 9 cells').click();
    await expect.poll(() => cell(page)).toMatch(/^0x01D001/);
  });

  test('fits a phone, and says what a damaged record costs it', async () => {
    const damaged = readFileSync(CELL_FILE);
    const terrain = Buffer.from([0xff, 0xff, 0x3f, 0x80]);
    // A record's id follows the link at the head of its first block.
    const at = [...damaged.keys()].find((i) => i % 256 === 4 && terrain.equals(damaged.subarray(i, i + 4)));
    damaged[at] = 0;
    const page = await openPage('', PHONE);
    await openFiles(page, { name: 'client_cell_1.dat', text: damaged }, PORTAL_FILE);
    await page.getByText('The map leaves out 1 landblock').waitFor();
    const { x, width } = await sheet(page).boundingBox();
    expect(x + width).toBeLessThanOrEqual(390);
  });
});
