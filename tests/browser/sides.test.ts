import { expect, test } from 'vitest';
import { button, copyLink, expectAccessible, openFiles, openPage, PHONE, tab, verdict } from './harness.ts';

const GAP = 'fixtures/sides/gap.scenario.json';
const plain = (text) => text.replaceAll('\u00a0', ' ');
const says = (page) => expect.poll(async () => plain(await verdict(page)), { timeout: 30_000 });

test.each([
  ['desk', { viewport: { width: 1280, height: 720 } }],
  ['phone', PHONE],
])('the least skill that lands a jump is found, compared and shared: %s', async (_, options) => {
  const page = await openPage('', options);
  await openFiles(page, GAP);
  await button(page, 'What does this jump need?').click();
  expect(plain(await page.locator('[data-jump-need]').textContent())).toContain('needs jump skill 118');
  expect(await page.locator('[data-jump-exceptions]').textContent()).toContain('with 300 to 1000');
  await expectAccessible(page);

  await button(page, 'Compare 118 with 117').click();
  await says(page).toContain('B (jump skill 117) comes down stuck');
  expect(await page.locator('[data-jump=launched]').count()).toBe(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test('a side takes its own frame rate and character, and refuses a bad skill', async () => {
  const page = await openPage();
  await openFiles(page, GAP);
  await button(page, 'What does this jump need?').waitFor();
  await page.locator('.chip-b').click();
  const menu = page.locator('.rules-menu');
  await menu.getByText('144', { exact: true }).click();
  await menu.getByText('Character', { exact: true }).click();
  const skill = menu.getByRole('textbox', { name: 'jump', exact: true });
  await skill.fill('1.5');
  await skill.press('Enter');
  await menu.getByText('jump must be a whole number').waitFor();
  await skill.fill('150');
  await skill.press('Enter');
  await says(page).toContain('lands the jump');
  await page.keyboard.press('Escape');

  await tab(page, 'Steps').click();
  expect(await page.locator('.added-keys thead th').allTextContents()).toEqual(['heading', 'jump', 'updates']);
  const link = await copyLink(page);
  expect(link).toContain('#v2.');
  await says(await openPage(link)).toBe(plain(await verdict(page)));
});
