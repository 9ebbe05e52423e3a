import { expect, test } from 'vitest';
import { CONTACT } from '../../web/src/engine/track.ts';
import { align } from '../../web/src/inspector/align.ts';
import { focusFor } from '../../web/src/stage/set.ts';
import { FADE_START } from '../../web/src/stage/surface_shaders.ts';
import { bandsOf } from '../../web/src/timeline/bands.ts';
import { Scale } from '../../web/src/timeline/scale.ts';
import { linePoints } from '../../web/src/timeline/series.ts';
import { lengthText } from '../../web/src/ui/format.ts';
import './support.ts';

test('one tick in a million is still 2 px wide, and on top', () => {
  const bands = bandsOf(new Uint8Array(1e6).fill(CONTACT).fill(0, 500_000, 500_001), new Scale([0, 1e6], 1000));
  expect(bands.map((band) => band.value)).toEqual([CONTACT, CONTACT, 0]);
  expect(bands[2].width).toBe(2);
  expect(bands[2].x).toBeCloseTo(500);
});

test('a chart keeps a one-tick spike at any zoom', () => {
  const values = new Float32Array(1e5).fill(4).fill(0, 777, 778);
  const points = linePoints({ tone: 'a', firstRow: 0, values }, new Scale([0, 1e5], 100));
  expect(points.length).toBeLessThanOrEqual(200);
  expect(points.filter(([, value]) => value === 0)).toHaveLength(1);
});

test('the drawn world takes in a piece that is being edited, however far it is from the trail', () => {
  const framing = { center: [0, 0, 0], box: { low: [-4, 0, 0], high: [4, 0, 0] } };
  const { radius } = focusFor({ mode: 'orbit' }, framing, { target: [0, 0, 0], distance: 20 }, [[30, 40, 0]]);
  expect(radius * FADE_START).toBeCloseTo(50);
});

test('two stories are aligned again after they part', () => {
  const rows = align([...'abxcd'], [...'abyzd'], String);
  expect(rows.map(({ a = '-', b = '-' }) => a + b)).toEqual(['aa', 'bb', 'x-', 'c-', '-y', '-z', 'dd']);
});

test.each([
  [2, '2.00 m'],
  [0.9996, '1.00 m'],
  [-0.31, '−310 mm'],
  [0.0025, '2.5 mm'],
  [0.00002, '0.02 mm'],
  [-0, '0 mm'],
])('%f m reads as %s', (metres, text) => {
  expect(lengthText(metres)).toBe(text);
});
