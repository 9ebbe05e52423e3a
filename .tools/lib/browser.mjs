import { tryAptInstall } from './apt.mjs';
import { findProgram, isExecutable } from './paths.mjs';
import { Failure } from './process.mjs';

// The headless shell is Chromium without its windows, and opens a page in half the time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MACOS_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The path of the Chromium or Chrome that the tests drive: FOOTFALL_BROWSER, or one on PATH. */
export async function findBrowser() {
  const setting = process.env.FOOTFALL_BROWSER;
  if (setting) {
    const chosen = isExecutable(setting) ? setting : findProgram(setting);
    if (!chosen) {
      throw new Failure(`FOOTFALL_BROWSER is "${setting}", which is not a program`);
    }
    return chosen;
  }
  if (isExecutable(MACOS_CHROME)) {
    return MACOS_CHROME;
  }
  if (!findProgram(NAMES[0])) {
    await tryAptInstall(['chromium-headless-shell']);
  }
  const found = findProgram(...NAMES);
  if (!found) {
    throw new Failure('no browser for the tests: install Chromium or Chrome, or set FOOTFALL_BROWSER to its path');
  }
  return found;
}

/** The path of the Firefox for the smoke test. */
export async function findFirefox() {
  const find = () => findProgram('firefox-esr', 'firefox');
  if (!find()) {
    await tryAptInstall(['firefox-esr']);
  }
  const found = find();
  if (!found) {
    throw new Failure('no Firefox on PATH: install it (Debian: apt install firefox-esr)');
  }
  return found;
}
