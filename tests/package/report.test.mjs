// The file that `footfall check --html` writes, opened from disk with no network.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';

const HOSTILE_NAME = '</script><img src=x onerror=alert(1)>';
const folder = mkdtempSync(join(tmpdir(), 'footfall-'));
const browser = await chromium.launch({ executablePath: process.env.FOOTFALL_BROWSER });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** A witness under plain ace, beside the golden of its other side. */
function writeChangedFixture(witness, value, name) {
  const scenario = JSON.parse(readFileSync(`fixtures/rules/${witness}-ace.scenario.json`, 'utf8'));
  const world = join(process.cwd(), 'fixtures/rules', scenario.world);
  writeFileSync(join(folder, `${witness}.scenario.json`), JSON.stringify({ ...scenario, name, world }));
  copyFileSync(`fixtures/rules/${witness}-${value}.trace.jsonl`, join(folder, `${witness}.trace.jsonl`));
}

test('the report plays each change, old against new', async () => {
  writeChangedFixture('doorway', 'swept', HOSTILE_NAME);
  writeChangedFixture('downhill', 'project', 'Downhill');
  const report = join(folder, 'report.html');
  assert.equal(spawnSync('build/release/bin/footfall', ['check', folder, '--html', report]).status, 1);

  const page = await browser.newPage({ offline: true });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.goto(pathToFileURL(report).href);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const picture = () => page.getByRole('img').evaluate((canvas) => canvas.toDataURL());

  assert.equal(await page.getByRole('heading', { level: 2 }).textContent(), HOSTILE_NAME);
  await button('tick 11').click();
  assert.equal(await page.getByRole('slider', { name: 'Tick' }).inputValue(), '11');

  await page.getByRole('button', { name: /^downhill/ }).click();
  assert.match(await page.locator('.verdict').textContent(), /^New ends 2.00 m ahead of old/);
  await button('First difference').click();
  const atFirst = await picture();
  await button('Play').click();
  await page.getByText('Tick 30 / 30').waitFor();
  assert.notEqual(await picture(), atFirst);
  assert.match(await page.getByRole('link', { name: 'Open in the playground' }).getAttribute('href'), /#v1\./);

  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  assert.deepEqual(await page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id)), []);
  assert.deepEqual(problems, []);
});

test("another port's score is a table", async () => {
  const command = 'build/release/bin/footfall';
  const report = join(folder, 'scores.html');
  const scenario = 'fixtures/scenarios/slope-30-down.scenario.json';
  spawnSync(command, ['check', scenario, '--engine', `${command} run {} --rules legacy`, '--html', report]);

  const page = await browser.newPage({ offline: true });
  await page.goto(pathToFileURL(report).href);

  assert.equal(await page.getByRole('columnheader').last().textContent(), 'First missed here');
  assert.deepEqual(await page.getByRole('row', { name: /^all/ }).getByRole('cell').allTextContents(), [
    '1',
    '0',
    '0',
    '1',
  ]);
});
