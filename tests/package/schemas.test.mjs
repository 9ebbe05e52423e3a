import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import Ajv from 'ajv';
import { root } from '../../.tools/lib/paths.mjs';
import { schemaDocuments } from '../../.tools/schema/documents.mjs';
import { attempt, fixture, nativeCommand, output, scratchFolder } from './support.mjs';

const shipped = (name) => readFileSync(join(root, 'docs/schemas', name), 'utf8');
const validator = (kind) => new Ajv({ strict: true }).compile(JSON.parse(shipped(`${kind}.schema.json`)));
const validators = { world: validator('world'), scenario: validator('scenario') };
const scratch = scratchFolder();

test('the schemas are current', () => {
  const table = JSON.parse(output(nativeCommand, ['rules', '--json']));
  for (const [name, text] of Object.entries(schemaDocuments(table))) {
    assert.ok(shipped(name) === text, `${name} is out of date: run \`npm run schemas\``);
  }
});

for (const [kind, validate] of Object.entries(validators)) {
  test(`every ${kind} among the fixtures is valid`, () => {
    const files = readdirSync(fixture(''), { recursive: true }).filter((name) => name.endsWith(`.${kind}.json`));
    assert.notEqual(files.length, 0);
    for (const file of files) {
      assert.ok(
        validate(JSON.parse(readFileSync(fixture(file), 'utf8'))),
        `${file}: ${JSON.stringify(validate.errors)}`,
      );
    }
  });
}

const block = (more) => ({
  world: { format: 'footfall.world/1', landblocks: [{ id: '0xA9B4', heights: 0, ...more }] },
});
const piece = (more) => block({ pieces: [{ position: [60, 60, 0], ...more }] });
const footOf = (radius) => ({ mover: { spheres: [{ center: [0, 0, radius], radius }] } });
const PLAIN = { format: 'footfall.scenario/1', start: { cell: '0xA9B40001', position: [12, 12, 0.005] }, ...block() };
const start = (more) => ({ start: { ...PLAIN.start, ...more } });
const input = (more) => ({ inputs: [{ ticks: 1, ...more }] });
const SPOT = { cell: '0xA9B40001', position: [18, 12, 0.005] };
const POST = { cylinders: [{ base: [0, 0, 0], radius: 0.5, height: 2 }] };
const body = (more) => ({ bodies: [{ name: 'other', start: SPOT, ...more }] });
const event = (more) => ({ ...body(), events: [{ tick: 1, body: 'other', ...more }] });
const latecomers = (length) => ({
  bodies: Array.from({ length }, (_, index) => ({ name: `${index}`, start: SPOT, enters: 1 })),
});

// The schemas repeat the reader's keys and limits, so each limit is tried from both sides against both.
const GOOD_AND_BAD = [
  [{ $schema: 'scenario.schema.json' }, { nmae: 'typo' }],
  [{ dt: 0.001 }, { dt: 0.0009 }],
  [{ dt: 2 }, { dt: 2.1 }],
  [{ rules: 'legacy' }, { rules: 'quake' }],
  [{ rules: 'ace,push_out=tilted,gravity=-9' }, { rules: 'ace,push_out=level' }],
  [{ rules: { base: 'ace', cell_pick: 'sticky' } }, { rules: { cell_pick: 'centre' } }],
  [{ rules: { gravity: -50 } }, { rules: { gravity: -51 } }],
  [footOf(0.05), footOf(0.04)],
  [footOf(10), footOf(11)],
  [{ mover: {} }, { mover: { spheres: [] } }],
  [{ mover: { step_up: 10, step_down: 0 } }, { mover: { step_down: 10.5 } }],
  [{ inputs: [{ ticks: 1, move: [1000, 0] }] }, { inputs: [{ ticks: 1, move: [1001, 0] }] }],
  [{ inputs: [{ ticks: 0 }] }, { inputs: [{ ticks: 10_000_001 }] }],
  [{ character: { run: 100_000, jump: 0, exhausted: true } }, { character: { run: 100_001 } }],
  [{ character: { burden: 10 } }, { character: { jump: 1.5 } }],
  [{ character: { burden: 0 } }, { character: { burden: 10.5 } }],
  [{ mover: { scale: 2, free_heading: true } }, { mover: { scale: 0 } }],
  [{ mover: { sledding: true } }, { mover: { sledding: 1 } }],
  [{ rules: { base: 'client', fps: 1000 } }, { rules: { fps: 1001 } }],
  [start({ heading: -360 }), start({ heading: 361 })],
  [start({ velocity: [0, 0, 1000] }), start({ velocity: [0, 0, 1001] })],
  [start({ rotation: [0.8, 0, 0, -0.6] }), start({ rotation: [2, 0, 0, 0] })],
  [start({ state: { plane: [0, 0, 1, 0], walkable: true, water: true, stalls: 2 } }), start({ state: { stalls: 3 } })],
  [start({ state: { sliding_normal: [1, 0, 0] } }), start({ state: { sliding_normal: [2, 0, 0] } })],
  [input({ keys: ['forward', 'walk', 'jump'], hitch: true }), input({ keys: ['fly'] })],
  [input({ keys: [] }), input({ keys: ['walk', 'walk'] })],
  [input({ heading: 360 }), input({ heading: -361 })],
  [input({ dt: 2 }), input({ dt: 2.1 })],
  [input({ offset: [0, 1000, 0] }), input({ offset: [0, 1001, 0] })],
  [{ mover: { pk: 'lite', ethereal: true, ignore_collisions: true } }, { mover: { pk: 'yes' } }],
  [{ mover: { kind: 'item', gravity: false } }, { mover: { gravity: false } }],
  [{ mover: { kind: 'creature', shape: POST } }, { mover: { kind: 'fixture', shape: POST } }],
  [{ mover: { friction: 1, elasticity: 0 } }, { mover: { friction: 1.1 } }],
  [body({ elasticity: 0.1, inelastic: true }), body({ elasticity: 0.11 })],
  [body({ kind: 'player', pk: 'impenetrable' }), body({ pk: 'pk' })],
  [body({ kind: 'fixture', shape: POST }), body({ kind: 'fixture' })],
  [body({ kind: 'fixture', shape: POST, scale: 2 }), body({ kind: 'fixture', shape: POST, step_up: 1 })],
  [body({ kind: 'arrow', target: 'mover', align_path: false }), body({ kind: 'item', target: 'mover' })],
  [body({ kind: 'spell', gravity: true }), body({ kind: 'spell', shape: POST })],
  [body({ name: 'Mover' }), body({ name: 'mover' })],
  [body({ enters: 2 ** 40 }), body({ enters: -1 })],
  [body({ start: { ...SPOT, velocity: [1000, 0, 0] } }), body({ start: { ...SPOT, heading: 90 } })],
  [body({ inputs: [{ ticks: 1, move: [1, 0], jump: 3 }] }), body({ inputs: [{ ticks: 1, keys: [] }] })],
  [latecomers(1000), latecomers(1001)],
  [event({ ethereal: false }), event({ ethereal: false, remove: true })],
  [event({ remove: true }), event({ remove: false })],
  [event({ teleport: SPOT }), event({})],
  [event({ look: 'mover' }), event({ look: 'mover', tick: 0 })],
  [{ camera: { offset: [0, -100, 0] } }, { camera: { offset: [0, -101, 0] } }],
  [{ camera: { offset: [0, 0, 0], pivot: [0, 0, 100] } }, { camera: { pivot: [0, 0, 1] } }],
  [block({ heights: -10_000 }), block({ heights: -10_001 })],
  [block({ cells: [{ id: '0x0100', hull: [[0, 0, 1, 0]] }] }), block({ cells: [{ id: '0x0100' }] })],
  [piece({ kind: 'stairs', steps: 64 }), piece({ kind: 'stairs', steps: 65 })],
  [piece({ kind: 'ramp', length: 0.05, turn: -360 }), piece({ kind: 'ramp', steps: 2 })],
  [piece({ kind: 'wall', height: 100 }), piece({ kind: 'wall', height: 101 })],
  [piece({ kind: 'pillar', width: 2 }), piece({ kind: 'pillar', length: 2 })],
  [piece({ kind: 'doorway', width: 24, door: 23, cell: '0x0170' }), piece({ kind: 'doorway', width: 25 })],
];

test('the schema and the command agree on what is valid', () => {
  const file = join(scratch, 'case.scenario.json');
  for (const [good, bad] of GOOD_AND_BAD) {
    for (const change of [good, bad]) {
      const scenario = { ...PLAIN, ...change };
      writeFileSync(file, JSON.stringify(scenario));
      const { status, stderr } = attempt(nativeCommand, ['run', file]);

      assert.equal(status, change === good ? 0 : 2, `the command, on ${JSON.stringify(change)}: ${stderr}`);
      assert.equal(validators.scenario(scenario), change === good, `the schema, on ${JSON.stringify(change)}`);
    }
  }
});
