// What core/formats/world_json.cpp reads.
import { about, coordinate, flag, hex, integer, list, number, object, ref, sphere, text, tuple } from './parts.mjs';

/** @typedef {import('./parts.mjs').Schema} Schema */

const size = number(0, 10_000);
const fourNumbers = tuple({ type: 'number' }, 4);
const bounds = about('A bounding sphere, [x, y, z, radius].', fourNumbers);
const shapeName = about('A key of `shapes`.', text);
const frame = { position: ref('point'), rotation: ref('rotation') };

/** @param {Schema} corner */
const cornerGrid = (corner) => tuple(tuple(corner, 9), 9);

export const shape = object({
  vertices: list(ref('point')),
  polygons: about('Convex, as vertex indices, counter-clockwise seen from the free side.', list(list(integer(0), 3))),
  tree: about('The collision tree. Without one, every polygon is tested, and nothing is solid.', ref('tree')),
  spheres: about('Used if the shape has no polygons or cylinders.', list(sphere(size))),
  cylinders: about(
    'Used if the shape has no polygons.',
    list(object({ base: ref('point'), radius: size, height: size }, ['base', 'radius', 'height'])),
  ),
});

const tree = {
  anyOf: [
    object({ plane: ref('plane'), bounds, front: ref('tree'), back: ref('tree') }, [
      'plane',
      'bounds',
      'front',
      'back',
    ]),
    object({ polygons: list(integer(0)), solid: flag, bounds }),
  ],
};

const buildingPortal = object(
  {
    cell: about('The cell behind the portal.', ref('id')),
    portal: about("Its index among that cell's portals.", integer(0, 0xffff)),
    visible: about('The cells that can be seen through it.', list(ref('id'))),
  },
  ['cell', 'portal'],
);

const cellPortal = object(
  {
    to: { anyOf: [ref('id'), { const: 'outside' }] },
    vertices: about("In the cell's frame, with the front facing into the cell.", list(ref('point'), 3)),
  },
  ['to', 'vertices'],
);

const cell = object(
  {
    id: about('From 0x0100 to 0xFFFD.', ref('id')),
    shape: shapeName,
    ...frame,
    hull: about('The planes that enclose the cell, in its frame, facing inward.', list(ref('plane'))),
    portals: list(cellPortal),
    visible: about('The stab list: the cells that can be seen from this one.', list(ref('id'))),
    seen_outside: about('The outdoors can be seen from this cell.', flag, false),
    objects: list(ref('object')),
  },
  ['id', 'hull'],
);

/**
 * @param {string[]} kinds
 * @param {Record<string, Schema>} sizes
 */
function pieceOf(kinds, sizes) {
  const position = about('The middle of its footprint.', ref('point'));
  const turn = about('Degrees anticlockwise, seen from above.', number(-360, 360), 0);
  return object({ kind: { enum: kinds }, position, turn, ...sizes }, ['kind', 'position']);
}

const solidSize = number(0.05, 100);
const doorwaySize = number(2, 24);
const solidSizes = { length: solidSize, width: solidSize, height: solidSize };

const piece = {
  anyOf: [
    pieceOf(['ramp', 'wall', 'ledge'], solidSizes),
    pieceOf(['stairs'], { ...solidSizes, steps: integer(1, 64) }),
    pieceOf(['pillar'], { width: solidSize, height: solidSize }),
    pieceOf(['doorway'], {
      length: doorwaySize,
      width: doorwaySize,
      height: doorwaySize,
      door: about('The width of the opening.', number(0.5, 23)),
      cell: about('The vestibule. The room takes the next id.', ref('id')),
    }),
  ],
};

const landblock = object(
  {
    id: about("0xXXYY: the landblock's X and Y on the map.", ref('id')),
    heights: about('One height, or [ix][iy] for the corner at (24·ix, 24·iy). A dungeon block has none.', {
      anyOf: [coordinate, cornerGrid(coordinate)],
    }),
    water: about('Which corners are water, as [ix][iy].', cornerGrid(flag)),
    objects: list(ref('object')),
    buildings: list(object({ shape: shapeName, ...frame, portals: list(buildingPortal) }, ['shape'])),
    cells: list(cell),
    pieces: about('Solids and doorways that Footfall builds from a few numbers.', list(piece)),
  },
  ['id'],
);

export const world = object(
  {
    $schema: text,
    format: { const: 'footfall.world/1' },
    shapes: { type: 'object', additionalProperties: shape },
    landblocks: list(landblock),
  },
  ['format', 'landblocks'],
);

export const worldDefinitions = {
  id: hex(4),
  point: about('[x, y, z] in metres, Z up.', tuple(coordinate, 3)),
  plane: about('[nx, ny, nz, d], from which a point is n·p + d away.', fourNumbers),
  rotation: about('A unit quaternion, [w, x, y, z].', tuple(number(-1.001, 1.001), 4), [1, 0, 0, 0]),
  object: object({ shape: shapeName, ...frame, scale: { ...number(0.01, 100), default: 1 } }, ['shape']),
  tree,
};
