import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { button, clipboard, copyLink, expectAccessible, openFiles, openPage, tab, tickOf, verdict } from './harness.ts';
import { configFile } from './serve_site.mjs';

const pose = (page) => page.evaluate(() => globalThis.footfall.moment().pose);

async function save(page, item) {
  await button(page, 'More ways to share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, item).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path()) };
}

test('a link opens in a fresh page as its author saw it, and a reload loses nothing', async () => {
  const author = await openPage();
  await author.getByRole('slider', { name: 'Slope' }).fill('41');
  await tab(author, 'Steps').click();
  await button(author, 'Previous tick').click();
  await author.mouse.move(400, 250);
  await author.mouse.down();
  await author.mouse.move(460, 270);
  await author.mouse.up();
  const link = await copyLink(author);
  expect(link).toMatch(/#v1\.[\w-]+$/);
  expect(link.length).toBeLessThan(500);

  const reader = await openPage(link, { reducedMotion: 'no-preference' });
  expect(await verdict(reader)).toBe(await verdict(author));
  expect(await tickOf(reader)).toBe(59);
  expect(await tab(reader, 'Steps').getAttribute('aria-selected')).toBe('true');
  expect(await pose(reader)).toHaveLength(6);
  expect(await pose(reader)).toEqual(await pose(author));
  await reader.getByText('Reproduced exactly').waitFor();

  const steps = await author.evaluate(() => history.length);
  await expect.poll(() => author.url()).toBe(link);
  await author.reload();
  expect(await verdict(author)).toBe(await verdict(reader));
  expect(await author.evaluate(() => history.length)).toBe(steps);
  await button(author, 'Undo').click();
  await expect.poll(() => verdict(author)).toContain('25% slower');

  const forged = await reader.evaluate(() =>
    globalThis.footfall.fragment({ ...globalThis.footfall.moment(), hash: '0123456789abcdef' }),
  );
  await reader.goto(`${link.split('#')[0]}#${forged}`);
  await reader.getByText('This build gives a different result from the author’s').waitFor();
  await reader.goto(link.slice(0, -20));
  await reader.getByRole('alert').getByText('cut short').waitFor();
  expect(await reader.locator('[data-verdict]').count()).toBe(0);
  await expectAccessible(reader);
  await reader.goto(link.replace('#v1.', '#v3.'));
  await reader.getByRole('alert').getByText('newer version').waitFor();
});

test('a review, a picture, the scenario and a trace can be taken away, and opened again', async () => {
  const page = await openPage('', { draws: true });
  const sentence = await verdict(page);
  await button(page, 'More ways to share').click();
  await page.getByText(/The link is \d+ characters long/).waitFor();
  await button(page, /Copy for review/).click();
  await expect.poll(() => clipboard(page)).toMatch(/25% slower[\s\S]*\| --- [\s\S]*#v1\./);
  await page.keyboard.press('Escape');

  const picture = await save(page, /Save picture/);
  expect(picture.text.subarray(1, 4).toString()).toBe('PNG');
  expect(picture.text.length).toBeGreaterThan(20_000);

  const scenario = await save(page, /Save scenario/);
  const trace = await save(page, /Save B’s trace/);
  const hostile = '<img src=x onerror="console.error(1)">';
  const renamed = JSON.stringify({ ...JSON.parse(scenario.text), name: hostile });
  await openFiles(page, { ...scenario, text: Buffer.from(`\ufeff${renamed}`, 'utf16le') }, trace);
  await expect.poll(() => page.locator('.chip-b').innerText()).toContain(trace.name);
  expect(await verdict(page)).toContain(sentence.match(/ends .* behind/)[0]);

  const reader = await openPage(await copyLink(page));
  expect(await reader.getByRole('heading', { level: 1 }).innerText()).toBe(hostile);
  await button(reader, 'Which switch?').click();
  await reader.getByText('away_from_plane alone gives B’s run').waitFor();
});

test('the single file works from disk and offline, worker and all', async () => {
  const outDir = fileURLToPath(new URL('../../build/test-single', import.meta.url));
  await build({ configFile, mode: 'single', logLevel: 'error', build: { outDir, emptyOutDir: true } });
  const page = await openPage(pathToFileURL(`${outDir}/index.html`).href, { offline: true });
  expect(await verdict(page)).toContain('25% slower');

  const worker = page.waitForEvent('worker');
  const scenario = JSON.parse(readFileSync('fixtures/scenarios/flat-run.scenario.json', 'utf8'));
  const inputs = Array.from({ length: 6000 }, (_, leg) => ({ ticks: 50, move: [leg % 2 ? -4 : 4, 0] }));
  await openFiles(
    page,
    { name: 'long.json', text: JSON.stringify({ ...scenario, inputs }) },
    `fixtures/scenarios/${scenario.world}`,
  );
  await worker;
  await expect.poll(() => tickOf(page), { timeout: 90_000 }).toBe(300_000);
});
