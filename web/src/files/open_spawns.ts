import { plural } from '../ui/format.ts';
import type { Desk } from './desk.ts';
import type { Drop } from './drop.ts';
import { placeText } from './game_files.ts';

/** The spawns go into the open scenario if its world has any, and otherwise into a walk where they are. */
export async function openSpawns(desk: Desk, drop: Drop): Promise<void> {
  const { spawns, game } = desk;
  const files = await drop.attemptAll('spawns', (sql) => spawns.add(sql));
  const landblocks = spawns.landblocks.peek();
  if (files.length === 0) {
    return;
  }
  desk.bringForward('Spawns');
  if (landblocks.length === 0) {
    return drop.sayOfEach(files, 'opened', 'read as SQL with no spawn. Open a landblock’s file too, such as A9B4.sql');
  }
  if (!game.files.peek()) {
    return drop.sayOfEach(files, 'waiting', 'read as SQL, but the shapes are in the game’s files, so open those too');
  }
  // The gallery's worlds are invented, and have no name.
  if (desk.worldName.peek() !== undefined) {
    await spawns.addToScenario();
  }
  if (!spawns.shown.peek()?.spawns && drop.having('opened', 'scenario', 'world', 'dump').length === 0) {
    const before = desk.worldName.peek();
    await game.goToAny(landblocks.map((id) => ((id << 16) | 1) >>> 0));
    if (desk.worldName.peek() !== before) {
      await spawns.addToScenario();
    }
  }
  const made = spawns.shown.peek();
  const elsewhere = `read as SQL. The spawns are in ${placeText(landblocks.slice(0, 4))}, and not in this world`;
  drop.sayOfEach(
    files,
    'opened',
    made?.spawns ? `read as SQL. This world has ${plural(made.spawns, 'spawn')}` : elsewhere,
  );
}
