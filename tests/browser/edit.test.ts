import { expect, test } from 'vitest';
import { button, copyLink, expectAccessible, onScreen, openPage, PHONE, verdict } from './harness.ts';

const scenarioOf = (page) => page.evaluate(() => globalThis.footfall.doc.value.scenario);
const piecesOf = (page) =>
  page.evaluate(() => JSON.parse(globalThis.footfall.doc.value.world).landblocks[0].pieces ?? []);
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();

async function startEditing(options = {}, entry = '') {
  const page = await openPage('', options);
  if (entry) {
    await page.getByRole('heading', { level: 1 }).getByRole('button').click();
    await page.getByRole('button', { name: entry }).click();
  }
  await button(page, 'Edit').click();
  return page;
}

async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

async function drag(page, name, dx, dy) {
  await button(page, name).hover();
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 2 });
  await page.mouse.up();
}

const isOnGrid = (metres) => Math.abs(metres / 0.05 - Math.round(metres / 0.05)) < 1e-6;

test('dragging a waypoint rewrites move and ticks at the same speed, as one undo step', async () => {
  const page = await startEditing();
  const said = await verdict(page);
  await expectAccessible(page);

  await drag(page, 'Waypoint 1', -120, 0);

  const [{ ticks, move }] = (await scenarioOf(page)).inputs;
  expect(ticks).toBeLessThan(60);
  expect(move).not.toEqual([4, 0]);
  expect(Math.hypot(...move)).toBeCloseTo(4, 3);
  await expect.poll(() => verdict(page)).not.toBe(said);
  await page.keyboard.press('Control+z');
  expect((await scenarioOf(page)).inputs).toEqual([{ ticks: 60, move: [4, 0] }]);
  await page.keyboard.press('Control+Shift+z');
  expect((await scenarioOf(page)).inputs).toEqual([{ ticks, move }]);
});

test('the start snaps to 50 mm and stays on the slope, by mouse or by key, and Alt frees it', async () => {
  const page = await startEditing();

  await drag(page, 'Start', 83, 41);
  const [x, y, z] = (await scenarioOf(page)).start.position;
  expect(x).toBeGreaterThan(91);
  expect([x, y].every(isOnGrid)).toBe(true);
  expect(z).toBeCloseTo(94.005 + (96 - x) * Math.tan(Math.PI / 6), 3);

  await page.keyboard.press('ArrowRight');
  expect((await scenarioOf(page)).start.position[0]).toBeCloseTo(x + 0.05, 6);
  await page.keyboard.down('Alt');
  await drag(page, 'Start', 17, 7);
  expect((await scenarioOf(page)).start.position.slice(0, 2).every(isOnGrid)).toBe(false);
});

test('a wall stops the mover, is sized by drag and by typing, and survives a link and a reload', async () => {
  const page = await startEditing({ colorScheme: 'dark' });
  await button(page, 'Wall').click();
  await expect.poll(() => page.evaluate(() => globalThis.footfall.result.value.a.stalls.length)).toBeGreaterThan(0);
  await expectAccessible(page);

  await type(page, 'Wall 1 height', '1500 mm');
  await drag(page, 'Drag the height', 0, -30);
  const [{ height }] = await piecesOf(page);
  expect(height).toBeGreaterThan(1.5);
  expect(isOnGrid(height)).toBe(true);
  await button(page, 'Drag to turn').press('Shift+ArrowUp');
  expect((await piecesOf(page))[0].turn).toBe(10);

  await type(page, 'Width', '250');
  await page.getByText('Give 50 mm to 100 m').waitFor();
  expect((await piecesOf(page))[0].width).toBe(4);

  const [pieces, link] = [await piecesOf(page), await copyLink(page)];
  expect(link.length).toBeLessThan(500);
  await page.reload();
  await button(page, 'Undo').click();
  expect((await piecesOf(page))[0].turn).toBe(0);
  const fresh = await openPage(link);
  await fresh.getByText('Reproduced exactly').waitFor();
  expect(await piecesOf(fresh)).toEqual(pieces);
});

test('no field on the stage covers a handle or another field, from near or far', async () => {
  const page = await startEditing();
  await button(page, /Wall/).first().click();
  await page.locator('.dimension').first().waitFor();
  const overlaps = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const fields = [...document.querySelectorAll('.dimension')];
      const others = [...document.querySelectorAll('.dimension, .handle')];
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const covers = (field) =>
        others.some((other) => other !== field && meet(field.getBoundingClientRect(), other.getBoundingClientRect()));
      return { shown: fields.length > 1, covering: fields.filter(covers).length };
    });
  await page.mouse.move(100, 450);
  for (let turn = 0; turn < 8; turn++) {
    expect(await overlaps(), `turn ${turn}`).toEqual({ shown: true, covering: 0 });
    await page.mouse.wheel(0, 100);
    await page.evaluate(() => globalThis.footfall.stage.look(0.5, 0));
  }
});

test('a phone has fields in place of handles, for each of the six pieces and the mover', async () => {
  const page = await startEditing(PHONE, 'How tall a post');
  expect(await button(page, 'Start').isVisible()).toBe(false);
  await tab(page, 'Pieces');

  for (const name of ['Doorway', 'Ramp', 'Stairs', 'Wall', 'Ledge', 'Pillar']) {
    await button(page, name).click();
  }
  await button(page, 'Remove Wall 4').click();
  expect((await piecesOf(page)).map(({ kind }) => kind)).toEqual(['doorway', 'ramp', 'stairs', 'ledge', 'pillar']);
  await button(page, /^Ramp 2/).click();
  await type(page, 'Slope', '45');
  expect((await piecesOf(page))[1].height).toBe(3);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await tab(page, 'Route');
  const [x, y] = (await piecesOf(page))[0].position;
  await type(page, 'Start Y', String(y));
  await type(page, 'Start X', String(x));
  expect((await scenarioOf(page)).start.cell).toBe('0xA9B40101');

  await tab(page, 'Mover');
  await type(page, 'Steps up', '65 cm');
  await page.getByRole('checkbox', { name: 'Has a head' }).uncheck();
  await type(page, 'Tick length', '0.016666668');
  await expectAccessible(page);
  expect(await scenarioOf(page)).toMatchObject({
    mover: { step_up: 0.65, spheres: [{ radius: 0.48 }] },
    dt: 0.016666668,
    inputs: [{ ticks: 150 }],
  });
});

test('JSON runs as it is typed, and bad text is marked in place and kept while the last good run stays', async () => {
  const page = await startEditing();
  await tab(page, 'JSON');
  const editor = field(page, 'Scenario JSON');
  const good = await page.evaluate(() => globalThis.footfall.engine.scenarioText(globalThis.footfall.doc.value));
  const retype = async (text) => {
    await editor.press('Control+a');
    await page.keyboard.insertText(text);
    await page.keyboard.press('Control+Home');
  };

  await retype(good.replace('"ticks":60', '"ticks":30'));
  await expect.poll(() => verdict(page)).toContain('1.00 m');

  await retype(good.replace('"ticks":60', '"ticks":-5'));
  await page.getByRole('status').filter({ hasText: 'inputs[0].ticks' }).waitFor();
  expect(await page.locator('.cm-lintRange-error').textContent()).toBe('"ticks":-5');
  expect(await verdict(page)).toContain('1.00 m');
  await expectAccessible(page);

  await retype(good.replace('"ticks":60', '"ticks" 60'));
  await page
    .getByRole('status')
    .filter({ hasText: /line \d+, column \d+/ })
    .waitFor();
  await page.reload();
  await button(page, 'Discard this text').click();
  await expect.poll(() => editor.textContent()).toContain('"ticks": 30');
  await button(page, 'Undo').click();
  await expect.poll(() => editor.textContent()).toContain('"ticks": 60');
});

test('unfinished JSON outlives a drag and Swap, and Ctrl+Z in the editor takes back whole steps', async () => {
  const page = await startEditing({ viewport: { width: 1366, height: 650 } });
  await tab(page, 'JSON');
  const editor = field(page, 'Scenario JSON');
  const top = async () => (await editor.textContent()).slice(0, 400);
  await editor.waitFor();
  const [text, first] = [await top(), await scenarioOf(page)];

  await drag(page, 'Start', 40, 20);
  expect(await top()).not.toBe(text);
  await editor.press('Control+z');
  expect([await top(), await scenarioOf(page)]).toEqual([text, first]);

  await editor.press('Control+Home');
  await page.keyboard.insertText('oops');
  await page.keyboard.press('Control+z');
  expect(await top()).toBe(text);
  await page.keyboard.press('Control+y');
  await drag(page, 'Start', 40, 20);
  await button(page, 'Swap A and B').click();
  await tab(page, 'Mover');
  await type(page, 'Steps up', '700');
  await button(page, 'Go back to it').click();
  await expect.poll(top).toMatch(/^oops/);

  const edited = await page.evaluate(() => globalThis.footfall.doc.value);
  await editor.press('Control+Home');
  await page.keyboard.press('Control+Delete');
  await expect.poll(top).toContain('"step_up": 0.7');
  expect(await page.evaluate(() => globalThis.footfall.doc.value)).toEqual(edited);
});

test('Ctrl+Z takes back what is being typed, and then the edit, in a field or on a checkbox', async () => {
  const page = await startEditing();
  await tab(page, 'Mover');
  const stepUp = async () => [await field(page, 'Steps up').inputValue(), (await scenarioOf(page)).mover.step_up];

  await type(page, 'Steps up', '60');
  await field(page, 'Steps up').fill('123');
  await page.keyboard.press('Control+z');
  expect(await stepUp()).toEqual(['60 mm', 0.06]);
  await page.keyboard.press('Control+z');
  expect(await stepUp()).toEqual(['600 mm', 0.6]);

  const edges = page.getByRole('checkbox', { name: 'Stops at edges' });
  await edges.uncheck();
  await page.keyboard.press('Control+z');
  expect([await edges.isChecked(), (await scenarioOf(page)).mover.edge_slide]).toEqual([true, true]);
});

test('fields and switches keep what they were told, and a tick too short for the game is explained', async () => {
  const page = await startEditing();
  await type(page, 'Direction of input 1', '90');
  await type(page, 'Speed of input 1', '0');
  await type(page, 'Speed of input 1', '3');
  expect((await scenarioOf(page)).inputs[0].move).toEqual([0, 3]);

  await tab(page, 'Mover');
  await type(page, 'Head radius', '300');
  await page.getByRole('checkbox', { name: 'Has a head' }).uncheck();
  await page.getByRole('checkbox', { name: 'Has a head' }).check();
  expect((await scenarioOf(page)).mover.spheres[1].radius).toBe(0.3);
  await page.getByRole('checkbox', { name: 'Recount the ticks' }).uncheck();
  await tab(page, 'Route');
  await tab(page, 'Mover');
  await type(page, 'Tick length', '0.016666668');
  expect(await scenarioOf(page)).toMatchObject({ dt: 0.016666668, inputs: [{ ticks: 60 }] });
  for (const mode of ['Edit', 'Drive', 'Compare']) {
    await button(page, mode).click();
    expect(await page.getByText('The game never runs an update as short').isVisible(), mode).toBe(true);
  }
});

test('60 Hz is the game’s clock on both sides, under which a jump comes down even with short ticks', async () => {
  const page = await startEditing({}, 'How high does a jump go?');
  await tab(page, 'Mover');
  await type(page, 'Tick length', '0.016666668');
  await page.getByText('set the rule fps=60').waitFor();

  await button(page, '60 Hz').click();

  const { a, b } = await page.evaluate(() => globalThis.footfall.doc.value);
  expect([a.rules, b.rules]).toEqual(['retail,fps=60', 'ace,fps=60']);
  await page.getByText('set the rule fps=60').waitFor({ state: 'detached' });
  expect(await page.evaluate(() => globalThis.footfall.result.value.a.track.flags.at(-1))).toBe(
    await page.evaluate(() => globalThis.footfall.result.value.a.track.flags[0]),
  );
});

test('a keyed route is dragged, turned and given other keys, and stays keyed', async () => {
  const page = await startEditing({}, 'Do client and server agree after a hitch?');
  const before = await scenarioOf(page);
  const keysOf = ({ inputs }) => inputs.map(({ keys, hitch, move }) => ({ keys, hitch, move }));
  await expectAccessible(page);

  await drag(page, 'Waypoint 4', 60, 30);
  const dragged = await scenarioOf(page);
  expect(keysOf(dragged)).toEqual(keysOf(before));
  expect(dragged.inputs[3].heading).toBeTypeOf('number');
  await type(page, 'Heading of input 4', '');
  expect((await scenarioOf(page)).inputs[3].heading).toBeUndefined();

  await button(page, 'Turn the start').press('Shift+ArrowRight');
  expect(await field(page, 'Start heading').inputValue()).toBe('100°');
  await button(page, /Keys of input 1/).click();
  await page.getByRole('checkbox', { name: 'Jump' }).check();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Add a waypoint').click();
  await tab(page, 'Mover');
  await type(page, 'Run skill', '250');
  expect(await scenarioOf(page)).toMatchObject({
    character: { run: 250 },
    inputs: [{ keys: ['forward', 'jump'] }, {}, {}, {}, { keys: ['forward'] }],
  });
});

test('Delete removes the piece that was clicked, and nothing while a field has the focus', async () => {
  const page = await startEditing();
  await button(page, 'Wall').click();
  await button(page, 'Pillar').click();
  await field(page, 'Width').press('Delete');
  await page.keyboard.press('Escape');
  const [{ position, height }, pillar] = await piecesOf(page);

  await page.mouse.click(...(await onScreen(page, [position[0], position[1] + 1.5, position[2] + height])));
  await page.keyboard.press('Delete');
  expect(await piecesOf(page)).toEqual([pillar]);
});

test('on a small screen the scene stays in view while the last field is edited', async () => {
  const page = await startEditing(PHONE);
  await tab(page, 'Mover');
  for (const [width, height] of [
    [390, 720],
    [390, 400],
    [667, 331],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await field(page, 'Steps up').focus();
    await field(page, 'Tick length').focus();
    const [stage, box] = [await page.locator('.stage').boundingBox(), await field(page, 'Tick length').boundingBox()];
    expect(stage.y, `${width} by ${height}`).toBeGreaterThan(-1);
    expect(box.y >= stage.y + stage.height || box.x >= stage.width).toBe(true);
    expect(Math.max(box.y + box.height, stage.y + stage.height)).toBeLessThan(height + 1);
  }
});
