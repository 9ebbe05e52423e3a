// The page's budgets, measured in Chromium on dist/site: node tests/bench/page.mjs [quick], after npm run build.
// `quick` leaves out the scenario switches, which take minutes without a GPU.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Failure, main } from '../../.tools/lib/process.mjs';
import { withSite } from './page_site.mjs';

const PAGE = { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' };
const FIRST_FRAME_KILOBYTES = 800;
const FRAME_MILLISECONDS = 1000 / 60;
const IDLE_MILLISECONDS = 3000;
const SWITCHES = 500;
const SCENARIOS = [
  'downhill',
  'stairs',
  'doorway-in',
  'ledge',
  'cellar-lip',
  'posts',
  'jump',
  'fence',
  'mound',
  'crease',
];

/** Runs in the page, first: counts callbacks and draws, and what is alive on the GPU. */
function instrument() {
  const counts = { callbacks: 0, draws: 0, gpuObjects: 0 };
  const bufferBytes = new Map();
  const gl = WebGL2RenderingContext.prototype;
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      note.apply(this, args);
      return original.apply(this, args);
    };
  };
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    after(globalThis, name, () => counts.callbacks++);
  }
  for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced']) {
    after(gl, name, () => counts.draws++);
  }
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    after(gl, `create${kind}`, () => counts.gpuObjects++);
    after(gl, `delete${kind}`, () => counts.gpuObjects--);
  }
  const bound = {};
  after(gl, 'bindBuffer', (target, buffer) => Object.assign(bound, { [target]: buffer }));
  after(gl, 'bufferData', (target, data) => bufferBytes.set(bound[target], data.byteLength ?? data));
  after(gl, 'deleteBuffer', (buffer) => bufferBytes.delete(buffer));
  globalThis.readCounts = () => ({
    ...counts,
    gpuBytes: [...bufferBytes.values()].reduce((sum, size) => sum + size, 0),
  });
}

/** Everything that a fresh page fetches, until the stage has drawn, the fonts are in and nothing more is asked for. */
async function kilobytesToFirstFrame(browser, url) {
  const page = await browser.newPage(PAGE);
  const bodies = [];
  page.on('response', (response) => response.url().startsWith('http') && bodies.push(response.body()));
  await page.goto(url);
  await page.waitForFunction(() => globalThis.footfall?.stage.viewport.value && document.fonts.status === 'loaded');
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes / 1000;
}

/** Runs in the page. */
function fragmentOf(id) {
  globalThis.footfall.openGalleryEntry(id);
  return globalThis.footfall.fragment();
}

async function idleWork(page) {
  await page.waitForTimeout(IDLE_MILLISECONDS);
  const before = await page.evaluate(() => globalThis.readCounts());
  await page.waitForTimeout(IDLE_MILLISECONDS);
  const after = await page.evaluate(() => globalThis.readCounts());
  return after.callbacks - before.callbacks + after.draws - before.draws;
}

/** Runs in the page: from a changed document to both tracks and the verdict. The median of 31 batches. */
function rerunMilliseconds(id) {
  const { engine } = globalThis.footfall;
  const { document: doc } = engine.galleryEntry(id);
  const [x, y] = doc.scenario.inputs[0].move;
  const inputs = [1, -1, 1, -1, 1].map((way) => ({ ticks: 60, move: [x * way, y * way] }));
  const batch = () => {
    const start = performance.now();
    for (let run = 0; run < 10; run++) {
      engine.compare({ ...doc, scenario: { ...doc.scenario, inputs } }).dispose();
    }
    return (performance.now() - start) / 10;
  };
  return Array.from({ length: 31 }, batch).sort((a, b) => a - b)[15];
}

const fixtureText = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8');

/**
 * Runs in the page: one tick of both sides as Drive plays it, with every body's pose handed to JavaScript. No frame has
 * more, unless the display is slower than the ticks. It is the mean of a run, and the median of 7 runs.
 */
function crowdTickMilliseconds([text, world]) {
  const { engine } = globalThis.footfall;
  const doc = engine.openScenario({ name: '', text }, () => ({ name: '', text: world }));
  const outset = { ...doc, scenario: { ...doc.scenario, inputs: [] } };
  const ticks = doc.scenario.inputs.flatMap(({ ticks, move }) => Array(ticks).fill({ move, jump: 0, keys: [] }));
  const run = () => {
    const sides = ['retail', 'ace'].map((rules) => engine.core.startLiveMover(engine.world(doc), outset, rules).value);
    const start = performance.now();
    const poses = ticks.flatMap((controls) =>
      sides.map((side) => {
        side.advance(controls);
        return side.reading().value.crowd.flags.length;
      }),
    );
    const milliseconds = (performance.now() - start) / ticks.length;
    for (const side of sides) {
      side.delete();
    }
    return poses.every((count) => count >= 200) ? milliseconds : Infinity;
  };
  return Array.from({ length: 7 }, run).sort((a, b) => a - b)[3];
}

/** Runs in the page: opens scenarios in turn, drawing each, and ends on the same one every time. */
async function memoryAfter([switches, ids]) {
  const store = globalThis.footfall;
  for (let index = 0; index < switches; index++) {
    store.openGalleryEntry(ids[index % ids.length]);
    await new Promise((resolve) => requestAnimationFrame(resolve));
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const { core } = store.engine;
  return { ...globalThis.readCounts(), wasmInUse: core.bytesInUse(), wasmReserved: core.bytesReserved() };
}

async function measure(browser, url, quick) {
  const rows = [
    ['kB gzipped before the first frame', await kilobytesToFirstFrame(browser, url), FIRST_FRAME_KILOBYTES],
  ];
  const page = await browser.newPage(PAGE);
  await page.addInitScript(instrument);
  await page.goto(url);
  await page.locator('main').waitFor();
  // These open on other tabs of the inspector, whose code is then fetched too.
  for (const id of ['ledge', 'doorway-in']) {
    const link = `${url}#${await page.evaluate(fragmentOf, id)}`;
    rows.push([`the same, from a link to ${id}`, await kilobytesToFirstFrame(browser, link), FIRST_FRAME_KILOBYTES]);
  }
  rows.push(['callbacks and draws in 3 s, paused', await idleWork(page), 0]);
  for (const id of ['downhill', 'doorway-in', 'stairs']) {
    rows.push([
      `60 Hz frames for a 300-tick A/B re-run, ${id}`,
      (await page.evaluate(rerunMilliseconds, id)) / FRAME_MILLISECONDS,
      0.1,
    ]);
  }
  const crowd = ['speed/crowd-200.scenario.json', 'worlds/cottage.world.json'].map(fixtureText);
  rows.push([
    '60 Hz frames for the physics of 200 bodies a side',
    (await page.evaluate(crowdTickMilliseconds, crowd)) / FRAME_MILLISECONDS,
    0.25,
  ]);
  if (quick) {
    return rows;
  }
  // A small stage, since a software renderer would take minutes over a large one.
  await page.setViewportSize({ width: 240, height: 600 });
  const before = await page.evaluate(memoryAfter, [3 * SCENARIOS.length, SCENARIOS]);
  const after = await page.evaluate(memoryAfter, [SWITCHES, SCENARIOS]);
  // The allocator rounds blocks up by where they fall, so what is in use varies by a few bytes.
  const limits = { wasmReserved: 0, wasmInUse: SWITCHES, gpuBytes: 0, gpuObjects: 0 };
  for (const [name, limit] of Object.entries(limits)) {
    rows.push([`growth of ${name} (${before[name]}) over ${SWITCHES} switches`, after[name] - before[name], limit]);
  }
  return rows;
}

await main(([pace]) =>
  withSite(async (browser, url) => {
    const rows = await measure(browser, url, pace === 'quick');
    console.table(
      Object.fromEntries(rows.map(([name, value, limit]) => [name, { value: Number(value.toFixed(3)), limit }])),
    );
    if (rows.some(([, value, limit]) => value > limit)) {
      throw new Failure('the page is over a budget');
    }
  }),
);
