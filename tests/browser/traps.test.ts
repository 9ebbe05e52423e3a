import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { button, openFiles, openPage } from './harness.ts';

const json = (path) => JSON.parse(readFileSync(`fixtures/${path}`, 'utf8'));
const shutIn = JSON.stringify({
  ...json('bodies/door-opens.scenario.json'),
  world: json('worlds/cottage.world.json'),
  events: [],
});

describe('Why am I stuck here?', () => {
  test('names the shut door, pins the trap, and opens a way out as a scenario', async () => {
    const page = await openPage();
    await openFiles(page, { name: 'shut.scenario.json', text: shutIn });
    await button(page, 'Why am I stuck here?').click();
    const field = page.getByRole('textbox', { name: 'Location to search round' });
    await field.fill('nowhere');
    await button(page, 'Search there').click();
    await page.locator('.trap-card [role=alert]').waitFor();

    await field.fill('0xA9B40031 [156 14 94.005]');
    await button(page, 'Search there').click();
    await page.getByText('The way on foot is closed by door.').waitFor({ timeout: 60_000 });
    await page.locator('.stage-name', { hasText: '▲' }).first().waitFor();
    await button(page, 'Without door').click();
    const events = await page.evaluate(() => globalThis.footfall.doc.value.scenario.events);
    expect(events).toMatchObject([{ body: 'door', remove: true }]);
  }, 90_000);

  test('can be cancelled, and says what it searched round the mover', async () => {
    const page = await openPage();
    await button(page, 'Why am I stuck here?').click();
    await button(page, 'At the mover').click();
    await button(page, 'Cancel').dispatchEvent('click');
    expect(await page.getByRole('progressbar', { name: 'Walks taken' }).count()).toBe(0);
    await button(page, 'At the mover').click();
    await page.getByText('No trap was found in the space within 4 m').waitFor({ timeout: 60_000 });
  }, 90_000);
});
