import { existsSync, readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { button, copyLink, expectAccessible, openFiles, openPage, PHONE, verdict } from './harness.ts';

const WALK = 'fixtures/recordings/walk.pcap';
const COTTAGE = 'fixtures/worlds/cottage.world.json';
const GAME_FILES = ['fixtures/dat/client_cell_1.dat', 'fixtures/dat/client_portal.dat'];
const DUNGEON = `${process.env.FOOTFALL_CAPTURES_DIR ?? '../shared/real/captures'}/dungeon.pcapng`;
const PRIVATE = /SECRET|192\.0\.2\.50|5000000[78]|134217728[78]/;

const slider = (page, name = 'Time in the recording') => page.getByRole('slider', { name });
const seconds = async (page) => Number(await slider(page).getAttribute('aria-valuenow'));
const findings = (page) => page.getByRole('list', { name: 'Findings' }).getByRole('listitem').allInnerTexts();
const title = (page) => page.getByRole('heading', { level: 1 }).textContent();
const labels = (page) => page.evaluate(() => globalThis.footfall.stage.marks.value.flatMap(({ text }) => text ?? []));
const settled = (page) => page.waitForFunction(() => !globalThis.footfall.stale.value);
const payload = (url) => inflateRawSync(Buffer.from(url.split(/#v\d\./)[1], 'base64url')).toString();

async function pageWith(files, options = {}) {
  const page = await openPage('', options);
  await openFiles(page, ...files);
  await slider(page).waitFor();
  await settled(page);
  return page;
}

async function clickAt(page, time) {
  const [from, to] = await Promise.all(['min', 'max'].map((end) => slider(page).getAttribute(`aria-value${end}`)));
  const { width } = await slider(page).boundingBox();
  await slider(page).click({ position: { x: (width * (time - from)) / (to - from), y: 20 } });
  await expect.poll(() => seconds(page)).toBeCloseTo(time, 0);
  await settled(page);
}

describe('a capture', () => {
  test('opens on its correction, with the client and the server side by side', async () => {
    const page = await pageWith([WALK, COTTAGE]);
    const sides = await page.evaluate(() =>
      ['a', 'b'].map((side) => globalThis.footfall.doc.value[side].recording.name),
    );

    expect(await findings(page)).toEqual([
      expect.stringMatching(/Correction at 8.763 s/),
      expect.stringMatching(/Blocked leg at 8.433 s/),
    ]);
    expect(await verdict(page)).toBe('Correction at 8.763 s.');
    expect(sides).toEqual(['client', 'server']);
    expect(await seconds(page)).toBeCloseTo(8.43, 1);
    expect(await labels(page)).toEqual(expect.arrayContaining(['▲ blocked', '▲ correction', 'Cottage Door · shut']));
    await expectAccessible(page);

    await button(page, /Blocked leg/).click();
    await button(page, 'Show the re-walk').click();
    await page.getByText('is 3.00 m tall, and step_up is 600 mm').first().waitFor();
    await button(page, 'Undo').click();
    await expect.poll(() => verdict(page)).toBe('Blocked leg at 8.433 s.');
  });

  test('shows any moment, plays on through a teleport, and plays a moment as keys', async () => {
    const page = await pageWith([WALK, COTTAGE]);
    await clickAt(page, 3);
    expect(await labels(page)).toContain('Cottage Door · open');

    await clickAt(page, 8.4);
    await button(page, 'Play').click();
    await expect.poll(() => seconds(page), { timeout: 30_000 }).toBeGreaterThan(10.2);
    await clickAt(page, 11.8);
    await button(page, 'Play on from here').click();
    await expect.poll(() => title(page)).toMatch(/Where do the keys lead/);
    const { character, inputs } = await page.evaluate(() => globalThis.footfall.doc.value.scenario);
    expect(character).toMatchObject({ run: 100, jump: 100 });
    expect(inputs.map(({ keys }) => keys)).toContainEqual(['forward', 'jump']);
  });

  test('has its door as a body once the game’s files are open too', async () => {
    const page = await pageWith([WALK, COTTAGE, ...GAME_FILES]);
    const bodies = await page.evaluate(() => globalThis.footfall.doc.value.scenario.bodies.map(({ name }) => name));

    expect(bodies).toContain('Cottage Door 0x7A9B4001');
    await page
      .locator('.stage-labels')
      .getByText(/Cottage Door.*shut/)
      .waitFor();
    expect(payload(await copyLink(page))).not.toMatch(PRIVATE);
  });

  test('opens on flat terrain, and takes up a world that comes later', async () => {
    const page = await pageWith([WALK], PHONE);
    await page.getByText('Flat terrain stands in for the world.').waitFor();
    expect(await findings(page)).toHaveLength(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await openFiles(page, COTTAGE);
    await expect.poll(() => findings(page)).toHaveLength(2);
    await button(page, 'ace').click();
    await page.getByText('under ace and').waitFor();
  });

  test('gives nothing private to the page, a link, a saved file or the browser’s storage', async () => {
    const page = await pageWith([WALK, COTTAGE]);
    const seen = [payload(await copyLink(page))];
    await clickAt(page, 2);
    await button(page, 'Play on from here').click();
    await expect.poll(() => title(page)).toMatch(/Where do the keys lead/);
    await settled(page);
    seen.push(payload(await copyLink(page)), payload(page.url()));
    for (const name of [/scenario/i, /trace/i]) {
      await page.locator('.share button').last().click();
      const [saved] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('dialog').getByRole('button', { name }).first().click(),
      ]);
      seen.push(saved.suggestedFilename(), readFileSync(await saved.path(), 'utf8'));
      await page.keyboard.press('Escape');
    }
    await openFiles(page, { name: 'bad.csv', text: 't,cell,x,y,z\n0,SECRET,1,2,3\n' });
    await page.getByText('line 2: `cell` must be hex').waitFor();
    seen.push(await page.content());
    const stored = await page.evaluate(() => {
      dispatchEvent(new Event('pagehide'));
      return [...Object.values(localStorage), ...Object.values(sessionStorage), JSON.stringify(history.state)];
    });
    seen.push(
      ...stored,
      ...stored.flatMap((text) => text.match(/v\d\.[\w-]{40,}/g) ?? []).map((link) => payload(`#${link}`)),
    );

    expect(seen.filter((text) => PRIVATE.test(text))).toEqual([]);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });

  test('is read with progress, and can be cancelled', async () => {
    const page = await openPage();
    await page.evaluate(
      (bytes) => {
        // One copy in memory stands for 600 MB, which is over the limit on files that are read whole.
        const walk = new Uint8Array(bytes);
        const piece = new Blob(Array(400).fill(walk.subarray(24)));
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([walk, ...Array(103).fill(piece)], 'long.pcap'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [...readFileSync(WALK)],
    );
    await page.getByText(/Reading long.pcap: read \d+ of 601 MB/).waitFor();
    await button(page, 'Cancel').click();
    await page.getByText('the reading was cancelled').waitFor();

    await openFiles(page, WALK);
    await slider(page).waitFor();
  });

  test.skipIf(!existsSync(DUNGEON))('of the retail game shows its rubber-band and the check of its keys', async () => {
    const page = await pageWith([DUNGEON]);

    expect(await verdict(page)).toBe('Correction at 277.108 s.');
    await page.getByText(/of 451 steady legs agree/).waitFor();
  });
});

test('a log has a track for each creature, and says that it is cut off', async () => {
  const page = await pageWith(['fixtures/recordings/openac.log', COTTAGE]);
  await page.getByText('The file ends within line 12.').waitFor();
  expect(await verdict(page)).toBe('Blocked leg at 14.000 s, Test Rat 0x80000101.');

  await page.getByRole('combobox', { name: 'Track' }).selectOption('player');
  await expect.poll(() => seconds(page)).toBe(12.4);
  await button(page, /Blocked way back/).click();
  await expect.poll(() => title(page)).toMatch(/What blocks the way to the fix at 15.200 s/);
  expect(await page.content()).not.toMatch(PRIVATE);
});

test('a log is checked in the game’s files, and its link names the place', async () => {
  const text = 't,cell,x,y,z\n0,0x01D00102,0,-20,0.005\n1,0x01D00102,0,-19,0.005\n2,0x01D00102,-12,-19,0.005\n';
  const page = await pageWith([{ name: 'dungeon.csv', text }, ...GAME_FILES]);

  expect(await verdict(page)).toBe('Blocked leg at 2.000 s.');
  await page.getByText('Re-walked in the game’s files').waitFor();
  expect(JSON.parse(payload(await copyLink(page))).p).toEqual(['0x01D0']);
});

test('an archive and a route are told for what they are', async () => {
  const page = await openPage();
  await openFiles(page, { name: 'a.zip', text: 'PK\x03\x04\0\0' }, { name: 'a.nav', text: 'uTank2 NAV 1.2\n4\n' });

  await page.getByText('it is a zip archive').waitFor();
  await page.getByText('it is a VTank route').waitFor();
});
