import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { readLink } from '../../web/src/engine/links.ts';
import { engine, linkWith } from './support.ts';

const copies = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const linkOf = (members) => {
  const payload = JSON.stringify({ g: ['downhill', 1], a: 'retail', b: 'legacy', ...members });
  return linkWith(strToU8(payload));
};
const withWorld = (world) => linkOf({ s: { world } });
/** The spheres are far above and far below, so the mover is inside their box and touches none. */
const foam = (spheres, positions) =>
  withWorld({
    shapes: { foam: { spheres: copies(spheres, (index) => ({ center: [0, 0, index % 2 ? 40 : -40], radius: 0.5 })) } },
    landblocks: { items: [[0, { objects: positions.map((position) => ({ shape: 'foam', position })) }]] },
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
  const few = engine.compare(readLink(engine, foam(50, [[91, 108, 97]])).document, Infinity);
  const tests = (await few.inquiry.events('a', 1)).filter(({ type }) => type === 'test');
  // Objects are tested each time that the terrain has no objection.
  const passes = tests.filter(({ instance, outcome }) => instance < 0 && outcome === 'ok');
  expect(passes.length).toBeGreaterThan(0);
  expect(tests.filter(({ instance }) => instance === 0)).toHaveLength(passes.length);
});
