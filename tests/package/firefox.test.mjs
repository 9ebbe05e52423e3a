// A smoke test of the built page in Firefox. The other browser tests run in Chromium alone.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { serveSite } from '../browser/serve_site.mjs';
import { exactRows } from '../support/exact_rows.mjs';
import { fixture, scratchFolder } from './support.mjs';

const downloads = scratchFolder();
const site = await serveSite();
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FOOTFALL_FIREFOX,
  extraPrefsFirefox: {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    // Lets the test read the clipboard without a prompt. Writing to it still takes a click, as it does for a user.
    'dom.events.testing.asyncClipboard': true,
    'ui.prefersReducedMotion': 1,
  },
});
after(() => Promise.all([browser.close(), site.close()]));

const read = (path) => readFileSync(path, 'utf8');
const click = (page, name) => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
const verdict = (page) => page.$eval('[data-verdict]', (element) => element.textContent);

async function openPage(url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  await page.waitForSelector('[data-verdict]');
  return page;
}

/** Runs in the page. */
async function traceOf(text, world) {
  const { engine } = globalThis.footfall;
  const doc = engine.openScenario({ name: 'scenario', text }, (name) => ({ name, text: world }));
  const comparison = engine.compare(doc, Infinity);
  return comparison.inquiry.traceText('a').finally(comparison.dispose);
}

test('every golden has the same bits', async () => {
  const page = await openPage(site.url);
  const goldens = readdirSync(fixture(''), { recursive: true })
    .filter((name) => name.endsWith('.scenario.json'))
    .map((name) => [fixture(name), fixture(name.replace(/\.scenario\.json$/, '.trace.jsonl'))])
    .filter(([, golden]) => existsSync(golden));
  assert.ok(goldens.length >= 246);

  for (const [scenario, golden] of goldens) {
    const { world } = JSON.parse(read(scenario));
    const worldText = typeof world === 'string' ? read(join(dirname(scenario), world)) : '';
    const trace = await page.evaluate(traceOf, read(scenario), worldText);
    assert.deepEqual(exactRows(trace), exactRows(read(golden)), scenario);
  }
});

test('a link goes to the clipboard, and opens on the same result', async () => {
  const author = await openPage(site.url);
  const opening = await verdict(author);
  await author.evaluate(() => globalThis.footfall.openGalleryEntry('ledge'));
  await click(author, 'Copy link');
  await author.waitForSelector('::-p-text(Copied)');

  const link = await author.evaluate(() => navigator.clipboard.readText());
  const reader = await openPage(link);

  await reader.waitForSelector('::-p-text(Reproduced exactly)');
  assert.equal(await verdict(reader), await verdict(author));
  assert.notEqual(await verdict(reader), opening);
});

test('a saved trace is whole', async () => {
  const page = await openPage(site.url);
  const expected = await page.evaluate(() => globalThis.footfall.result.value.inquiry.traceText('a'));

  await click(page, 'More ways to share');
  await page.locator('::-p-text(Save A’s trace)').click();

  // Firefox makes the file first, and fills it afterwards.
  const saved = () => readdirSync(downloads).filter((name) => name.endsWith('.trace.jsonl'));
  for (let tries = 0; tries < 600 && !saved().some((name) => read(join(downloads, name))); tries++) {
    await setTimeout(100);
  }
  assert.equal(saved().length, 1);
  assert.equal(read(join(downloads, saved()[0])), expected);
});
