// What core/formats/body_json.cpp reads.
import { about, flag, hex, integer, list, number, object, oneKeyOf, ref, sphere, text, tuple } from './parts.mjs';
import { shape } from './world.mjs';

/** @typedef {import('./parts.mjs').Schema} Schema */

const speed = number(-1000, 1000);
const name = { ...text, minLength: 1 };

const WALKERS = ['player', 'creature'];
const MISSILES = ['arrow', 'spell'];
const MOVING = [...WALKERS, 'item', ...MISSILES];
const KINDS = [...MOVING, 'fixture'];

export const spot = {
  cell: about('0xXXYYCCCC: landblock X, landblock Y, cell.', hex(8)),
  position: about("In the frame of the cell's landblock, indoors too.", ref('point')),
};

/** @param {Schema} given */
export function orPasted(given) {
  const pasted = about('A /loc or @teleloc line, or map coordinates such as "42.1N, 33.6E".', name);
  return { anyOf: [given, pasted] };
}

export const motion = {
  rotation: about('[w, x, y, z], for a body that takes no keys, move or jump.', tuple(number(-1.001, 1.001), 4)),
  velocity: about("Along the landblock's axes, in m/s.", tuple(speed, 3), [0, 0, 0]),
};

export const walk = {
  ticks: integer(0, 10_000_000),
  move: about("The wanted ground velocity along the landblock's X and Y, in m/s.", tuple(speed, 2), [0, 0]),
  jump: about('A launch speed for the first tick, if the body is on walkable ground.', speed, 0),
};

/**
 * The keys that the mover shares with the other bodies, each group with the kinds that it is for.
 * @type {[string[], Record<string, Schema>][]}
 */
const KEYS_BY_KIND = [
  [
    MOVING,
    {
      spheres: about("The foot, then any head, in the body's frame.", list(sphere(number(0.05, 10)), 1, 2)),
      step_up: about('The highest step that it climbs, in metres.', number(0, 10), 0.6),
      step_down: about('The deepest step that it follows down, in metres.', number(0, 10), 1.5),
      edge_slide: about('It refuses to walk off an edge.', flag, true),
      friction: about("In place of the rules' constant.", number(0, 1)),
      elasticity: about("In place of the rules' constant.", number(0, 0.1)),
      inelastic: about('A collision stops it dead. It is true for a missile unless given.', flag),
    },
  ],
  [
    KINDS,
    {
      scale: about('It multiplies the spheres, the shape, the step heights and the walk.', number(0.01, 100), 1),
      ethereal: about('It blocks no one, and only the world blocks it.', flag, false),
    },
  ],
  [
    [...WALKERS, 'item', 'fixture'],
    {
      shape: about("What others meet, in place of its spheres: a key of the world's `shapes`, or a shape.", {
        anyOf: [name, shape],
      }),
      ignore_collisions: about('A missile does not count it as hit. Ethereal too, it meets nothing.', flag, false),
    },
  ],
  [['player'], { pk: about('Which other players it blocks.', { enum: ['no', 'pk', 'lite', 'impenetrable'] }, 'no') }],
  [['item', ...MISSILES], { gravity: about('It falls. It is true unless given, but for a spell.', flag) }],
  [
    MISSILES,
    {
      align_path: about('It turns to face along its path.', flag, true),
      target: about('The name of the one player or creature that it can hit.', name),
    },
  ],
];

/**
 * @param {string[]} kinds Those that it may be.
 * @param {string} usual Its kind if it names none.
 * @param {Record<string, Schema>} own Its keys besides the shared ones.
 * @param {string[]} [required]
 * @returns {Schema}
 */
function bodyOf(kinds, usual, own, required) {
  const shared = Object.assign({}, ...KEYS_BY_KIND.map(([, keys]) => keys));
  // A key may be there only beside a kind that it is for, which must be named unless it is the usual one.
  const dependencies = KEYS_BY_KIND.flatMap(([takers, keys]) => {
    const need = { properties: { kind: { enum: takers } }, ...(!takers.includes(usual) && { required: ['kind'] }) };
    return kinds.every((kind) => takers.includes(kind)) ? [] : Object.keys(keys).map((key) => [key, need]);
  });
  const kind = about('Players and creatures walk, and a fixture never moves. The rest fly.', { enum: kinds }, usual);
  return { ...object({ kind, ...shared, ...own }, required), dependencies: Object.fromEntries(dependencies) };
}

export const mover = bodyOf(MOVING, 'player', {
  free_heading: about('A refused step keeps its turn, as a human character does in the game.', flag, false),
  sledding: about('It slides as a sled. It makes the scenario a replay.', flag, false),
});

const body = {
  ...bodyOf(
    KINDS,
    'creature',
    {
      name: about('No other body may have it.', { ...name, not: { enum: ['mover', 'environment'] } }),
      start: orPasted(object({ ...spot, ...motion }, ['cell', 'position'])),
      enters: about('The tick at whose end it enters the world.', integer(0), 0),
      inputs: about('Played from the tick after it enters. Then it stands.', list(object(walk, ['ticks']))),
    },
    ['name', 'start'],
  ),
  anyOf: [{ properties: { kind: { enum: MOVING } } }, { properties: { shape: true }, required: ['shape'] }],
};

const actions = {
  ethereal: about('True opens a door, and false shuts it. It is for fixtures, players and creatures.', flag),
  teleport: about('Where a player or a creature is put.', orPasted(object(spot, ['cell', 'position']))),
  remove: about('It leaves the world for good. The mover cannot.', { const: true }),
  look: about('The player or creature to which it asks for a line of sight.', name),
};

const event = {
  ...object({ tick: integer(1), body: about('The name of a body, or "mover".', name), ...actions }, ['tick', 'body']),
  oneOf: oneKeyOf(Object.keys(actions)),
};

const reach = tuple(number(-100, 100), 3);

export const crowd = {
  bodies: about('Creatures, doors, items and missiles. The rules must have an fps of 0.', list(body, undefined, 1000)),
  events: about('Each happens at the start of its tick, in this order.', list(event, undefined, 100_000)),
  camera: about(
    "The game's camera. Each row then has an `eye`.",
    object(
      {
        offset: about("From the pivot to where the eye wants to be, in the mover's frame.", reach),
        pivot: about("In the mover's frame.", reach, [0, 0, 1.5]),
      },
      ['offset'],
    ),
  ),
};
