import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { button, copyLink, expectAccessible, openFiles, openPage, PHONE, tab, tickOf, verdict } from './harness.ts';

const COTTAGE = 'fixtures/worlds/cottage.world.json';
const PUBLIC = 'https://example.org/footfall/';

async function saveOneFile(page, name: string) {
  await button(page, 'More ways to share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /Save as one file/).click()]);
  await download.saveAs(`build/test-saved/${name}.html`);
  return `build/test-saved/${name}.html`;
}

test('a local link says so until a public address is set, and a link to any address opens here', async () => {
  const author = await openPage('?private=1', PHONE);
  await author.getByRole('slider', { name: 'Slope' }).fill('41');
  expect(await copyLink(author)).not.toContain('private');
  await author.getByText('No one else can open this link').waitFor();
  await button(author, 'Set a public address').click();
  await author.getByLabel('Public address').fill('example.org');
  await button(author, 'Set').click();
  await author.getByText('is not a web address').waitFor();
  await expectAccessible(author);
  await author.getByLabel('Public address').fill(`${PUBLIC}#v1.AAAA`);
  await button(author, 'Set').click();
  await author.reload();
  const link = await copyLink(author);
  expect(link.split('#')[0]).toBe(PUBLIC);
  expect(await author.getByText('No one else can open').count()).toBe(0);
  expect(await author.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  const reader = await openPage();
  const asked = [];
  reader.on('request', (request) => asked.push(request.url()));
  await button(reader, 'Open a link').click();
  await reader.getByLabel('Paste a link').fill(PUBLIC);
  await button(reader, 'Go').click();
  await reader.getByText('There is no Footfall link').waitFor();
  await reader.getByLabel('Paste a link').fill(`See [this](${link}).`);
  await button(reader, 'Go').click();
  await expect.poll(() => verdict(reader)).toBe(await verdict(author));

  await button(reader, 'Undo').click();
  await reader.evaluate((text) => navigator.clipboard.writeText(text), link);
  await reader.keyboard.press('Control+v');
  await expect.poll(() => verdict(reader)).toBe(await verdict(author));
  expect(asked.filter((url) => url.includes('example.org'))).toEqual([]);
});

test('a walk in a large world makes a short link, which says what it holds', async () => {
  const author = await openPage();
  const scenario = {
    ...JSON.parse(readFileSync('fixtures/dat/cottage.scenario.json', 'utf8')),
    start: { cell: '0x7F400001', position: [20, 20, 100] },
  };
  await openFiles(author, { name: 'walk.json', text: JSON.stringify(scenario) }, 'fixtures/dat/expected.world.json');
  await expect.poll(() => verdict(author)).not.toContain('25% slower');
  const link = await copyLink(author);
  expect(link).toMatch(/#v1\.[\w-]{100,1900}$/);

  const reader = await openPage(link);
  await reader.getByText('Reproduced exactly').waitFor();
  await reader.getByText('only the geometry near').waitFor();
  expect(await verdict(reader)).toBe(await verdict(author));

  await openFiles(author, 'fixtures/dat/cottage.scenario.json', 'fixtures/dat/expected.world.json');
  await expect.poll(() => verdict(author)).not.toBe(await verdict(reader));
  await copyLink(author);
  await author.getByText('geometry from the game’s files').waitFor();
});

test('a link carries a cell log, and its reader can send it on', async () => {
  const author = await openPage();
  await openFiles(author, COTTAGE, 'fixtures/openac/skewed.txt');
  await author.getByRole('checkbox', { name: 'Shift by one frame' }).check();
  const link = await copyLink(author);
  expect(link).toContain('#v2.');

  const reader = await openPage(link);
  await reader.getByText('Shifted, 7 of 7 rows match.').waitFor();
  await reader.getByRole('table', { name: 'Log rows' }).getByRole('button').nth(2).click();
  const next = await openPage(await copyLink(reader));
  await next.reload();
  await next.getByText('The log is skewed by one frame').waitFor();
  expect(await next.getByText('its author was told').count()).toBe(0);

  const forged = await next.evaluate(() => {
    const { footfall } = globalThis;
    const doc = footfall.doc.value;
    footfall.edit({ ...doc, linkedRows: { log: { ...doc.linkedRows.log, result: 'All is well.' } } });
    return footfall.fragment();
  });
  await (await openPage(`#${forged}`)).getByText('its author was told: All is well.').waitFor();
});

test('a link carries a capture, open on the same record', async () => {
  const author = await openPage();
  await openFiles(author, COTTAGE, 'fixtures/openac/capture.jsonl');
  const records = (page) => page.getByRole('list', { name: 'Records, the gravest first' });
  await records(author).locator('button.record:enabled').nth(1).click();
  await records(author).locator('li:nth-child(n+2)[aria-current=true]').waitFor();

  const reader = await openPage(await copyLink(author));
  await expect.poll(() => records(reader).innerText()).toBe(await records(author).innerText());
  expect(await verdict(reader)).toBe(await verdict(author));
});

test('one file opens offline on the same moment, keeps text as text, and saves itself without a secret', async () => {
  const author = await openPage();
  const hostile = '</script><img src=x onerror="console.error(1)">';
  await author.evaluate((name) => {
    const doc = globalThis.footfall.doc.value;
    globalThis.footfall.edit({ ...doc, scenario: { ...doc.scenario, name } });
  }, hostile);
  await tab(author, 'Steps').click();
  await button(author, 'Previous tick').click();

  const reader = await openPage(pathToFileURL(await saveOneFile(author, 'first')).href, { offline: true });
  expect(await reader.getByRole('heading', { level: 1 }).innerText()).toBe(hostile);
  expect(await tickOf(reader)).toBe(59);
  expect(await tab(reader, 'Steps').getAttribute('aria-selected')).toBe('true');
  await reader.getByText('Reproduced exactly').waitFor();

  await button(reader, 'Previous tick').click();
  await reader.evaluate(() =>
    document.head.insertAdjacentHTML('afterbegin', '<meta name="footfall-engine" content="s3cr3t-of-a-server">'),
  );
  const again = await saveOneFile(reader, 'second');
  expect(readFileSync(again, 'utf8')).not.toMatch(/s3cr3t-of-a-server|<img src=x/);
  const last = await openPage(pathToFileURL(again).href, { offline: true });
  expect(await tickOf(last)).toBe(58);
  expect(await verdict(last)).toBe(await verdict(author));
});
