import { expect, test } from 'vitest';
import dumpText from '../../fixtures/openac/0xA9B40170.json?raw';
import { accountOf } from '../../web/src/files/account.ts';
import { listDropped } from '../../web/src/files/listing.ts';
import { openOtherFiles } from '../../web/src/files/open_others.ts';
import { openStore } from './support.ts';

const world = (heights) => JSON.stringify({ format: 'footfall.world/1', landblocks: [{ id: '0xA9B4', heights }] });
const scenario = (name, path) =>
  JSON.stringify({
    format: 'footfall.scenario/1',
    name,
    world: path,
    start: { cell: '0xA9B40001', position: [10, 12, 30] },
    inputs: [{ ticks: 1 }],
  });
const TRACE = `{"tick":0,"cell":"0xA9B40001","pos":[1,2,3],"vel":[0,0,0],"contact":true,"walkable":true,"sliding":false}`;

function page() {
  const store = openStore();
  const account = accountOf(store);
  const lines = () =>
    Object.fromEntries(account.lines.value.map(({ file, outcome, text }) => [file.name, `${outcome}: ${text}`]));
  const open = async (listing) => {
    await account.open(listing, openOtherFiles);
    return lines();
  };
  return {
    store,
    account,
    open,
    drop: (files) => open(Object.entries(files).map(([name, text]) => ({ file: new File([text], name) }))),
    scene: () => [store.doc.value.scenario.name, JSON.parse(store.doc.value.world).landblocks[0].heights],
  };
}

const saying = (patterns) =>
  Object.fromEntries(Object.entries(patterns).map(([name, pattern]) => [name, expect.stringMatching(pattern)]));

test('every file gets its own line, whatever becomes of the others', async () => {
  const { drop, scene, store } = page();
  const lines = await drop({
    'cut.json': scenario('Cut', 'w.json').slice(0, 60),
    'run.scenario.json': scenario('Run', 'w.json'),
    'more.json': scenario('More', 'w.json'),
    'w.json': world(20),
    'other.json': world(21),
    'run.log': `My port\r\n${TRACE}`,
    'more.out': TRACE,
    'run.trace': TRACE.slice(0, 60),
    'empty.txt': '',
    'junk.dat': 'junk',
    'photo.png': '\0PNG',
  });

  expect(lines).toEqual(
    saying({
      'cut.json': /^refused: line 1.*cut short/,
      'run.scenario.json': /^opened: .* in w.json/,
      'more.json': /^unused: .*run.scenario.json/,
      'w.json': /^opened/,
      'other.json': /^unused/,
      'run.log': /^opened: opened as side B/,
      'more.out': /^unused/,
      'run.trace': /^refused: line 1.*cut short/,
      'empty.txt': /^refused: the file is empty/,
      'junk.dat': /^refused: .*not one of the game/,
      'photo.png': /^refused: it is not a scenario/,
    }),
  );
  expect(scene()).toEqual(['Run', 20]);
  expect(store.doc.value.b.recording.name).toBe('run.log');
});

test('a scenario that was passed over opens in one click, with its own world and trace', async () => {
  const { account, drop, scene, store } = page();
  await drop({
    'a.json': scenario('A', 'w.json'),
    'w.json': world(20),
    'b.json': scenario('B', 'x.json'),
    'x.json': world(21),
    'b.trace': TRACE,
  });
  expect(scene()).toEqual(['A', 20]);

  await account.lines.value.find(({ file }) => file.name === 'b.json').action.run();
  expect(scene()).toEqual(['B', 21]);
  expect(store.doc.value.b.recording.name).toBe('b.trace');
});

test('a file is no longer said to be open once another scenario is, and a refusal stays', async () => {
  const { account, drop, store } = page();
  await drop({ 'a.json': scenario('A', 'w.json'), 'w.json': world(20), 'notes.txt': 'Hello' });
  expect(account.lines.value).toHaveLength(3);

  store.openGalleryEntry('ledge');
  expect(account.lines.value.map(({ file }) => file.name)).toEqual(['notes.txt']);
});

test('a scenario takes only the world at its own path', async () => {
  const { drop, scene } = page();
  await drop({ 'p/a.json': scenario('A', 'W.json'), 'p/w.json': world(20), 'p/backup/w.json': world(21) });
  expect(scene()).toEqual(['A', 20]);

  await drop({
    'p/s/b.json': scenario('B', '..\\worlds\\w.json'),
    'p/s/w.json': world(22),
    'p/worlds/w.json': world(23),
  });
  expect(scene()).toEqual(['B', 23]);

  const lines = await drop({ 'p/c.json': scenario('C', 'w.json'), 'p/backup/w.json': world(24) });
  expect(lines).toEqual(saying({ 'p/c.json': /^waiting/, 'p/backup/w.json': /^unused: .*not where p.c.json says/ }));
  expect(scene()).toEqual(['B', 23]);
});

test('a world from an earlier drop is offered and never taken, and a broken one is not kept', async () => {
  const { account, drop, scene } = page();
  await drop({ 'w.json': world(20) });
  await drop({ 'w.json': world('high') });
  const lines = await drop({ 'a.json': scenario('A', 'w.json') });
  expect(lines).toEqual({ 'a.json': 'waiting: it needs its world, “w.json”, so open that file too' });
  expect(scene()).toEqual(['w.json', 20]);

  await account.lines.value[0].action.run();
  expect(scene()).toEqual(['A', 20]);
});

test('a scenario waits for its world through wrong files, a broken world and a trace', async () => {
  const { drop, scene, store } = page();
  await drop({ 'a.json': scenario('A', '../worlds/w.json') });
  await drop({ 'photo.png': '\0' });
  await drop({ 'a.trace': TRACE });
  expect(await drop({ 'w.json': world('high') })).toEqual(
    saying({ 'w.json': /^refused: landblocks/, 'a.json': /^waiting/, 'a.trace': /^waiting/ }),
  );

  await drop({ 'w.json': world(20) });
  expect(scene()).toEqual(['A', 20]);
  expect(store.doc.value.b.recording.name).toBe('a.trace');
  expect(await drop({ 'w.json': world(21) })).toEqual(saying({ 'w.json': /^opened/ }));
});

test('a bad dump is left out, and does not take the place of a sound one', async () => {
  const { drop, store } = page();
  const bad = dumpText.replace('"M41": 161.93', '"M41": "NaN"');
  expect(await drop({ 'bad.json': bad, 'cell.json': dumpText })).toEqual(
    saying({ 'bad.json': /^refused: WorldTransform.M41/, 'cell.json': /^opened/ }),
  );
  const before = store.doc.value;

  expect(await drop({ 'cell.json': bad })).toEqual(saying({ 'cell.json': /^refused/ }));
  expect(store.doc.value).toBe(before);
});

test('a file past the limit of 512 MB is refused unread', async () => {
  const megabyte = new Blob([' '.repeat(1 << 20)]);
  const file = new File([...Array(512).fill(megabyte), ' '], 'vast.json');

  expect(await page().open([{ file }])).toEqual({ 'vast.json': 'refused: it is over the limit of 512 MB' });
});

test('a folder that is empty, too deep or closed to the page gets a line', async () => {
  const folder = (name, ...children) => ({
    name,
    isDirectory: true,
    createReader: () => ({ readEntries: (give) => give(children.splice(0)) }),
  });
  const closed = { ...folder('closed'), createReader: () => ({ readEntries: (_, fail) => fail(new DOMException()) }) };
  const items = [folder('empty'), folder('a', folder('b', folder('c'))), closed].map((entry) => ({
    webkitGetAsEntry: () => entry,
    getAsFile: () => null,
  }));

  expect(await page().open(listDropped({ items }))).toEqual(
    saying({ empty: /is empty/, 'a/b/c': /too deep/, closed: /will not let the page read this/ }),
  );
});
