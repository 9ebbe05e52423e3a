import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible, openPage, PHONE } from './harness.ts';

const pages = [
  '',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => name.slice(0, -3)),
];

async function galleryLinks() {
  const page = await openPage();
  return page.evaluate(() => {
    const { engine } = globalThis.footfall;
    const reasonOf = ({ id }) => engine.compare(engine.galleryEntry(id).document, Infinity).reason;
    return engine.core.galleryTiles().value.map((tile) => `?docs=${reasonOf(tile).docs}`);
  });
}

test('every page of the manual fits a phone, and each of its links and the gallery’s leads to a page and a heading', async () => {
  const page = await openPage('?docs=', PHONE);
  await expectAccessible(page);
  const places = new Set();
  const links = new Set(await galleryLinks());
  for (const name of pages) {
    await page.goto(new URL(`?docs=${name}`, page.url()).href);
    const title = /^# (.*)/.exec(readFileSync(name ? `docs/${name}.md` : 'README.md', 'utf8'))[1];
    expect(await page.locator('main h1').textContent()).toBe(title.replaceAll('`', ''));
    const found = await page.evaluate(() => ({
      anchors: [...document.querySelectorAll('main [id]')].map(({ id }) => `#${id}`),
      links: [...document.querySelectorAll('a[href^="?"], a[href^="#"]')].map((link) => link.search + link.hash),
      width: document.documentElement.scrollWidth,
    }));
    expect(found.width, name).toBeLessThanOrEqual(PHONE.viewport.width);
    for (const anchor of ['', ...found.anchors]) {
      places.add(`?docs=${name}${anchor}`);
    }
    for (const link of found.links) {
      links.add(link);
    }
  }
  expect([...links].filter((link) => !places.has(link))).toEqual([]);
});

test('an unknown page says so, and the frame shows only until the playground is there', async () => {
  const page = await openPage('?docs=<b>x');
  expect(await page.locator('main h1').textContent()).toBe('There is no such page');

  const held = [];
  await page.route('**/start-*.js', (route) => held.push(route));
  await page.getByRole('link', { name: 'Playground' }).click({ noWaitAfter: true });
  await page.getByText('Loading the movement physics').waitFor();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await page.locator('[data-verdict]').waitFor();
  expect(await page.getByText('Loading the movement physics').isVisible()).toBe(false);
});
