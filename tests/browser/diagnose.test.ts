import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, copyLink, expectAccessible, openFiles, openPage, panelText, tab, tickOf, verdict } from './harness.ts';

const SCENE = ['fixtures/scenarios/slope-30-down.scenario.json', 'fixtures/worlds/slope-30.world.json'];
const PORT = 'fixtures/ports/slope-30-down.port.jsonl';
const note = (page) => page.locator('[data-diagnosis]').innerText();

test('a port in doubles is told its switch, and "Show why" opens that branch', async () => {
  const page = await openPage();
  await openFiles(page, ...SCENE, PORT);
  await expect.poll(() => note(page)).toContain('With away_from_plane=project, our side follows B');

  await button(page, /Show why/).click();
  await expect.poll(() => panelText(page)).toMatch(/A snaps to the plane.*B projects onto the plane/s);
  expect(await tickOf(page)).toBe(1);
  expect(await tab(page, 'Offset').getAttribute('aria-selected')).toBe('true');
  expect(await page.locator('[data-fitted]').innerText()).toContain('B is a recording');

  await button(page, 'Which switch?').click();
  const dialog = page.getByRole('dialog', { name: 'Which switch?' });
  await expect.poll(() => dialog.locator('tbody code').allInnerTexts()).toEqual(['away_from_plane']);
  await expectAccessible(page);
  await button(page, 'Compare the recording with these rules').click();
  await expect.poll(() => verdict(page)).toContain('The same path to within');
  expect(await button(page, /Show why/).count()).toBe(0);
});

test('a trace of a few positions is shown as that and no more, through a link too', async () => {
  const golden = readFileSync('fixtures/scenarios/slope-30-down.trace.jsonl', 'utf8').trim().split('\n');
  const text = golden
    .map((line) => JSON.parse(line))
    .filter(({ tick }) => tick % 5 === 1)
    .map(({ tick, pos: [x, y, z] }) => JSON.stringify({ tick, pos: [x, tick > 20 ? y + 0.25 : y, z] }))
    .join('\n');
  const author = await openPage();
  await openFiles(author, ...SCENE, { name: 'mine.jsonl', text });
  await expect.poll(() => verdict(author)).toContain('first seen apart at tick 21');

  const page = await openPage(await copyLink(author));
  expect(await note(page)).toMatch(/^No switch, .* fits B\. .*not compared: cell, vel, .*49 skipped ticks/);
  expect(await page.locator('[data-lane="ground-b"] [data-footing]').count()).toBe(0);
  expect(await page.locator('[data-lane="cell-b"]').textContent()).toBe('not recorded');
  await button(page, /Show why/).click();
  await expect.poll(() => panelText(page)).toMatch(/B is 250\smm from our side/);
  expect(await tickOf(page)).toBe(21);
  expect(await button(page, 'Top').getAttribute('aria-pressed')).toBe('true');
  expect(await page.evaluate(() => footfall.result.value.b.track.path.slice(0, 3).join())).toBe(
    await page.evaluate(() => footfall.result.value.a.track.path.slice(0, 3).join()),
  );
  expect(await page.locator('body').innerText()).not.toContain('NaN');
});
