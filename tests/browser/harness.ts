// Gives each test file one browser. Each test fails if any page that it opened logged an error.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let browser: Browser;
let scratch: string;
let contexts = [];
let errors = [];

beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'footfall-browser-'));
  // There is no GPU, and to imitate one for the whole page costs more than to paint it.
  browser = await chromium.launch({
    executablePath: process.env.FOOTFALL_BROWSER,
    args: ['--disable-gpu-compositing'],
  });
});

afterEach(async () => {
  const logged = errors;
  await Promise.all(contexts.map((context) => context.close()));
  contexts = [];
  errors = [];
  expect(logged).toEqual([]);
});

afterAll(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

interface PageOptions extends BrowserContextOptions {
  /** Runs in the page ahead of its own scripts. */
  before?: () => void;
  /** For a test that needs the stage's pixels. Without it the stage does all but fill them. */
  draws?: boolean;
}

/**
 * A fresh page that shares nothing with any other. Motion is reduced unless `options` say otherwise, so nothing plays
 * or eases.
 */
export async function openPage(url = '', options: PageOptions = {}): Promise<Page> {
  const { before, draws, ...contextOptions } = options;
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...contextOptions,
  });
  contexts.push(context);
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.stack));
  if (!draws) {
    await page.addInitScript(skipDrawing);
  }
  if (before) {
    await page.addInitScript(before);
  }
  await page.goto(new URL(url, inject('siteUrl')).href);
  await page.locator('main').waitFor();
  return page;
}

/** WebGL in software takes most of a test's time, and a test of the controls needs no pixels. */
export function skipDrawing(): void {
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
    'clear',
    'blitFramebuffer',
  ]) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
  // A canvas that cannot be seen is not painted into each frame either, and it still takes clicks.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind === 'webgl2') {
      this.style.opacity = '0';
    }
    return getContext.call(this, kind, kind === 'webgl2' ? { ...options, antialias: false } : options);
  };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const verdict = (page: Page) => page.locator('[data-verdict]').textContent();
export const tickOf = async (page: Page) =>
  Number(await page.getByRole('slider', { name: 'Tick' }).getAttribute('aria-valuenow'));
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export async function copyLink(page: Page): Promise<string> {
  await button(page, 'Copy link').click();
  await button(page, 'Copied').waitFor();
  return clipboard(page);
}

/** Paths, or `{name, text}` for files made up on the spot. Those go by the disk too, since Playwright copies bytes slowly. */
export function openFiles(page: Page, ...files: (string | { name: string; text: string | Buffer })[]): Promise<void> {
  const saved = ({ name, text }) => {
    const path = join(mkdtempSync(join(scratch, 'file-')), name);
    writeFileSync(path, text);
    return path;
  };
  return page
    .locator('#open-files')
    .setInputFiles(files.map((file) => (typeof file === 'string' ? file : saved(file))));
}

/** Fails on any serious or critical finding of axe. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

/** For tests of something other than the gallery's own sheet. */
export const showEntry = (page: Page, id: string) =>
  page.evaluate((id) => globalThis.footfall.openGalleryEntry(id), id);
export const tab = (page: Page, name: string) => page.getByRole('tab', { name });
export const panelText = (page: Page) => page.getByRole('tabpanel').innerText();

/** Where on the page a point of the scene is drawn, once the stage has drawn its present state. */
export function onScreen(page: Page, point: number[]): Promise<[number, number]> {
  return page.evaluate(async (point) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const [x, y] = globalThis.footfall.stage.viewport.value.project(point);
    const { left, top } = document.querySelector('.stage').getBoundingClientRect();
    return [left + x, top + y];
  }, point);
}
