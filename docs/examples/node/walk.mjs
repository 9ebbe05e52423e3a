// Runs down a 30 degree slope for two seconds under two rule sets, through the npm package.
import { readFileSync } from 'node:fs';
import { loadEngine } from 'footfall';

/** @param {string} path */
const readFixture = (path) => readFileSync(new URL(import.meta.resolve(`footfall/fixtures/${path}`)));

const engine = await loadEngine();
const world = engine.loadWorld(readFixture('worlds/slope-30.world.json'));
const scenario = readFixture('scenarios/slope-30-down.scenario.json');

for (const rules of ['retail', 'retail,away_from_plane=project']) {
  const rows = engine.run(scenario, { world, rules });
  console.log(`${rules}: ${(rows[0].pos[0] - rows[60].pos[0]).toFixed(2)} m`);
}
world.dispose();
