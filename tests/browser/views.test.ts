import { expect, test } from 'vitest';
import {
  button,
  clipboard,
  expectAccessible,
  onScreen,
  openFiles,
  openPage,
  panelText,
  showEntry,
  tab,
  tickOf,
  verdict,
} from './harness.ts';

const arms = (page) =>
  page.locator('[data-arm]').evaluateAll((rows) => rows.map((row) => `${row.dataset.part} ${row.dataset.arm}`));

test('the bare address plays the downhill run, and one click shows the branch that did it', async () => {
  const page = await openPage('', { reducedMotion: 'no-preference' });
  expect(await verdict(page)).toBe('Projection ends 2.00 m behind retail: 25% slower over the ground, from tick 1.');
  await expect.poll(() => tickOf(page)).toBe(60);
  await page.locator('.stage-label', { hasText: '2.00 m' }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);

  await button(page, 'Show why').click();
  await expect.poll(() => panelText(page)).toContain('Tick 1, sub-step 1 of 1');
  expect(await button(page, 'Side').getAttribute('aria-pressed')).toBe('true');
  expect(await arms(page)).toEqual(['a snapped', 'b projected', 'a lifted', 'b lifted']);
  expect(await page.getByRole('img', { name: 'Section of the offset' }).textContent()).toMatch(
    /33 mm lost.*wanted 133 mm/,
  );
  expect(await panelText(page)).toContain('0x0050a50e');

  await page.locator('tr[data-part=normal]').getByRole('button').last().click();
  await expect.poll(() => clipboard(page)).toMatch(/^0\.86602\d+$/);
  await button(page, 'Push-out').click();
  expect(await page.getByRole('img', { name: 'Section of the push-out' }).textContent()).toMatch(
    /bare: 480 mm.*tilted: 416 mm/,
  );
  await expectAccessible(page);
});

test('sides take presets, switches and constants, and "Which switch?" finds the cause', async () => {
  const page = await openPage();
  await page.locator('.chip-b').click();
  await button(page, 'legacy').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Which switch?').click();
  const causes = page.getByRole('dialog', { name: 'Which switch?' }).locator('tbody tr');
  await expect.poll(() => causes.count()).toBe(2);
  expect(await causes.first().innerText()).toMatch(/away_from_plane\s+snap to project\s+2\.31 m\s+tick 1/);
  await causes.first().getByRole('button', { name: 'only this' }).click();
  expect(await page.locator('.chip-b').innerText()).toContain('retail, away_from_plane=project');

  await page.locator('.chip-b').click();
  await page.getByRole('combobox', { name: 'away_from_plane' }).selectOption('snap');
  await expect
    .poll(() => verdict(page))
    .toBe('Both cover 8.00 m at full speed, never leaving the ground, bit for bit alike.');
  await page.getByRole('textbox', { name: 'gravity' }).fill('3');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').filter({ hasText: 'gravity' }).waitFor();
  await button(page, 'See it at work: edge_order').click();
  await expect.poll(() => page.title()).toContain('ledge');

  await page.locator('.chip-b').click();
  await button(page, 'Remove side B').click();
  await expect.poll(() => page.locator('.chip-b').innerText()).toContain('Compare with…');
});

test('the slope’s slider, dial and chart re-run both sides', async () => {
  const page = await openPage();
  await tab(page, 'Slopes').click();
  await page.getByRole('slider', { name: 'Slope' }).fill('45');
  await expect.poll(() => verdict(page)).toContain('4.00 m behind retail: 50% slower');
  expect(await panelText(page)).toMatch(/45°\s+4\.00 m\/s\s+2\.00 m\/s/);

  const chart = await page.locator('.slope-chart').boundingBox();
  await page.mouse.move(chart.x + 150, chart.y + 100);
  await page.mouse.down();
  await page.mouse.move(chart.x + 10, chart.y + 100);
  await expect.poll(() => verdict(page)).toContain('bit for bit alike');
  await page.mouse.up();
  await button(page, 'Undo').click();

  await page.locator('.dial').click({ position: { x: 4, y: 16 } });
  await expect.poll(() => panelText(page)).toContain('At 45°, A runs at 2.00 m/s and B runs at 2.00 m/s');

  await showEntry(page, 'steep-slide');
  await tab(page, 'Slopes').click();
  await expect.poll(() => panelText(page)).toContain('when asked to stand still');
  expect(await page.locator('.slope-chart').textContent()).toMatch(/0 m\/s.*4 m\/s/);
  await expectAccessible(page);
});

test('a doorway shows its cells, its crossings and what the eye sees', async () => {
  const page = await openPage('', { colorScheme: 'dark' });
  await showEntry(page, 'pick-swept');
  const rows = page.getByRole('table', { name: 'Crossings' }).locator('tbody tr');
  await expect.poll(() => rows.count()).toBe(4);
  const first = await rows.first().locator('th, td').allTextContents();
  expect(first.map((text) => text.trim())).toEqual([
    '17',
    'B',
    '0171',
    'not a candidate',
    'candidate',
    'holds the centre',
    '−450 mm',
    '0171',
    '0170',
  ]);
  await expect.poll(() => page.locator('.stage-id').allTextContents()).toEqual(['0170', '0171']);
  expect(await page.locator('.region[data-role=pick]').getAttribute('data-part')).toBe(`cell ${0xa9b40171}`);

  await page.getByRole('checkbox', { name: 'eye sees' }).check();
  await expect.poll(() => panelText(page)).toMatch(/Seen through portals\s+outdoors, 0170, 0171\s+Stab list\s+0170/);
  await expectAccessible(page);

  await button(page, 'Show why').click();
  await expect.poll(() => button(page, 'Side').getAttribute('aria-pressed')).toBe('true');

  await showEntry(page, 'threshold');
  await expect.poll(() => panelText(page)).toContain('Ping-pong: B');
});

test('a tick opens into its steps, and a clicked object says where it is registered', async () => {
  const page = await openPage();
  await showEntry(page, 'stairs');
  await page.getByRole('slider', { name: 'Tick' }).press('Home');
  await expect.poll(() => panelText(page)).toMatch(/placement[\s\S]*Tried the spot/);

  const climb = await page.evaluate(() =>
    globalThis.footfall.result.value.a.track.path.findIndex((z, index, path) => index % 3 === 2 && z > path[2] + 0.01),
  );
  for (let tick = 0; tick < (climb - 2) / 3; tick++) {
    await page.keyboard.press('ArrowRight');
  }
  await expect
    .poll(() => panelText(page))
    .toMatch(/Hit polygon \d+ of stairs[\s\S]*Tried a step up of 600\smm[\s\S]*Stepped up/);
  await button(page, /Hit polygon/)
    .first()
    .hover();
  await expect
    .poll(() => page.evaluate(() => globalThis.footfall.stage.marks.value.map((mark) => mark.kind)))
    .toContain('sphere');
  expect(await page.evaluate(() => globalThis.footfall.stage.lit.value.instance)).toBe(0);

  const origin = await page.evaluate(() => globalThis.footfall.result.value.scenery.instances[0].origin);
  await page.mouse.click(...(await onScreen(page, origin)));
  await expect.poll(() => panelText(page)).toMatch(/A registers it in 001D\. Tested in this sub-step, and touched/);
  await expectAccessible(page);

  const scenario = {
    format: 'footfall.scenario/1',
    world: {
      format: 'footfall.world/1',
      shapes: { rock: { spheres: [{ center: [0, 0, 0], radius: 9 }] } },
      landblocks: [{ id: '0xA9B4', heights: 0, objects: [{ shape: 'rock', position: [12, 12, 0] }] }],
    },
    start: { cell: '0xA9B40001', position: [12, 12, 0] },
    inputs: [{ ticks: 5 }],
  };
  await openFiles(page, { name: 'buried.json', text: JSON.stringify(scenario) });
  await expect.poll(() => panelText(page)).toMatch(/placement, trial 1 of \d{3}[\s\S]*Overlapped sphere 0 of rock/);
});

test('the Steps tab tells every sub-step of a tick, and its figure draws the row that is pointed at', async () => {
  const page = await openPage();
  await showEntry(page, 'stairs');
  await page.evaluate(() => {
    const { doc, cursor } = globalThis.footfall;
    globalThis.footfall.edit({
      ...doc.value,
      scenario: { ...doc.value.scenario, dt: 1.3, inputs: [{ ticks: 1, move: [4, 0] }] },
    });
    cursor.seek(1);
  });
  // 5.2 m in steps of at most the foot's radius of 480 mm.
  await expect
    .poll(() => panelText(page))
    .toMatch(/sub-step 1 of 11[\s\S]*Sub-step 1[\s\S]*Stepped up[\s\S]*Sub-step 8/);
  await button(page, '3 later sub-steps').click();
  await expect.poll(() => panelText(page)).toMatch(/sub-step 9 of 11[\s\S]*8 earlier sub-steps[\s\S]*Sub-step 11/);
  await button(page, 'Sub-step 10').click();
  await expect.poll(() => panelText(page)).toContain('sub-step 10 of 11');

  const figure = page.getByRole('img', { name: 'Section of the trials' });
  expect(await figure.locator('circle.tone-ink').count()).toBe(0);
  await button(page, /Came down on polygon/)
    .last()
    .hover();
  await figure.locator('circle.tone-ink').waitFor();
  expect(await figure.locator('path.tone-ink').getAttribute('d')).toMatch(/^M[-\d.]+ ([-\d.]+)L[-\d.]+ \1$/);
  await expectAccessible(page);
});

test('the timeline scrubs, loops, zooms and jumps, by pointer and by keyboard alone', async () => {
  const page = await openPage();
  await showEntry(page, 'steep-slide');
  const slider = page.getByRole('slider', { name: 'Tick' });
  const { x, y, width } = await slider.boundingBox();
  const xOf = (tick) => x + (tick / 45) * width;
  await page.mouse.click(xOf(20), y + 20);
  await expect.poll(() => slider.getAttribute('aria-valuetext')).toBe('Tick 20, A in the air, B on steep ground');
  expect(await page.locator('[data-lane=ground-a] [data-footing=air]').count()).toBe(6);

  await page.keyboard.down('Shift');
  await page.mouse.down();
  await page.mouse.move(xOf(30), y + 20);
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await button(page, 'Loop 20 to 30').click();
  await slider.press('+');
  await button(page, 'Show all ticks').click();
  await page.getByRole('combobox', { name: 'Chart' }).selectOption('gap');
  await button(page, 'Next contact lost').click();
  await expect.poll(() => tickOf(page)).toBe(25);
  await button(page, 'Ticks as a table').click();
  await page.getByRole('row', { name: /^24 steep/ }).waitFor();
  await page.keyboard.press('Escape');

  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  for (const [key, tick] of [
    ['End', 45],
    ['d', 2],
    [']', 9],
    ['[', 2],
    ['ArrowLeft', 1],
    ['Shift+ArrowRight', 2],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(() => tickOf(page), key).toBe(tick);
  }
  await page.keyboard.press('Space');
  await expect.poll(() => tickOf(page)).toBe(45);
  await page.keyboard.press('3');
  await expect.poll(() => button(page, 'Top').getAttribute('aria-pressed')).toBe('true');
  await page.keyboard.press('?');
  await page.getByRole('dialog', { name: 'Keys' }).getByText('Step a sub-step').waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => tab(page, 'Steps').getAttribute('aria-selected')).toBe('true');
});
