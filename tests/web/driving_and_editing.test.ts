import { expect, test } from 'vitest';
import { Drive } from '../../web/src/drive/drive.ts';
import { changesText, outsetOf } from '../../web/src/drive/outset.ts';
import { docOfDraft } from '../../web/src/edit/json_draft.ts';
import { drivenByKeys, endOf, stretchesOf, withKey, withKeyedWaypoint } from '../../web/src/edit/keyed_route.ts';
import { newPiece } from '../../web/src/edit/new_piece.ts';
import { movedTo, piecesOf, withoutPiece, withPiece, withPieces } from '../../web/src/edit/pieces.ts';
import {
  directionOf,
  retimed,
  routeOf,
  withInput,
  withoutInput,
  withVelocity,
  withWaypoint,
} from '../../web/src/edit/route.ts';
import { COARSE, wrapDegrees } from '../../web/src/edit/snapping.ts';
import { withStart } from '../../web/src/edit/start.ts';
import { isKeyed } from '../../web/src/engine/document.ts';
import { editLimits, worldWarnings } from '../../web/src/engine/editing.ts';
import { LiveMover } from '../../web/src/engine/live_mover.ts';
import { ANGLE, COUNT, LENGTH, readQuantity } from '../../web/src/ui/quantities.ts';
import { engine, withScenario } from './support.ts';

const scenario = {
  start: { cell: '0xA9B40001', position: [10, 10, 0] },
  dt: 0.1,
  inputs: [{ ticks: 10, move: [4, 0], jump: 3 }, { ticks: 5 }, { ticks: 10, move: [0, 2] }],
};

const entry = (id) => engine.galleryEntry(id).document;
const onSlope = (angle, turn = 0) => engine.onSlope(entry('downhill'), { angle, turn, speed: 4, ticks: 150 });

function sceneOf(doc) {
  const frame = Number(doc.scenario.start.cell);
  return { engine, doc, frame, scenery: engine.scenery(doc, frame) };
}

function withDoorway(doc) {
  const { usual } = editLimits(engine).pieces.find(({ usual }) => usual.kind === 'doorway');
  return withPieces(sceneOf(doc), [...piecesOf(doc.world), newPiece(usual, sceneOf(doc))]);
}

function runOf(doc) {
  const comparison = engine.compare(doc, Infinity);
  comparison.dispose();
  return comparison.a;
}

test('a drive comes to rest when its movers are stuck at the edge of the world', () => {
  const doc = entry('steep-slide');
  const drive = new Drive(doc, [], ({ rules }) => new LiveMover(engine, doc, rules));
  drive.tick({ move: [4, 0], jump: 0, keys: [] });
  for (let tick = 0; tick < 3000; tick++) {
    drive.tick({ move: [0, 0], jump: 0, keys: [] });
  }
  expect(drive.resting).toBe(true);
  drive.free();
});

test('a drive says what it leaves out of a replay, and starts from what is left', () => {
  const doc = entry('downhill');
  const { mover, start } = doc.scenario;
  const sled = { ...doc.scenario, mover: { ...mover, sledding: true }, start: { ...start, rotation: [1, 0, 0, 0] } };
  const outset = outsetOf(sled, { run: 300, jump: 100, burden: 0 });
  expect(changesText(sled, true)).toContain('leaves out its start rotation and sledding.');
  expect(changesText(outset, true)).toBeUndefined();
  expect(changesText(outset, false)).toContain('leaves out its character and heading.');

  const driven = new LiveMover(engine, { ...doc, scenario: outset }, 'retail');
  expect(driven.state.heading).toBeCloseTo(90);
  driven.free();
});

test('sides with their own frame rate and skill are driven to where their runs end, at a steady speed', () => {
  const sides = { a: { rules: 'retail,fps=20' }, b: { rules: 'retail,fps=144,run=300' } };
  const level = onSlope(0);
  const doc = { ...level, ...sides, scenario: outsetOf(level.scenario, { run: 100, jump: 100, burden: 0 }) };
  const drive = new Drive(doc, [], ({ rules }) => new LiveMover(engine, doc, rules));
  const speeds = new Set();
  for (let tick = 0; tick < 60; tick++) {
    drive.tick({ move: [0, 0], jump: 0, keys: ['forward'], heading: tick < 30 ? 90 : 45 });
    tick > 5 && speeds.add([...drive.movers.values()].map(({ state }) => state.speed.toFixed(2)).join());
  }
  expect([...speeds]).toEqual(['7.67,10.60']);
  expect(drive.inputs()).toMatchObject([
    { ticks: 30, heading: 90 },
    { ticks: 30, heading: 45 },
  ]);

  const comparison = engine.compare(withScenario(doc, { inputs: drive.inputs() }), Infinity);
  for (const [side, { state }] of drive.movers) {
    expect([...comparison[side].track.origins.slice(-3)]).toEqual(state.origin.map(Math.fround));
  }
  comparison.dispose();
  drive.free();
});

test('an input keeps its direction through a speed of 0, and can be turned while it stands', () => {
  const stopped = withVelocity({ ticks: 1 }, 0, 90);
  expect([stopped.move, directionOf({ ...stopped, ticks: 2 })]).toEqual([[0, 0], 90]);
  expect(directionOf(withVelocity(stopped, 0.001, 33))).toBe(33);
});

test('recounting ticks does not drift, over many changes or over many inputs', () => {
  const first = { ...scenario, dt: 0.033, inputs: [{ ticks: 12 }, ...Array(30).fill({ ticks: 3 })] };
  let recounted = first;
  for (let step = 1; step <= 15; step++) {
    recounted = retimed(recounted, 0.033 + step / 1000);
    const seconds = recounted.inputs.reduce((sum, { ticks }) => sum + ticks * recounted.dt, 0);
    expect(Math.abs(seconds - 102 * 0.033)).toBeLessThanOrEqual(recounted.dt * 0.5001);
  }
  expect(retimed(recounted, 0.033)).toEqual(first);
});

test('a bare number is in the unit that it was typed over', () => {
  expect(['700 mm', '1.2 m', '−50 mm'].map((shown) => readQuantity('60', LENGTH, shown))).toEqual([0.06, 60, 0.06]);
  expect(readQuantity('1.5 m', LENGTH, '700 mm')).toBe(1.5);
});

test.each([
  [0, 0],
  [30, 0],
  [30, 180],
  [20, 90],
])('the mover walks into a new doorway on a slope of %i° turned by %i°', (angle, turn) => {
  const doc = withDoorway(onSlope(angle, turn));
  expect([...runOf(doc).track.cells]).toContain(0xa9b40101);
});

test('each new doorway gets a land cell with no building, and a moved one follows the terrain', () => {
  for (const id of ['downhill', 'doorway-in']) {
    const doc = withDoorway(withDoorway(withDoorway(entry(id))));
    expect(worldWarnings(engine, doc)).toEqual(worldWarnings(engine, entry(id)));
  }
  const doc = withDoorway(onSlope(45));
  const [doorway] = piecesOf(doc.world);
  const [x, y, z] = doorway.position;
  expect(movedTo(doorway, sceneOf(doc), x + 1, y).position[2]).toBeCloseTo(z - 1, 3);
});

test('the start takes the cell that holds it when a doorway is removed, moved off it or moved over it', () => {
  const built = withDoorway(onSlope(0));
  const [doorway] = piecesOf(built.world);
  const [x, y, z] = doorway.position;
  const inside = withStart(sceneOf(built), [x, y, z + 0.005]);
  expect(inside.scenario.start.cell).toBe('0xA9B40101');

  const left = withPiece(sceneOf(inside), { ...doorway, position: [x, y + 6, z] });
  for (const doc of [left, withoutPiece(sceneOf(inside), 0)]) {
    expect(doc.scenario.start.cell).toMatch(/^0xA9B400/);
    expect(runOf(doc).failure).toBe('');
  }
  expect(withPiece(sceneOf(left), doorway).scenario.start).toEqual(inside.scenario.start);
});

test('JSON that is finished after other edits keeps them, and wins where both changed one value', () => {
  const over = entry('downhill');
  const text = engine.scenarioText(withScenario(over, { dt: 0.05, inputs: [{ ticks: 30, move: [4, 0] }] }));
  const since = {
    ...withScenario(withDoorway(over), { dt: 0.1, inputs: [{ ticks: 60, move: [0, 2] }] }),
    a: over.b,
    b: over.a,
  };

  const doc = docOfDraft(engine, since, { text, over });
  expect(doc.scenario).toMatchObject({ dt: 0.05, inputs: [{ ticks: 30, move: [0, 2] }] });
  expect([doc.a, doc.b]).toEqual([over.b, over.a]);
  expect(piecesOf(doc.world)).toHaveLength(1);
});

test('moving a waypoint keeps its speed and jump, a wait after it, and the next waypoint', () => {
  const moved = withWaypoint(scenario, 0, [10, 12, 0], COARSE);

  expect(moved.inputs).toEqual([{ ticks: 5, move: [0, 4], jump: 3 }, { ticks: 5 }, { ticks: 20, move: [2, 0] }]);
  expect(routeOf(moved).at(-1)).toEqual(routeOf(scenario).at(-1));
});

test('a keyed waypoint goes where it is dragged by turning the start, and the next one stays', () => {
  const inputs = [
    { ticks: 20, keys: ['forward', 'strafe_left'] },
    { ticks: 5, keys: ['turn_left'] },
    { ticks: 20, keys: ['walk', 'forward'] },
  ];
  const doc = withScenario(entry('laden'), { inputs });
  const before = stretchesOf({ engine, doc });
  expect(before.map(({ steers }) => steers)).toEqual([true, false, true]);

  const moved = withKeyedWaypoint({ engine, doc }, 0, [79, 104, 94], COARSE);

  const ends = stretchesOf({ engine, doc: moved }).map(endOf);
  const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  expect(gap(ends[0], [79, 104])).toBeLessThan(0.16);
  expect(gap(ends[2], endOf(before[2]))).toBeLessThan(0.16);
  expect(moved.scenario.inputs.map(({ keys }) => keys)).toEqual(inputs.map(({ keys }) => keys));
  expect(moved.scenario.inputs[0].heading).toBeUndefined();
});

test('a keyed scenario stays keyed when its last key goes', () => {
  const keyed = { ...scenario, inputs: [{ ticks: 5, keys: ['forward'] }] };
  expect(isKeyed(withoutInput(keyed, 0))).toBe(true);
  expect(isKeyed(withInput(keyed, 0, withKey(keyed.inputs[0], 'forward', false)))).toBe(true);
  expect(isKeyed(withoutInput(scenario, 0))).toBe(false);
});

test('moves become keys that last as long and go the same ways', () => {
  expect(drivenByKeys(scenario)).toMatchObject({
    start: { heading: 90 },
    inputs: [
      { ticks: 1, keys: ['forward', 'jump'] },
      { ticks: 9, keys: ['forward'] },
      { ticks: 5, keys: [] },
      { ticks: 10, keys: ['forward'], heading: 0 },
    ],
  });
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

test('an edit keeps the keys of a scenario that the page does not know, and the core is given them', () => {
  const plain = entry('downhill');
  const inputs = plain.scenario.inputs.map((input) => ({ ...input, novel: 1 }));
  const doc = withScenario(plain, { novel: 2, start: { ...plain.scenario.start, novel: 3 }, inputs });

  const moved = withStart(sceneOf(doc), [20, 20, 30]);
  const edited = retimed(withWaypoint(moved.scenario, 0, [30, 30, 0], COARSE), 0.05);

  expect(edited).toMatchObject({ novel: 2, start: { novel: 3 }, inputs: [{ novel: 1 }] });
  expect(() => engine.scenarioText(withScenario(plain, { novel: 2 }))).toThrow(/novel/);
});
