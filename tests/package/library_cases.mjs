// The installed package's JavaScript API.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../.tools/lib/paths.mjs';
import { exactRows } from '../support/exact_rows.mjs';
import { fixture, golden, output } from './support.mjs';

const downhill = readFileSync(fixture('scenarios/slope-30-down.scenario.json'), 'utf8');
const slope = readFileSync(fixture('worlds/slope-30.world.json'), 'utf8');

const text = (path) => readFileSync(fixture(path), 'utf8');
const exact = (rows) => exactRows(rows.map((row) => JSON.stringify(row)).join('\n'));

/** Each scenario of these folders, with its world inside it, and its golden. */
function goldensIn(...folders) {
  return folders.flatMap((folder) => {
    const files = readdirSync(fixture(folder)).filter((name) => name.endsWith('.scenario.json'));
    assert.notEqual(files.length, 0);
    return files.map((file) => {
      const scenario = JSON.parse(text(`${folder}/${file}`));
      if (typeof scenario.world === 'string') {
        scenario.world = JSON.parse(text(`${folder}/${scenario.world}`));
      }
      return { file, scenario, expected: exactRows(text(`${folder}/${file.replace('scenario.json', 'trace.jsonl')}`)) };
    });
  });
}

const eachTick = (inputs = []) =>
  inputs.flatMap((input) => {
    const held = { ...input, jump: undefined, heading: undefined };
    return Array.from({ length: input.ticks }, (_, tick) => (tick === 0 ? input : held));
  });

export function libraryTests(user) {
  describe('the library', () => {
    let engine;
    let world;
    before(async () => {
      engine = await (await import(pathToFileURL(user.resolve('footfall')))).loadEngine();
      world = engine.loadWorld(slope);
    });

    test('takes text, objects and bytes', () => {
      const expected = golden('scenarios/slope-30-down');

      assert.deepEqual(engine.run(downhill, { world }), expected);
      assert.deepEqual(engine.run({ ...JSON.parse(downhill), world: JSON.parse(slope) }), expected);
      assert.deepEqual(engine.run(Buffer.from(`\uFEFF${downhill}`, 'utf16le'), { world }), expected);
    });

    test("runs under other rules than the scenario's", () => {
      const rows = engine.run(downhill, { world, rules: 'ace,away_from_plane=project' });

      assert.deepEqual(rows, golden('scenarios/project-slope-30-down'));
    });

    test('ticks a mover that outlives its world', () => {
      const own = engine.loadWorld(slope);
      const mover = engine.start(downhill, { world: own });
      own.dispose();

      const rows = [mover.row, ...Array.from({ length: 60 }, () => mover.tick({ move: [-4, 0] }))];

      assert.deepEqual(rows, golden('scenarios/slope-30-down'));
      assert.equal(mover.tick({ jump: 5 }).contact, false);
      assert.throws(() => engine.run(downhill, { world: own }), { name: 'InputError', place: 'world' });
      mover.dispose();
    });

    test('names the file and the place of bad input, and carries on', () => {
      const mover = engine.start(downhill, { world });

      assert.throws(() => engine.loadWorld('{', 'mine.json'), { name: 'InputError', file: 'mine.json' });
      assert.throws(() => engine.run(downhill), { place: 'world', message: /loadWorld/ });
      assert.throws(() => engine.run({ ...JSON.parse(downhill), dt: 9 }, { world }), { place: 'dt' });
      assert.throws(() => engine.run(downhill, { world, rules: 'quake' }), /quake/);
      assert.throws(() => mover.tick({ move: [0, Number.NaN] }), { place: 'move[1]' });
      assert.equal(mover.tick().tick, 1);
    });

    test('refuses controls and options that are misspelt or of the wrong type, and plays no tick', () => {
      const mover = engine.start(downhill, { world });
      const loop = {};
      loop.self = loop;
      const refusals = [
        ['mvoe', () => mover.tick({ mvoe: [4, 0] })],
        ['controls', () => mover.tick(null)],
        ['controls', () => mover.tick([4, 0])],
        ['move', () => mover.tick({ move: null })],
        ['move', () => mover.tick({ move: [4, 0, 5] })],
        ['move[0]', () => mover.tick({ move: ['4', 0] })],
        ['jump', () => mover.tick({ jump: true })],
        ['options', () => engine.run(downhill, null)],
        ['rules', () => engine.run(downhill, { world, rules: null })],
        ['rule', () => engine.start(downhill, { world, rule: 'ace' })],
        ['world', () => engine.start(downhill, { world: slope })],
        ['name', () => engine.loadWorld(slope, null)],
        ['', () => engine.loadWorld(loop)],
      ];

      for (const [place, call] of refusals) {
        assert.throws(call, { name: 'InputError', place });
      }
      assert.equal(mover.tick({ ticks: 60, move: new Float32Array([4, 0]) }).tick, 1);
    });

    test('disposes of a mover once, and then refuses to use it', () => {
      const mover = engine.start(downhill, { world });
      mover.dispose();
      mover.dispose();

      assert.throws(() => mover.tick(), { name: 'InputError', place: 'mover' });
      assert.throws(() => mover.row, { name: 'InputError', place: 'mover' });
    });

    test("ticks give a trace's numbers to the last digit, while the module's memory grows", () => {
      const scenario = JSON.parse(readFileSync(fixture('scenarios/cottage-tour.scenario.json'), 'utf8'));
      scenario.world = JSON.parse(readFileSync(fixture('worlds/cottage.world.json'), 'utf8'));
      scenario.inputs.push({ ticks: 1, move: [1e-6, 3], jump: 6 }, { ticks: 60 });
      const mover = engine.start(scenario);
      const first = mover.row;
      engine.loadWorld(slope + ' '.repeat(40e6)).dispose();

      const rest = scenario.inputs.flatMap((input) => Array.from({ length: input.ticks }, () => mover.tick(input)));

      assert.deepEqual([first, ...rest], engine.run(scenario));
    });

    test('runs and ticks every golden with keys, a frame clock, a replay, bodies or a camera', () => {
      for (const { file, scenario, expected } of goldensIn('controls', 'client', 'bodies', 'bodies/camera')) {
        const mover = engine.start(scenario);
        const rows = [mover.row, ...eachTick(scenario.inputs).map((controls) => mover.tick(controls))];
        mover.dispose();

        assert.deepEqual(rows, engine.run(scenario), file);
        assert.deepEqual(exact(rows), expected, file);
      }
    });

    test('gives those goldens when latecomers, steering, events and the camera come by calls, on copies', () => {
      for (const { file, scenario, expected } of goldensIn('bodies', 'bodies/camera')) {
        const { bodies = [], events = [], camera = null, ...alone } = scenario;
        const still = bodies.map(({ inputs, ...body }) => body);
        const walks = bodies.map(({ inputs }) => eachTick(inputs));
        const early = Math.max(still.findLastIndex(({ enters }) => !enters) + 1, 1);
        let mover = engine.start({ ...alone, bodies: still.slice(0, early) });
        for (const body of still.slice(early)) {
          mover.addBody(body);
        }
        mover.setCamera(camera);
        const rows = [mover.row];
        for (const controls of eachTick(scenario.inputs)) {
          for (const [index, { name, enters = 0 }] of bodies.entries()) {
            const { move, jump } = walks[index][rows.length - enters - 1] ?? {};
            if (move || jump) {
              mover.steer(name, { move, jump });
            }
          }
          for (const event of events.filter(({ tick }) => tick === rows.length)) {
            mover.addEvent({ ...event, tick: undefined });
          }
          if (rows.length % 7 === 0) {
            const original = mover;
            mover = original.copy();
            original.dispose();
          }
          rows.push(mover.tick(controls));
        }
        mover.dispose();

        assert.deepEqual(exact(rows), expected, file);
      }
    });

    test('refuses a bad body, event, walk or camera, and is a lone mover again without its camera', () => {
      const mover = engine.start(downhill, { world });
      const { start } = JSON.parse(downhill);
      const refusals = [
        [/^body: knid: unknown key/, () => mover.addBody({ name: 'a', start, knid: 'item' })],
        [/^body.name: .* reserved/, () => mover.addBody({ name: 'mover', start })],
        [/^body: /, () => mover.addBody()],
        [/^event.body: no body has the name "a"/, () => mover.addEvent({ body: 'a', remove: true })],
        [/^name: no body has the name "a"/, () => mover.steer('a', {})],
        [/^name: `tick` steers/, () => mover.steer('mover', {})],
        [/^keys: /, () => mover.steer('a', { keys: [] })],
        [/^camera.offset\[1\]: /, () => mover.setCamera({ offset: [0, 101, 0] })],
      ];

      for (const [message, call] of refusals) {
        assert.throws(call, { name: 'InputError', message });
      }
      mover.setCamera({ offset: new Float32Array([0, -2.5, 0.75]) });
      assert.equal(mover.row.eye.pos.length, 3);
      mover.setCamera(null);
      assert.deepEqual(mover.tick({ move: [-4, 0] }), golden('scenarios/slope-30-down')[1]);
    });

    test("gives a character's run speed and jump height", () => {
      const { runSpeed, jumpHeight, jumpCost, canJump } = engine.abilities({ run: 300, jump: 300, burden: 1.4 });

      assert.deepEqual([runSpeed.toFixed(2), jumpHeight.toFixed(2), jumpCost, canJump], ['7.96', '2.53', 18, true]);
      assert.equal(engine.abilities({ run: 900 }, { rules: 'ace' }).runSpeed, 18);
      assert.equal(engine.abilities({}, { extent: 0 }).jumpHeight, 0.35);
      assert.equal(engine.abilities({ burden: 2 }).canJump, false);
    });

    test('refuses bad keys, skills and combinations, and plays no tick', () => {
      const plain = engine.start(downhill, { world });
      const keyed = engine.start({ ...JSON.parse(downhill), character: {}, inputs: [] }, { world });
      const refusals = [
        ['keys', () => plain.tick({ keys: ['forward'] })],
        ['move', () => keyed.tick({ move: [4, 0] })],
        ['jump', () => keyed.tick({ jump: 5 })],
        ['keys', () => keyed.tick({ keys: 'forward' })],
        ['keys[1]', () => keyed.tick({ keys: ['forward', 'fly'] })],
        ['heading', () => keyed.tick({ heading: 400 })],
        ['heading', () => keyed.tick({ heading: Number.NaN })],
        ['hitch', () => keyed.tick({ hitch: 1 })],
        ['offset', () => keyed.tick({ offset: [0, 1, 0] })],
        ['run', () => engine.abilities({ run: -1 })],
        ['extent', () => engine.abilities({}, { extent: 2 })],
        ['rule', () => engine.abilities({}, { rule: 'ace' })],
      ];

      for (const [place, call] of refusals) {
        assert.throws(call, { name: 'InputError', place });
      }
      assert.equal(keyed.tick({ keys: ['jump'] }).tick, 1);
    });

    test("the example passes TypeScript's checks, and runs", () => {
      const { cwd, env } = user;
      copyFileSync(join(root, 'docs/examples/node/walk.mjs'), join(cwd, 'walk.mjs'));
      const types = ['--types', 'node', '--typeRoots', join(root, 'node_modules/@types')];
      const checks = ['--noEmit', '--strict', '--allowJs', '--checkJs', '--module', 'nodenext'];

      output(join(root, 'node_modules/.bin/tsc'), [...types, ...checks, 'walk.mjs'], { cwd });

      assert.equal(
        output('node', ['walk.mjs'], { cwd, env }),
        'retail: 8.00 m\nretail,away_from_plane=project: 6.00 m\n',
      );
    });
  });
}
