import { expect, test } from 'vitest';
import { appendTick, controlsFor } from '../../web/src/drive/controls.ts';
import { ANGLE, COUNT, LENGTH, readQuantity } from '../../web/src/edit/quantities.ts';
import { retimed, routeOf, withWaypoint } from '../../web/src/edit/route.ts';
import { COARSE, wrapDegrees } from '../../web/src/edit/snapping.ts';

const scenario = {
  start: { cell: '0xA9B40001', position: [10, 10, 0] },
  dt: 0.1,
  inputs: [{ ticks: 10, move: [4, 0], jump: 3 }, { ticks: 5 }, { ticks: 10, move: [0, 2] }],
};

test('a diagonal is no faster than a straight run, and is relative to the camera', () => {
  const intent = { forward: 1, right: 1, walk: false, jump: false };

  expect(controlsFor(intent, Math.PI / 2)).toEqual({ move: [2.83, 2.83], jump: 0 });
  expect(controlsFor(intent, Math.PI / 4)).toEqual({ move: [4, 0], jump: 0 });
});

test('a trembling stick makes one input, and only a jump or a change begins another', () => {
  const inputs = [];
  for (const [forward, right, jump] of [
    [1, 0.02],
    [0.98, -0.03],
    [1, 0, true],
    [1, 0],
    [0, 0],
  ]) {
    appendTick(inputs, controlsFor({ forward, right, walk: false, jump }, 0));
  }

  expect(inputs).toEqual([
    { ticks: 2, move: [4, 0] },
    { ticks: 2, move: [4, 0], jump: 5 },
    { ticks: 1, move: [0, 0] },
  ]);
});

test('moving a waypoint keeps its speed and jump, a wait after it, and the next waypoint', () => {
  const moved = withWaypoint(scenario, 0, [10, 12, 0], COARSE);

  expect(moved.inputs).toEqual([{ ticks: 5, move: [0, 4], jump: 3 }, { ticks: 5 }, { ticks: 20, move: [2, 0] }]);
  expect(routeOf(moved).at(-1)).toEqual(routeOf(scenario).at(-1));
});

test('a new tick length keeps each input as long, and loses none', () => {
  expect(retimed(scenario, 0.05).inputs.map(({ ticks }) => ticks)).toEqual([20, 10, 20]);
  expect(retimed(scenario, 2).inputs.map(({ ticks }) => ticks)).toEqual([1, 1, 1]);
});

test('a field reads what it shows, other units and bare numbers, and nothing else', () => {
  for (const metres of [0.475, -0.05, 1.35]) {
    expect(readQuantity(LENGTH.show(metres), LENGTH)).toBe(metres);
  }
  expect(['.6', '60CM', ' 600 mm '].map((text) => readQuantity(text, LENGTH))).toEqual([0.6, 0.6, 0.6]);
  expect(readQuantity('−15°', ANGLE)).toBe(-15);
  for (const text of ['', '1,5', '2 ft', '3 constructor', '1 2']) {
    expect(readQuantity(text, LENGTH)).toBeUndefined();
  }
  expect(readQuantity('2.5', COUNT)).toBeUndefined();
});

test('angles wrap to above −180 and up to 180', () => {
  expect([-180, 180, 181, 725].map(wrapDegrees)).toEqual([180, 180, -179, 5]);
});
