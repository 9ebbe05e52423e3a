import { expect, test } from 'vitest';
import { Drive } from '../../web/src/drive/drive.ts';
import { outsetOf } from '../../web/src/drive/outset.ts';
import { aimLineOf, withName, withoutBody, withShotAt } from '../../web/src/edit/bodies.ts';
import { actionsFor, eventFor, givenTo } from '../../web/src/edit/events.ts';
import { drivenByKeys } from '../../web/src/edit/keyed_route.ts';
import { withNewBody } from '../../web/src/edit/new_body.ts';
import { movedTo, piecesOf, turnedTo, withoutPiece, withPiece } from '../../web/src/edit/pieces.ts';
import { retimed, withNewInput, withWaypoint } from '../../web/src/edit/route.ts';
import { COARSE } from '../../web/src/edit/snapping.ts';
import { withStartOver } from '../../web/src/edit/start.ts';
import { editLimits } from '../../web/src/engine/editing.ts';
import { LiveMover } from '../../web/src/engine/live_mover.ts';
import { crowdAt } from '../../web/src/stage/crowd.ts';
import { engine, withScenario } from './support.ts';

const level = engine.onSlope(engine.galleryEntry('downhill').document, { angle: 0, turn: 0, speed: 4, ticks: 60 });
const STANDING = { move: [0, 0], jump: 0, keys: [] };

function sceneOf(doc) {
  const frame = Number(doc.scenario.start.cell);
  return { engine, doc, frame, scenery: engine.scenery(doc, frame) };
}

const adding = (...nouns) => nouns.reduce((doc, noun) => withNewBody(sceneOf(doc), noun, []), level);

function runOf(doc) {
  const comparison = engine.compare(doc, Infinity);
  comparison.dispose();
  return comparison;
}

const crowded = () =>
  withScenario(adding('creature', 'shot'), {
    events: [{ tick: 9, body: 'mover', look: 'creature' }],
    camera: { offset: [-3, 0, 1] },
  });

test('a new creature stops the mover, and a new shot hits it', () => {
  const { a, crowd } = runOf(adding('creature', 'shot'));

  expect(a.stalls.length).toBeGreaterThan(0);
  expect(crowd.a.hits).toMatchObject([{ body: 'shot', what: 'creature' }]);
});

test('a body is drawn on its way between ticks however fast it goes, unless it teleports', () => {
  const { cell, position } = level.scenario.start;
  const start = { cell, position: position.with(1, position[1] + 3) };
  const bodies = [{ name: 'runner', start, inputs: [{ ticks: 4, move: [40, 0] }] }];
  const events = [{ tick: 3, body: 'runner', teleport: start }];
  const { crowd } = runOf(withScenario(level, { dt: 0.1, bodies, events }));
  const east = (time) => crowdAt(crowd, time, 'a', '').bodies[1].origin[0] - position[0];

  expect([1, 1.5, 2, 2.5, 3].map((time) => Math.round(east(time)))).toEqual([4, 6, 8, 8, 4]);
});

test('a shot keeps its speed when it is aimed, and flies through the point aimed at', () => {
  const doc = adding('shot');
  const [x, y, z] = doc.scenario.bodies[0].start.position;
  const target = [x + 9, y + 12, z + 2];

  const aimed = withShotAt(sceneOf(doc), 0, target);

  const away = (point) => Math.hypot(...point.map((metres, axis) => metres - target[axis]));
  const { crowd } = runOf(aimed);
  const flown = Array.from({ length: 3000 }, (_, step) => crowdAt(crowd, step / 100, 'a', ''));
  expect(Math.hypot(...aimed.scenario.bodies[0].start.velocity)).toBeCloseTo(25, 2);
  expect(away(aimLineOf(sceneOf(aimed), 0).at(-1))).toBeLessThan(0.002);
  expect(Math.min(...flown.map(({ bodies }) => away(bodies[1].origin)))).toBeLessThan(0.01);
});

test('a door comes with a doorway, goes where that goes, and stays behind when it is removed', () => {
  const doc = adding('door');
  const scene = sceneOf(doc);
  const [doorway] = piecesOf(doc.world);
  const [x, y] = doorway.position;

  const moved = withPiece(scene, { ...turnedTo(movedTo(doorway, scene, x, y + 1), scene, 90), door: 3 });
  const bare = withoutPiece(scene, 0);

  const [{ start, shape }] = moved.scenario.bodies;
  expect(start.position[0]).toBeCloseTo(x, 3);
  expect(start.position[1]).toBeCloseTo(y + 1 - doorway.length / 2 + 0.01, 3);
  expect(Math.max(...shape.vertices.map(([across]) => across))).toBe(1.5);
  expect(bare.scenario.bodies[0].start.position).toEqual(doc.scenario.bodies[0].start.position);
  for (const changed of [moved, bare]) {
    expect(runOf(changed).crowd.a.poseAt('door', 0)).toBeDefined();
  }
});

test('edits of the route, the start and the kind of input keep the bodies, the events and the camera', () => {
  const doc = crowded();
  const { scenario } = doc;
  const { bodies, events, camera } = scenario;
  const [x, y] = scenario.start.position;

  for (const changed of [
    withWaypoint(scenario, 0, [x, y + 3, 0], COARSE),
    withNewInput(scenario, 4),
    withStartOver(sceneOf(doc), x, y + 1).scenario,
    drivenByKeys(scenario),
    outsetOf(scenario, undefined),
    engine.openScenario({ name: '', text: engine.scenarioText(doc) }).scenario,
  ]) {
    expect(changed).toMatchObject({ bodies, events, camera });
  }
});

test('a new tick length keeps the times of bodies and events, and does not undo an edit between two changes', () => {
  const { scenario } = crowded();
  const halved = retimed(scenario, scenario.dt / 2);
  const edited = { ...halved, events: [{ ...halved.events[0], tick: 40 }] };

  expect(halved.events[0].tick).toBe(18);
  expect(halved.bodies[0].inputs[0].ticks).toBe(2 * scenario.bodies[0].inputs[0].ticks);
  expect(retimed(edited, scenario.dt).events[0].tick).toBe(20);
});

test('whatever names a body follows its new name, and lets go of it when it is removed', () => {
  const scene = sceneOf(crowded());

  const renamed = withName(scene, 0, 'drudge').scenario;
  const removed = withoutBody(scene, 0);

  expect([renamed.bodies[1].target, renamed.events[0].look]).toEqual(['drudge', 'drudge']);
  expect([removed.scenario.bodies[0].target, removed.scenario.events]).toEqual([undefined, undefined]);
  expect(runOf(removed).crowd.roles.map(({ name }) => name)).toEqual(['mover', 'shot']);
});

test('the core takes every event that the editor offers, whoever it is then given to', () => {
  const scene = sceneOf(adding('creature', 'shot', 'door'));
  const names = ['mover', 'creature', 'shot', 'door'];
  const offered = names.flatMap((name) =>
    actionsFor(scene.doc.scenario, name).map((action) => eventFor(scene, 5, name, action)),
  );
  const events = offered.flatMap((event) => names.map((name) => givenTo(scene, event, name)));

  expect(offered).toHaveLength(13);
  expect(runOf(withScenario(scene.doc, { events })).lastTick).toBe(60);
});

test('the second side’s body is shown only where it differs', () => {
  const doc = { ...adding('shot'), a: { rules: 'retail' }, b: { rules: 'retail,gravity=-5' } };
  const { crowd } = runOf(doc);
  const shotsAt = (tick) => crowdAt(crowd, tick, 'a', 'mover').bodies.filter(({ role }) => role.name === 'shot');

  expect(shotsAt(0).map(({ side }) => side)).toEqual(['a']);
  expect(shotsAt(10).map(({ side }) => side)).toEqual(['a', 'b']);
});

test('a drive goes on while a body moves or an event is to come, and ends where its scenario does', () => {
  const doc = withScenario(adding('creature'), {
    inputs: [],
    events: [{ tick: 90, body: 'creature', ethereal: true }],
  });
  const drive = new Drive(doc, [], ({ rules }) => new LiveMover(engine, doc, rules));
  const added = { tick: 1, body: 'mover', look: 'creature' };

  drive.addEvent(added);
  for (let tick = 0; tick < 300; tick++) {
    drive.tick(STANDING);
  }

  const { crowd } = runOf(withScenario(doc, { inputs: drive.inputs(), events: [...doc.scenario.events, added] }));
  expect(drive.ticks).toBeGreaterThan(90);
  expect(drive.ticks).toBeLessThan(125);
  expect(drive.films.a.poseAt('creature', drive.ticks)).toEqual(crowd.a.poseAt('creature', drive.ticks));
  drive.free();
});

test('a camera stays where it stood when a drive turns its mover', () => {
  const doc = crowded();
  const keyed = { ...doc, scenario: outsetOf(doc.scenario, editLimits(engine).usualCharacter) };

  const [before, after] = [doc, keyed].map((one) => runOf(one).crowd.a.eyeAt(0));

  expect(keyed.scenario.camera.offset).toEqual([0, -3, 1]);
  expect(after).toEqual(before.map((metres) => expect.closeTo(metres, 3)));
});
