// What core/formats/scenario_json.cpp reads.
import { crowd, motion, mover, orPasted, spot, walk } from './bodies.mjs';
import { about, flag, hex, integer, list, number, object, oneKeyOf, ref, text, tuple } from './parts.mjs';

/**
 * What `footfall rules --json` prints.
 * @typedef {object} RuleTable
 * @property {{ name: string, summary: string }[]} presets
 * @property {{ name: string, summary: string, values: { name: string, meaning: string }[] }[]} switches
 * @property {{ name: string, summary: string, default: number, least: number, most: number }[]} constants
 */

const skill = integer(0, 100_000);

const character = object({
  run: about('The run skill, as buffed.', skill, 100),
  jump: about('The jump skill, as buffed.', skill, 100),
  burden: about("Load over capacity: 1 is the game's 100%.", number(0, 10), 0),
  exhausted: about('Its stamina is 0.', flag, false),
});

const heading = number(-360, 360);
const key = { enum: ['forward', 'backward', 'strafe_right', 'strafe_left', 'turn_right', 'turn_left', 'walk', 'jump'] };

const state = object({
  plane: about(
    'The surface that it touches: [nx, ny, nz, d], with a normal of length 1.',
    tuple(number(-100_000, 100_000), 4),
  ),
  walkable: about('That surface counts as walkable, whatever its slope.', flag, false),
  water: about('That surface is under water.', flag, false),
  sliding_normal: about('[x, y, 0]: the obstacle that it is sliding along.', tuple(number(-1.001, 1.001), 3)),
  stalls: about('On how many sub-steps in a row it has failed to move.', integer(0, 2), 0),
});

const tickLength = number(0.001, 2);

const start = object(
  {
    ...spot,
    heading: about('Degrees clockwise from north. It makes the scenario keyed.', heading, 0),
    ...motion,
    state: about('The mover is not placed, but begins exactly as given. It makes the scenario a replay.', state),
  },
  ['cell', 'position'],
);

const input = object(
  {
    ...walk,
    keys: about('The keys that are held. Of two opposed keys, the later counts.', { ...list(key), uniqueItems: true }),
    heading: about('Face this way at once, in degrees clockwise from north.', heading),
    hitch: about('The game draws no frame during it. It has no effect while fps is 0.', flag, false),
    dt: about('The length of each of its ticks, in seconds. It makes the scenario a replay.', tickLength),
    offset: about(
      "The walk in each tick, in metres in the mover's frame, where +Y is ahead. It makes the scenario a replay.",
      tuple(number(-1000, 1000), 3),
    ),
  },
  ['ticks'],
);

/**
 * `enumDescriptions` would be refused by strict validators, so the meanings go in the description.
 * @param {string} summary
 * @param {{ name: string, meaning: string }[]} values
 */
function choice(summary, values) {
  const lines = [summary, ...values.map(({ name, meaning }) => `${name}: ${meaning}`)];
  return about(lines.join('\n'), { enum: values.map(({ name }) => name) });
}

/** @param {RuleTable} table */
function rules({ presets, switches, constants }) {
  const preset = choice(
    'A preset.',
    presets.map(({ name, summary }) => ({ name, meaning: summary })),
  );
  const changes = Object.fromEntries([
    ...switches.map(({ name, summary, values }) => [name, choice(summary, values)]),
    ...constants.map((row) => [row.name, about(row.summary, number(row.least, row.most), row.default)]),
  ]);
  const item = [
    ...presets.map(({ name }) => name),
    ...switches.map(({ name, values }) => `${name}=(${values.map((value) => value.name).join('|')})`),
    ...constants.map(({ name }) => `${name}=[-+.0-9eE]+`),
  ].join('|');
  const line = about('A preset and changes, as on the command line.', { ...text, pattern: `^((${item})(, *|$))+$` });
  return { anyOf: [preset, object({ base: preset, ...changes }), line], default: 'retail' };
}

/** @param {RuleTable} table */
export function scenario(table) {
  const properties = {
    $schema: text,
    format: { const: 'footfall.scenario/1' },
    name: text,
    world: about('A path from this file to a world, or the world itself.', { anyOf: [text, ref('world')] }),
    place: about("In place of a world: landblocks of the game's data files, as 0xXXYY.", list(hex(4), 1)),
    rules: rules(table),
    mover,
    character: about('It makes the scenario keyed: its inputs then have keys, and no move or jump.', character),
    start: orPasted(start),
    dt: about('The length of a tick, in seconds.', tickLength, 0.033333335),
    inputs: about('Played in order.', list(input)),
    ...crowd,
  };
  return { ...object(properties, ['format', 'start']), oneOf: oneKeyOf(['world', 'place']) };
}
