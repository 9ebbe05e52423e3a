// The benchmark's scenarios, each with its world inside it. Those made here run under `retail`.
import { readFileSync } from 'node:fs';

const fixture = (path) => JSON.parse(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8'));
const hex = (value, digits = 4) => `0x${value.toString(16).toUpperCase().padStart(digits, '0')}`;
const range = (count) => Array.from({ length: count }, (_, index) => index);

function scenario(shapes, landblocks, start, legs) {
  return {
    format: 'footfall.scenario/1',
    world: { format: 'footfall.world/1', shapes, landblocks },
    start,
    inputs: legs.map(([ticks, ...move]) => ({ ticks, move })),
  };
}

/** A golden's scenario, under its own rules. */
export function withItsWorld(name) {
  const read = fixture(`scenarios/${name}.scenario.json`);
  return { ...read, world: fixture(`scenarios/${read.world}`) };
}

function box(width, depth, height) {
  const vertices = range(8).map((i) => [i & 1 ? width : 0, i & 2 ? depth : 0, i & 4 ? height : 0]);
  const faces = ['0231', '4576', '0154', '2673', '0462', '1375'];
  return { vertices, polygons: faces.map((face) => [...face].map(Number)) };
}

export const hills = () => ({ ...withItsWorld('hills-run'), rules: 'retail' });
export const cottage = () => ({ ...withItsWorld('cottage-tour'), rules: 'retail' });

/** Up a flight with 200 mm risers, down it again, then pressing along a wall. */
export function stairsAndWalls() {
  const shapes = { stairs: fixture('worlds/stairs.world.json').shapes['stairs-20'], wall: box(0.4, 12, 3) };
  const objects = [
    { shape: 'stairs', position: [12, 8, 0] },
    { shape: 'wall', position: [8.5, 6, 0] },
  ];
  const legs = [
    [40, 3, 0],
    [43, -3, 0],
    [60, -2, 3],
  ];
  return scenario(
    shapes,
    [{ id: '0xA9B4', heights: 0, objects }],
    { cell: '0xA9B40001', position: [10.3, 8.2, 0.005] },
    legs,
  );
}

/** One land cell of a town: a cottage of three rooms on a street, and ten objects, one of them in the way. */
function addPlot(block, house, plot) {
  const [x, y] = [24 * (plot % 8), 24 * Math.floor(plot / 8)];
  const renumber = (id) => (id === 'outside' ? id : hex(Number(id) - 0x170 + 0x100 + 3 * plot));
  const position = [x + 17.93, y + 7.5, 0];
  block.buildings.push({ ...house.buildings[0], position, portals: [{ cell: renumber('0x0170'), portal: 0 }] });
  for (const cell of house.cells) {
    const portals = cell.portals.map((portal) => ({ ...portal, to: renumber(portal.to) }));
    block.cells.push({
      ...cell,
      id: renumber(cell.id),
      position,
      portals,
      visible: cell.visible.map(renumber),
      objects: [],
    });
  }
  block.objects.push({ shape: 'pallet', position: [x + 19, y + 17.5, 0] });
  for (const i of range(9)) {
    const shape = ['crate', 'barrel', 'boulder'][(i + plot) % 3];
    block.objects.push({ shape, position: [x + 2.5 * i + 1.5, y + 20.4 + 0.3 * ((i * 7 + plot) % 5), 0] });
  }
}

/** 50 buildings and 500 objects to a landblock. The path runs along a street, into a house and out again. */
export function town(blockCount = 4) {
  const { shapes, landblocks } = fixture('worlds/cottage.world.json');
  const props = {
    pallet: box(1.5, 2, 0.2),
    crate: box(1, 1, 1),
    barrel: { cylinders: [{ base: [0, 0, 0], radius: 0.5, height: 1.1 }] },
    boulder: { spheres: [{ center: [0, 0, 0.3], radius: 0.8 }] },
  };
  const blocks = range(blockCount).map((i) => {
    const block = {
      id: hex(0x4040 + 0x100 * (i % 2) + Math.floor(i / 2)),
      heights: 0,
      objects: [],
      buildings: [],
      cells: [],
    };
    for (const plot of range(50)) {
      addPlot(block, landblocks[0], plot);
    }
    return block;
  });
  const legs = [
    [360, 4, 0],
    [40, 0, -4],
    [40, 0, 4],
  ];
  return scenario({ ...shapes, ...props }, blocks, { cell: '0x40400039', position: [179.36, 18.5, 0.005] }, legs);
}

/** A row of 4 m rooms in one landblock, each of which sees the five on either side. */
export function corridor(roomCount) {
  const door = (x, inward) => {
    const outline = [
      [x, 0, 0],
      [x, 4, 0],
      [x, 4, 3],
      [x, 0, 3],
    ];
    return inward > 0 ? outline : outline.reverse();
  };
  const exists = (room) => room >= 0 && room < roomCount;
  const cells = range(roomCount).map((room) => ({
    id: hex(0x100 + room),
    shape: 'floor',
    position: [4 * room, 0, 0],
    hull: [
      [1, 0, 0, 0],
      [-1, 0, 0, 4],
      [0, 1, 0, 0],
      [0, -1, 0, 4],
      [0, 0, 1, 0],
      [0, 0, -1, 3],
    ],
    portals: [-1, 1]
      .filter((way) => exists(room + way))
      .map((way) => ({ to: hex(0x100 + room + way), vertices: door(2 + 2 * way, -way) })),
    visible: range(11)
      .map((i) => room + i - 5)
      .filter((other) => other !== room && exists(other))
      .map((other) => hex(0x100 + other)),
  }));
  const floor = {
    vertices: [
      [0, 0, 0],
      [4, 0, 0],
      [4, 4, 0],
      [0, 4, 0],
    ],
    polygons: [[0, 1, 2, 3]],
  };
  return scenario({ floor }, [{ id: '0x0190', cells }], { cell: '0x01900100', position: [1, 2, 0.005] }, [[600, 4, 0]]);
}

/** One shape with no tree: a tilted floor of `side`² square tiles. The path is the same on any. */
export function tiles(side, tileSize) {
  const corner = (i, j) => i * (side + 1) + j;
  const vertices = range(side + 1).flatMap((i) =>
    range(side + 1).map((j) => [i * tileSize, j * tileSize, (i * tileSize) / 8]),
  );
  const polygons = range(side).flatMap((i) =>
    range(side).map((j) => [corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)]),
  );
  const block = { id: '0xA9B4', heights: 0, objects: [{ shape: 'tiles', position: [2, 2, 3] }] };
  const legs = [
    [100, 4, 3],
    [100, -3, -3],
  ];
  return scenario({ tiles: { vertices, polygons } }, [block], { cell: '0xA9B40001', position: [4, 4.3, 3.3] }, legs);
}

/** Back and forth on open ground. */
export function shuttle(ticks) {
  const legs = range(10).map((leg) => [ticks / 10, leg % 2 ? -0.03 : 0.03, 0]);
  return scenario({}, [{ id: '0xA9B4', heights: 0 }], { cell: '0xA9B40001', position: [10, 12, 0.005] }, legs);
}

/** Creatures 4.5 m apart on a plain, each pacing round a square of its own size, so that neighbours keep meeting. */
export function crowd(count) {
  const side = Math.ceil(Math.sqrt(count + 1));
  const startOf = (i) => ({
    cell: '0xA9B40001',
    position: [24 + 4.5 * (i % side), 24 + 4.5 * Math.floor(i / side), 0.005],
  });
  const legsOf = (i) =>
    range(8).map((leg) => {
      const angle = i * 2.4 + (leg * Math.PI) / 2;
      return [25 + (i % 7), 4 * Math.cos(angle), 4 * Math.sin(angle)];
    });
  const bodies = range(count).map((i) => ({
    name: `c${i}`,
    start: startOf(i + 1),
    inputs: legsOf(i + 1).map(([ticks, ...move]) => ({ ticks, move })),
  }));
  return { ...scenario({}, [{ id: '0xA9B4', heights: 0 }], startOf(0), legsOf(0)), bodies };
}
