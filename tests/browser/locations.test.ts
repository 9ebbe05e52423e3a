import { describe, expect, test } from 'vitest';
import { button, openFiles, openPage, tab } from './harness.ts';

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
