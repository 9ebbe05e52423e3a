import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { button, copyLink, expectAccessible, openFiles, openPage, PHONE, tab, verdict } from './harness.ts';

const DUMPS = ['0170', '0171', '0172'].map((cell) => `fixtures/openac/0xA9B4${cell}.json`);
const WEDGE = 'fixtures/openac/0x01000001.gfxobj.json';
const CAPTURE = 'fixtures/openac/capture.jsonl';
const [CELL_FILE, PORTAL_FILE] = ['fixtures/dat/client_cell_1.dat', 'fixtures/dat/client_portal.dat'];
const RESOLVE_LINE =
  '[resolve] ent=0x000F4240 in=(155.300,14.000,94.000) cell=0xA9B40171 tgt=(155.300,13.600,94.000) ' +
  'out=(155.300,13.600,94.000) cell=0xA9B40171 ok=True groundedIn=True cp=valid hit=no walkable=True\n';
const OPENAC = process.env.FOOTFALL_OPENAC_DIR ?? '../shared/real/openac';
const REAL_COTTAGE = `${OPENAC}/holtburg-cottage`;

const section = (page, name) => page.getByRole('region', { name, exact: true });
const title = (page) => page.getByRole('heading', { level: 1 }).textContent();
const problem = (page) => page.locator('.notice [role=alert]').textContent();
const place = (page) => page.locator('[data-place]').textContent();
const hash = (page) => page.evaluate(() => globalThis.footfall.result.value?.hash);
const cellsEntered = (page) =>
  page.evaluate(() => globalThis.footfall.result.value.a.crossings.map(({ to }) => (to & 0xffff).toString(16)));

async function pageWith(...files) {
  const page = await openPage();
  await openFiles(page, ...files);
  await section(page, 'Files').waitFor();
  return page;
}

const lines = (page) => page.locator('.account li').allInnerTexts();
const steps = (page) => page.locator('.story-row').allInnerTexts();

async function goTo(page, location) {
  await page.getByRole('textbox', { name: 'Location' }).fill(location);
  await button(page, 'Go').click();
}

describe('dumps', () => {
  test('add up as they come, walk through the doorway, and say what is derived or missing', async () => {
    const page = await pageWith(DUMPS[0]);
    expect(await section(page, 'Dumps').textContent()).toMatch(/Missing.*0xA9B40171.*Derived.*flat at 94 m/);
    expect(await cellsEntered(page)).toEqual(['170', '31']);

    await openFiles(page, DUMPS[2], WEDGE, DUMPS[1]);
    await expect.poll(() => cellsEntered(page)).toEqual(['170', '171', '170', '31']);

    await page.getByText('GfxObj 0x01000001').first().click();
    await page.getByRole('textbox', { name: 'Where to place 0x01000001' }).fill('0xA9B40031 150 20 94.25');
    await button(page, 'Place').click();
    await page.getByText('1 placed').waitFor();
    await expectAccessible(page);
  });

  test.skipIf(!existsSync(REAL_COTTAGE))('of the real cottage walk through its door, and match its log', async () => {
    const dumps = readdirSync(REAL_COTTAGE).filter((name) => name.endsWith('.json'));
    const page = await pageWith(...dumps.map((name) => `${REAL_COTTAGE}/${name}`));
    expect(await cellsEntered(page)).toEqual(['170', '171', '170', '31']);

    await openFiles(page, `${REAL_COTTAGE}/find-cell-list-threshold.log`);
    await page.getByText('19 of 19 rows match as picks, and 18 of 18 as swept moves.').waitFor();
  });
});

describe('the game’s files', () => {
  test('give a place to stand, load its neighbours, and make links that ask for the reader’s own', async () => {
    const page = await pageWith(CELL_FILE, PORTAL_FILE);
    await goTo(page, 'Holtburg');
    await page.getByText('is not a location').waitFor();
    await goTo(page, '42.1N, 33.6E');
    await page.getByText('the file has no landblock 0xA9B4').waitFor();

    await goTo(page, 'Your location is: 0x7F3F002D [142.0 114.68 21.7706] 1 0 0 0');
    await expect.poll(() => place(page)).toBe('7F3F');
    await goTo(page, '51,0S 0,2E');
    await page.getByText('Read as @teleloc 0x7F3F0100 [132.0').waitFor();
    await page.getByText('The point is inside the room 0x7F3F0100').waitFor();
    await goTo(page, '50.8S, 0.0E');
    await expect.poll(() => place(page)).toBe('7F3F, 7F40');
    await expectAccessible(page);

    const link = await copyLink(page);
    expect(link.length).toBeLessThan(600);
    const reader = await openPage(link);
    await reader.getByText('This scenario needs your own copy').waitFor();
    await expectAccessible(reader);
    await openFiles(reader, PORTAL_FILE, CELL_FILE);
    await reader.getByText('Reproduced exactly').waitFor();
    expect(await place(reader)).toBe('7F3F, 7F40');
  });

  test('are asked for by a dropped scenario that names a place', async () => {
    const scenario = {
      format: 'footfall.scenario/1',
      name: 'Past the cottage',
      place: ['0x7F3F'],
      start: { cell: '0x7F3F002D', position: [142, 114.68, 21.7706] },
      inputs: [{ ticks: 20, move: [0, 2] }],
    };
    const page = await openPage();
    await openFiles(page, { name: 'walk.scenario.json', text: JSON.stringify(scenario) });
    await page.getByText('This scenario needs your own copy').waitFor();
    await openFiles(page, PORTAL_FILE, CELL_FILE);
    await expect.poll(() => place(page)).toBe('7F3F');
    expect(await page.evaluate(() => globalThis.footfall.doc.value.scenario.name)).toBe(scenario.name);
  });

  test('go into a link only when its author ticks the box', async () => {
    const page = await pageWith(CELL_FILE, PORTAL_FILE);
    await goTo(page, '@teleloc 7F3F002D 142 114.68 21.7706');
    await page.getByRole('checkbox', { name: 'Embed nearby geometry in links' }).check();

    const reader = await openPage(await copyLink(page));
    await reader.getByText('Reproduced exactly').waitFor();
  });

  test('are reshaped in the JSON only with leave to put the geometry in links', async () => {
    const page = await pageWith(CELL_FILE, PORTAL_FILE);
    await goTo(page, '@teleloc 7F3F002D 142 114.68 21.7706');
    await expect.poll(() => place(page)).toBe('7F3F');
    await button(page, 'Edit').click();
    await tab(page, 'JSON').click();
    const doc = () => page.evaluate(() => globalThis.footfall.doc.value);
    const retype = async (change) => {
      const { world, scenario } = await doc();
      const changed = JSON.parse(world);
      Object.assign(changed.landblocks[0], change);
      const text = JSON.stringify({ format: 'footfall.scenario/1', ...scenario, world: changed });
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.getByRole('textbox', { name: 'Scenario JSON' }).press('Control+a');
      await page.keyboard.press('Control+v');
    };

    await retype({ pieces: [{ kind: 'pillar', position: [130, 110, 22] }] });
    await expect.poll(async () => (await doc()).world).toContain('pillar');
    const before = await doc();
    expect(before.place).toEqual([0x7f3f]);

    await retype({ heights: 10 });
    await page.getByText('This changes geometry from the game’s files').waitFor();
    expect(await doc()).toEqual(before);
    await button(page, 'Apply it, and put the geometry in links').click();
    const reader = await openPage(await copyLink(page));
    await reader.getByText('Reproduced exactly').waitFor();
    expect(await reader.evaluate(() => globalThis.footfall.doc.value.world)).toContain('"heights":10');
  });

  test('load neighbours during a drive, which goes on', async () => {
    const page = await pageWith(CELL_FILE, PORTAL_FILE);
    await goTo(page, '0x7F3F0027 [100 167.9 21.78] 0 0 0 1');
    await expect.poll(() => place(page)).toBe('7F3F');
    const north = () => page.evaluate(() => globalThis.footfall.stage.live.value?.a[1]);

    await button(page, 'Drive').click();
    await page.getByRole('table', { name: 'The movers now' }).waitFor();
    await page.keyboard.down('KeyS');
    await expect.poll(() => page.evaluate(() => globalThis.footfall.doc.value.place)).toEqual([0x7f3f, 0x7f40]);
    await page.keyboard.up('KeyS');
    expect(await north()).toBeGreaterThan(168);
  });
});

describe('a capture', () => {
  test('lists stalls, flips and losses first, and opens each record in the inspector or plays on', async () => {
    const page = await pageWith(CAPTURE, ...DUMPS);
    const records = page.getByRole('list', { name: /^Records/ }).getByRole('button', { name: /^Line/ });
    await expect.poll(() => records.count()).toBe(10);
    const texts = await records.allTextContents();
    expect(texts.slice(0, 5).map((text) => /stall|cell flip|contact lost/.exec(text)?.[0])).toEqual([
      'stall',
      'cell flip',
      'cell flip',
      'cell flip',
      'contact lost',
    ]);
    await expect.poll(() => title(page)).toBe('Line 5 of a capture');
    expect(await verdict(page)).toContain('300 mm');
    await page.locator('.story-row').first().waitFor();
    await expectAccessible(page);

    await records.filter({ hasText: 'Line 2' }).click();
    await expect.poll(() => title(page)).toBe('Line 2 of a capture');
    await button(page, 'Play on').click();
    await expect.poll(() => cellsEntered(page)).toEqual(expect.arrayContaining(['170', '171']));

    await button(page, 'Recover it').click();
    await page.getByText('10 records: 5 the same').waitFor();
    await openFiles(page, WEDGE);
    await page.getByText('Checked in the world of 4 dumps').waitFor();
    expect(await page.evaluate(() => globalThis.footfall.doc.value.world)).toContain('recovered 1');

    await records.filter({ hasText: 'Line 3' }).click();
    await expect.poll(() => verdict(page)).toContain('Nothing was compared');
  });

  test('keeps its steps in a link and after a reload, and is never said to be reproduced', async () => {
    const page = await pageWith(CAPTURE, ...DUMPS);
    await expect.poll(() => title(page)).toBe('Line 5 of a capture');
    await page.locator('.story-row').first().waitFor();
    const story = await steps(page);
    const reader = await openPage(await copyLink(page));
    await page.reload();
    for (const each of [reader, page]) {
      await expect.poll(() => each.locator('.replay-check').innerText()).toMatch(/not reproduced: B$/);
      await expect.poll(() => steps(each)).toEqual(story);
    }
  });

  test('asks for its world, names the one that it gets, and comes in front of an open log', async () => {
    const page = await pageWith(CAPTURE);
    await page.getByText('No record can be checked without the world').waitFor();
    expect(await section(page, 'Capture').textContent()).not.toContain('the same');
    await expect.poll(() => lines(page)).toEqual([expect.stringContaining('needs the world that it was made in')]);

    await openFiles(page, 'fixtures/worlds/cottage.world.json');
    await expect.poll(() => title(page)).toBe('Line 5 of a capture');
    await page.getByText('Checked in the world of “cottage.world.json”.', { exact: true }).waitFor();

    const sections = () => page.locator('.files-section h3').allInnerTexts();
    await openFiles(page, 'fixtures/openac/aligned.txt');
    await expect.poll(sections).toEqual(['Cell log', 'Capture']);
    await openFiles(page, CAPTURE);
    await expect.poll(sections).toEqual(['Capture', 'Cell log']);

    await openFiles(page, { name: 'console.txt', text: RESOLVE_LINE + readFileSync('fixtures/openac/aligned.txt') });
    await page.getByText('opened as a capture and a cell log').waitFor();
    await page.getByText('1 record: 1 the same').waitFor();
  });

  test('of 25,000 records shows progress, can be cancelled, and then reads', async () => {
    const page = await pageWith(...DUMPS);
    const before = await title(page);
    const large = { name: 'large.jsonl', text: readFileSync(CAPTURE, 'utf8').repeat(2500) };

    await openFiles(page, large);
    await page.getByText(/Replaying large.jsonl: read/).waitFor();
    await button(page, 'Cancel').click();
    await page.locator('.notice.working').waitFor({ state: 'detached' });
    expect(await title(page)).toBe(before);
    expect(await section(page, 'Capture').count()).toBe(0);
    await expect.poll(() => lines(page)).toEqual(['large.jsonl: not opened, since the reading was cancelled.']);

    await openFiles(page, large);
    await page.getByText('25000 records: 10000 the same').waitFor();

    // From within the page, so that the replay cannot finish first.
    await page.locator('.notice.working').waitFor({ state: 'detached' });
    const human = page.getByRole('checkbox', { name: 'Sweep a human’s spheres' });
    await human.evaluate(async (box) => {
      box.click();
      await new Promise((resolve) => setTimeout(resolve));
      document.querySelector('.notice.working button').click();
    });
    await expect.poll(() => human.isChecked()).toBe(false);
    await page.getByText('25000 records: 10000 the same').waitFor();
  });
});

describe('a cell log', () => {
  test('is plotted on the doorway, and a skewed one matches only when shifted', async () => {
    const utf16 = Buffer.from(`\ufeff${readFileSync('fixtures/openac/skewed.txt', 'utf8')}`, 'utf16le');
    const page = await pageWith(...DUMPS, { name: 'cdb.log', text: utf16 });
    const crosses = (tone) => page.locator(`.plan path.bold.tone-${tone}`).count();

    await page.getByText('The log is skewed by one frame').waitFor();
    await expect.poll(() => crosses('alert')).toBe(8);
    await expectAccessible(page);

    await page.getByRole('checkbox', { name: 'Shift by one frame' }).check();
    await page.getByText('Shifted, 7 of 7 rows match.').waitFor();
    await expect.poll(() => crosses('alert')).toBe(0);
    expect(await crosses('ink')).toBe(7);
  });

  test('may come before its world, and fits a phone', async () => {
    const page = await openPage('', PHONE);
    await openFiles(page, { name: 'log', text: readFileSync('fixtures/openac/aligned.txt') });
    await page.getByText('No row can be checked').waitFor();

    await openFiles(page, ...DUMPS);
    await page.getByText('The log is aligned').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test('a bad file gets its cause, and what was open stays open', async () => {
  const page = await pageWith(...DUMPS);
  const before = await hash(page);
  const [cell, portal] = [readFileSync(CELL_FILE), readFileSync(PORTAL_FILE)];
  const pair = (first, second) => [
    { name: 'client_cell_1.dat', text: first },
    { name: 'client_portal.dat', text: second },
  ];
  const dump = readFileSync(DUMPS[0], 'utf8');
  const cases = [
    [pair(portal, cell), 'swapped'],
    [pair(portal, cell), 'client_portal.dat: it needs a sound file in place of client_cell_1.dat'],
    [pair(cell, portal.subarray(0, 9000)), 'client_portal.dat: header: the file is truncated'],
    [[CELL_FILE], 'client_portal.dat is missing'],
    [pair('', portal), 'client_cell_1.dat: header: the file is empty'],
    [[{ name: 'cell.json', text: dump.replace('"M41": 161.93', '"M41": "NaN"') }], 'cell.json: WorldTransform.M41'],
    [[{ name: 'cut.jsonl', text: readFileSync(CAPTURE).subarray(0, 300) }], 'cut.jsonl: line 1: the record is cut off'],
    [[{ name: '<b>photo.png', text: 'PNG' }], '<b>photo.png: it is not a scenario'],
  ];
  for (const [files, message] of cases) {
    await openFiles(page, ...files);
    await expect.poll(() => problem(page)).toContain(message);
    expect(await hash(page)).toBe(before);
  }
  expect(await section(page, 'Dumps').count()).toBe(1);
});

test('the lines of a drop are in view on a phone, from Edit or the gallery, and lead to the game’s files', async () => {
  const page = await openPage('', { ...PHONE, viewport: { width: 390, height: 720 } });
  const isInView = (locator) =>
    locator.evaluate((element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight && element.contains(document.elementFromPoint(left + 8, top + 8));
    });
  await button(page, 'Edit').click();
  await page.getByRole('tabpanel').waitFor();
  await page.evaluate(() => scrollTo(0, 2000));
  await openFiles(page, CELL_FILE, { name: 'junk.dat', text: 'junk' });
  await expect.poll(() => lines(page)).toHaveLength(2);
  expect(await isInView(page.locator('.account'))).toBe(true);

  await page.evaluate(() => globalThis.footfall.showGallery(true));
  await openFiles(page, PORTAL_FILE);
  await button(page, 'Go to a location').click();
  await expect.poll(() => isInView(page.getByRole('textbox', { name: 'Location' }))).toBe(true);
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Location');
  await expectAccessible(page);
});

test('offline, a scenario opens, and a file that needs more of the page says so', async () => {
  const page = await openPage();
  // Going offline itself would log the failed request as an error.
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw new Error()' }));
  await openFiles(page, 'fixtures/scenarios/flat-run.scenario.json', 'fixtures/worlds/slope-0.world.json', CAPTURE);

  await expect
    .poll(() => lines(page))
    .toEqual([
      expect.stringMatching(/^capture.jsonl: .*Check the connection/),
      expect.stringMatching(/^flat-run.scenario.json: opened/),
      expect.stringMatching(/^slope-0.world.json: opened/),
    ]);
});
