// The page on each side of the limits, in Chromium on Linux: node tests/bench/page_limits.mjs [WORDS], after npm run
// build. WORDS is `inside`, `past`, or a part of the names of the cases to try.
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure, main } from '../../.tools/lib/process.mjs';
import { pageJustInside, pageJustPast } from './page_limit_cases.mjs';
import { withSite } from './page_site.mjs';

const REFUSAL = { seconds: 1, megabytes: 256 };
const LONGEST_WAIT_MILLISECONDS = 120_000;
const PAGE = { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' };

/** Runs in the page, first. Meshes are made and uploaded, but a software renderer's pixels would swamp the times. */
function skipPixels() {
  for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced', 'clear']) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}

/** Runs in the page: settles once the input is refused or has run, with the longest time that the page was held up. */
function watchOutcome() {
  const store = globalThis.footfall;
  const before = store.result.value;
  let [began, ended, last, held, turnsSince] = [undefined, undefined, 0, 0, 0];
  const begin = () => {
    began = last = performance.now();
  };
  for (const type of ['change', 'hashchange']) {
    addEventListener(type, begin, { capture: true, once: true });
  }
  globalThis.outcome = new Promise((resolve) => {
    const timer = setInterval(() => {
      const now = performance.now();
      held = began ? Math.max(held, now - last) : 0;
      last = now;
      const refusal = store.problem.value ?? store.blocker.value?.message;
      const shown = store.result.value !== before || document.querySelector('.files');
      const isOver = refusal || (shown && !store.stale.value && !document.querySelector('.working'));
      ended = isOver ? (ended ?? now) : undefined;
      // The meshes, the inspector and the address come after the result, and can hold the page up too.
      turnsSince = isOver ? turnsSince + 1 : 0;
      if (refusal || turnsSince > 60) {
        clearInterval(timer);
        resolve({ refusal, seconds: (ended - began) / 1000, held: held / 1000 });
      }
    }, 10);
  });
}

/** Of the largest renderer, workers included: the megabytes that it holds now and has held at most, and its CPU time. */
async function rendererUse(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const useOf = ({ id, cpuTime }) => {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const megabytes = (field) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) / 1024;
    return { now: megabytes('VmRSS'), most: megabytes('VmHWM'), cpuTime };
  };
  return processInfo
    .filter(({ type }) => type === 'renderer')
    .map(useOf)
    .reduce((largest, use) => (use.now > largest.now ? use : largest));
}

function writeFiles(folder, files) {
  return Object.entries(files).map(([name, content]) => {
    const path = join(folder, name);
    writeFileSync(path, typeof content === 'number' ? '' : content);
    if (typeof content === 'number') {
      truncateSync(path, content);
    }
    return path;
  });
}

/** Whether a user can still open a gallery scenario and step through it. */
async function isUsable(page) {
  try {
    if (!(await page.evaluate(() => globalThis.footfall.galleryOpen.value))) {
      await page.locator('#gallery-button').press('Enter');
    }
    await page.getByRole('button', { name: 'Do stairs slow you down?' }).press('Enter');
    await page.getByRole('button', { name: 'Previous tick' }).press('Enter');
    await page.locator('[role=slider][aria-valuenow="59"]').waitFor();
    return true;
  } catch {
    return false;
  }
}

async function measure(browser, url, { fragment, files = {} }) {
  const folder = mkdtempSync(join(tmpdir(), 'footfall-limits-'));
  const page = await browser.newPage(PAGE);
  try {
    const paths = writeFiles(folder, files);
    await page.addInitScript(skipPixels);
    await page.goto(url);
    await page.waitForFunction(() => globalThis.footfall?.stage.viewport.value);
    const before = await rendererUse(browser);
    await page.evaluate(watchOutcome);
    await (fragment
      ? page.evaluate((hash) => location.assign(hash), fragment)
      : page.locator('#open-files').setInputFiles(paths, { timeout: LONGEST_WAIT_MILLISECONDS }));
    const outcome = await page.evaluate(
      (most) => Promise.race([globalThis.outcome, new Promise((resolve) => setTimeout(resolve, most, {}))]),
      LONGEST_WAIT_MILLISECONDS,
    );
    const after = await rendererUse(browser);
    const use = { megabytes: after.most - before.now, cpu: after.cpuTime - before.cpuTime };
    return { ...outcome, ...use, usable: await isUsable(page) };
  } finally {
    await page.close();
    rmSync(folder, { recursive: true });
  }
}

const finishes = ({ refusal, seconds }) => refusal === undefined && seconds !== undefined;
const refusesCheaply = ({ refusal, seconds, megabytes }) =>
  refusal !== undefined && seconds < REFUSAL.seconds && megabytes < REFUSAL.megabytes;

await main(([words = '']) =>
  withSite(async (browser, url) => {
    let misses = 0;
    console.log(
      '| Input | Result | Time | CPU | Longest stall | Added memory | |\n| --- | --- | --- | --- | --- | --- | --- |',
    );
    for (const [side, cases, isMet] of [
      ['inside', pageJustInside(), finishes],
      ['past', pageJustPast(), refusesCheaply],
    ]) {
      for (const [name, make] of cases.filter(([name]) => words === side || name.includes(words))) {
        const result = await measure(browser, url, make());
        const { refusal, seconds, cpu, held, megabytes, usable } = result;
        const miss = !usable ? 'Unusable' : isMet(result) ? '' : 'Miss';
        misses += miss ? 1 : 0;
        const figures = [...[seconds, cpu, held].map((time) => `${time?.toFixed(2)} s`), `${megabytes.toFixed(0)} MB`];
        console.log(
          `| ${[name, refusal ? 'Refused' : 'Runs', ...figures, miss && `${miss}. ${refusal ?? ''}`].join(' | ')} |`,
        );
      }
    }
    if (misses > 0) {
      throw new Failure(`${misses} of the cases missed`);
    }
  }),
);
