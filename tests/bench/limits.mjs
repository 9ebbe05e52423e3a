// Input on each side of the limits, at full size. Each case is `[name, text or a size in bytes]`.
import { shuttle, tiles } from './scenes.mjs';

const text = (scenario) => JSON.stringify(scenario);

function inTower(radius) {
  const scenario = shuttle(10);
  scenario.mover = { spheres: [{ center: [0, 0, radius], radius }] };
  scenario.world.shapes.tower = { cylinders: [{ base: [0, 0, 0], radius: 1.9, height: 9 }] };
  scenario.world.landblocks[0].objects = [{ shape: 'tower', position: [10, 12, 0] }];
  return scenario;
}

/** Each object reaches all 3,200 land cells. */
function vast(count, size = 10000) {
  const scenario = shuttle(10);
  scenario.world.shapes.sky = {
    vertices: [
      [-size, -size, 90],
      [size, -size, 90],
      [0, size, 90],
    ],
    polygons: [[0, 1, 2]],
  };
  scenario.world.landblocks = Array.from({ length: 50 }, (_, i) => ({ id: (0xa9b4 + i).toString(16), heights: 0 }));
  scenario.world.landblocks[0].objects = Array(count).fill({ shape: 'sky' });
  return scenario;
}

function sprint(speed, dt) {
  return { ...tiles(100, 1), dt, inputs: [{ ticks: 500, move: [speed, speed], jump: speed }] };
}

export const justInside = () => [
  ['10,000,000 ticks', text(shuttle(1e7))],
  ['A radius of 0.05, searching for room', text(inTower(0.05))],
  ['1,000 m/s at a `dt` of 2', text(sprint(1000, 2))],
  ['2,000,000 registrations of 20 km polygons', text(vast(628))],
];

export const justPast = () => [
  ['10,000,010 ticks', text(shuttle(1e7 + 10))],
  ['A radius of 0.049', text(inTower(0.049))],
  ['1,001 m/s', text(sprint(1001, 2))],
  ['A coordinate of 10,001', text(vast(628, 10001))],
  ['Over 2,000,000 registrations', text(vast(5000))],
  ['100 MB of nested arrays', '['.repeat(1e8)],
  ['A file of 512 MB and a byte', 512 * 2 ** 20 + 1],
];
