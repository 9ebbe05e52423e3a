// node .tools/screenshots.mjs: retakes the playground's pictures in docs/images from dist/footfall.html.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { findBrowser } from './lib/browser.mjs';
import { root } from './lib/paths.mjs';
import { Failure, main } from './lib/process.mjs';

/** @type {{ name: string, entry: string, clicks?: string[], dark?: boolean }[]} */
const SHOTS = [
  { name: 'playground', entry: 'downhill' },
  { name: 'offset', entry: 'downhill', clicks: ['Show why'] },
  { name: 'steps', entry: 'ledge', clicks: ['First difference'] },
  { name: 'cells', entry: 'pick-swept', dark: true },
  { name: 'slopes', entry: 'downhill', clicks: ['Slopes', 'Side'] },
];

await main(async () => {
  const file = join(root, 'dist/footfall.html');
  if (!existsSync(file)) {
    throw new Failure('there is no dist/footfall.html: run `npm run build` first');
  }
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 840 }, deviceScaleFactor: 1.5 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(pathToFileURL(file).href);
    await page.locator('main').waitFor();
    for (const { name, entry, clicks = [], dark } of SHOTS) {
      await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
      await page.evaluate(`footfall.runner.clear(); footfall.openGalleryEntry('${entry}')`);
      for (const text of clicks) {
        await page.getByText(text, { exact: true }).click();
      }
      await page.locator('.tab-panel .figure').first().waitFor();
      await page.mouse.move(0, 0);
      await page.screenshot({ path: join(root, 'docs/images', `${name}.png`), timeout: 120_000 });
    }
  } finally {
    await browser.close();
  }
});
