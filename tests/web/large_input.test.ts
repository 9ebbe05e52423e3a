import { deflateSync, strToU8 } from 'fflate';
import { expect, test, vi } from 'vitest';
import captureText from '../../fixtures/openac/capture.jsonl?raw';
import { readLightLink, readLink } from '../../web/src/engine/links.ts';
import { unwrap } from '../../web/src/engine/module.ts';
import { openOwnFiles } from '../../web/src/shell/open_files.ts';
import { engine, openStore } from './support.ts';

const copies = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const linkOf = (members, spaces = 0) => {
  const payload = JSON.stringify({ g: ['downhill', 1], a: 'retail', b: 'legacy', ...members }) + ' '.repeat(spaces);
  return `#${engine.core.linkFragment(deflateSync(strToU8(payload)))}`;
};
const withWorld = (world) => linkOf({ s: { world } });
const foam = (spheres, positions) =>
  withWorld({
    shapes: { foam: { spheres: copies(spheres, () => ({ center: [0, 0, -40], radius: 0.5 })) } },
    landblocks: { items: [[0, { objects: positions.map((position) => ({ shape: 'foam', position })) }]] },
  });

test('a long link is read in a worker, and opens as a short one does', async () => {
  const [short, long] = [openStore('ledge'), openStore('ledge')];
  short.openLink(linkOf({ l: 20, t: 7 }));
  const opening = long.openLink(linkOf({ l: 20, t: 7 }, 1 << 20));

  expect(long.reading.what.value).toBe('the link');
  expect(long.doc.value.origin.id).toBe('ledge');
  await opening;
  expect(long.reading.what.value).toBeUndefined();
  expect({ ...long.doc.value, heavy: undefined }).toEqual(short.doc.value);
  await expect.poll(() => long.moment()).toEqual(short.moment());
});

test('a short link that stands for a large world is not read on this thread', () => {
  const block = (at) => ({ id: `0x${((at % 200) + 256 * Math.floor(at / 200)).toString(16)}`, heights: 0 });
  const manyBlocks = withWorld({ landblocks: { items: [0, ...copies(300, block)] } });
  const manyCopies = withWorld({ landblocks: { items: copies(20_000, () => 0) } });

  expect(readLightLink(engine, manyBlocks)).toBeUndefined();
  expect(JSON.parse(readLink(engine, manyBlocks).document.world).landblocks).toHaveLength(301);
  expect(readLightLink(engine, manyCopies)).toBeUndefined();
});

test('what is opened meanwhile wins over a link that is still being read', () => {
  const store = openStore();
  store.openLink(linkOf({ l: 20 }, 1 << 20));
  store.openGalleryEntry('ledge');
  expect(store.reading.what.value).toBeUndefined();
});

test('a heavy document is run and drawn without this thread loading its world', async () => {
  const light = engine.galleryEntry('stairs').document;
  const expected = engine.compare(light, Infinity);
  const store = openStore();
  const loading = vi.spyOn(engine, 'world');
  store.open({ document: { ...light, heavy: true }, view: 'edit' });

  await expect.poll(() => store.stale.value, { timeout: 60_000 }).toBe(false);
  expect(store.result.value.hash).toBe(expected.hash);
  expect(store.result.value.scenery).toEqual(expected.scenery);
  expect(await store.result.value.inquiry.registeredCells('a', 0)).toEqual(
    await expected.inquiry.registeredCells('a', 0),
  );
  expect(store.mode.value).toBe('compare');
  expect(loading).not.toHaveBeenCalled();
  loading.mockRestore();
  store.runner.clear();
});

test('of a world too large to draw, the nearest part is drawn, and the rest keeps its indices', () => {
  const doc = readLink(
    engine,
    foam(40, [
      [10, 10, 0],
      [91, 108, 0],
      [180, 180, 0],
      [100, 108, 0],
    ]),
  ).document;
  const { whole, instances, faces } = engine.scenery(doc, 0xa9b4001d);

  expect(whole).toBe(false);
  expect(instances.map(({ spheres }) => spheres.length)).toEqual([0, 40, 0, 40]);
  expect(faces.ends).toHaveLength(128);
  expect(engine.scenery(engine.galleryEntry().document, 0xa9b4001d).whole).toBe(true);
});

test('a short run through a crowded cell is left to a worker, and its misses are told once an object', async () => {
  const doc = readLink(
    engine,
    foam(
      400,
      copies(400, () => [91, 108, 0]),
    ),
  ).document;
  expect(engine.compare(doc)).toBe('too long');

  const few = engine.compare(readLink(engine, foam(50, [[91, 108, 0]])).document, Infinity);
  const tests = (await few.inquiry.events('a', 1)).filter(({ type }) => type === 'test');
  // Objects are tested each time that the terrain has no objection.
  const passes = tests.filter(({ instance, outcome }) => instance < 0 && outcome === 'ok');
  expect(passes.length).toBeGreaterThan(0);
  expect(tests.filter(({ instance }) => instance === 0)).toHaveLength(passes.length);
});

test('large files are read in a worker, one at a time, and a fault in one changes nothing', async () => {
  const store = openStore();
  const { world, ...scenario } = JSON.parse(engine.scenarioText(engine.galleryEntry('stairs').document));
  const large = (name, json) => new File([JSON.stringify(json), ' '.repeat(1 << 20)], name);
  const before = store.doc.value;
  const started = vi.spyOn(store.reading, 'start');

  await expect(openOwnFiles(store, [large('a.json', { ...scenario, world, dt: 3 })])).rejects.toThrow(/^a\.json: dt: /);
  await expect(openOwnFiles(store, [large('a.json', { ...scenario, world: 'far/Big.json' })])).rejects.toThrow(/needs/);
  expect(store.doc.value).toBe(before);
  const other = new File(['notes'], 'notes.txt');
  expect(await openOwnFiles(store, [large('big.json', world), other])).toEqual([other]);
  expect(store.doc.value.scenario.name).toBe(scenario.name);
  expect(JSON.parse(store.doc.value.world)).toEqual(world);
  expect(started).toHaveBeenCalledTimes(3);
});

test.each([7, 4096, 1 << 20])('a capture is counted alike in slices of %i bytes', (slice) => {
  const count = (text) => {
    const bytes = strToU8(text);
    return unwrap(engine.core.countCapture((offset) => bytes.subarray(offset, offset + slice), 'c.jsonl'));
  };
  const most = `title\r\n\n${captureText.split('\n')[0]}\n${' {}\r\n'.repeat(249_999)}`;

  expect(count(most)).toBe(true);
  expect(() => count(`${most}other\nat [resolve] ent=`)).toThrow(
    'c.jsonl: line 250004: the capture has more than 250000',
  );
});
