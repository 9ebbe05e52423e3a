import { expect, test } from 'vitest';
import { engine, openStore } from './support.ts';

test('a trait is the side’s own only while it differs from the scenario’s', () => {
  const doc = openStore('stairs').doc.value;
  const own = engine.withTrait(doc, 'ace,fps=144', 'step_up', '0.1');

  expect(own).toBe('ace,fps=144,step_up=0.1');
  expect(engine.withTraitsOf('retail', own)).toBe('retail,step_up=0.1');
  expect(engine.withTrait(doc, own, 'step_up', '0.6')).toBe('ace,fps=144');
  expect(() => engine.withTrait(doc, own, 'scale', '200')).toThrow('must be from 0.01 to 100');
});

test('each side has its own spheres and counts of updates', () => {
  const store = openStore('stairs');
  store.edit({ ...store.doc.value, a: { rules: 'retail' }, b: { rules: 'retail,fps=144,scale=2' } });

  return expect
    .poll(() => {
      const { a, b } = store.result.value ?? {};
      return b && [b.spheres[0].radius / a.spheres[0].radius, a.track.updates.length, [...b.track.updates.slice(1, 3)]];
    })
    .toEqual([2, 0, [0, 1]]);
});
