import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { readLightLink, readLink } from '../../web/src/engine/links.ts';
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
  expect(long.doc.value).toEqual(short.doc.value);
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

test('the misses of an object of many parts are told once', async () => {
  const few = engine.compare(readLink(engine, foam(50, [[91, 108, 0]])).document, Infinity);
  const tests = (await few.inquiry.events('a', 1)).filter(({ type }) => type === 'test');
  // Objects are tested each time that the terrain has no objection.
  const passes = tests.filter(({ instance, outcome }) => instance < 0 && outcome === 'ok');
  expect(passes.length).toBeGreaterThan(0);
  expect(tests.filter(({ instance }) => instance === 0)).toHaveLength(passes.length);
});
