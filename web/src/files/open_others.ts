// Opens the game's files and what clients wrote: worlds first, then what is to be held up against them.
import { InputError } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { plural } from '../ui/format.ts';
import { CaptureFile } from './capture_file.ts';
import type { ClientFile } from './client_file.ts';
import { type Desk, deskOf, type SectionName } from './desk.ts';
import type { Action, Drop } from './drop.ts';
import { GAME_FILE_NAMES } from './game_files.ts';
import { LogFile } from './log_file.ts';
import { openRecording } from './open_recording.ts';
import { openSpawns } from './open_spawns.ts';

const show = (desk: Desk, section: SectionName, label = 'Show'): Action => ({ label, run: () => desk.goTo(section) });

/** The first of the files. The rest get their lines. */
function onlyOne(drop: Drop, [first, ...rest]: File[], what: string): File | undefined {
  drop.sayOfEach(rest, 'unused', `not opened, since only one ${what} can be, and that is ${first?.name}`);
  return first;
}

async function openGame(desk: Desk, drop: Drop): Promise<void> {
  const cell = onlyOne(drop, drop.pending('cell_data'), 'cell file');
  const portal = onlyOne(drop, drop.pending('portal_data'), 'portal file');
  const files = [cell ?? [], portal ?? []].flat();
  if (!cell || !portal) {
    return drop.sayOfEach(files, 'waiting', `${GAME_FILE_NAMES[cell ? 1 : 0]} is missing, so open that file too`);
  }
  try {
    await desk.game.open(files);
    drop.say(cell, 'opened', 'opened as the game’s cell file', show(desk, 'Game files', 'Go to a location'));
    drop.say(portal, 'opened', 'opened as the game’s portal file');
    desk.bringForward('Game files');
  } catch (error) {
    for (const file of files) {
      if (error instanceof InputError && error.file !== file.name) {
        drop.say(file, 'waiting', `it needs a sound file in place of ${error.file}, so open one`);
      } else {
        drop.refuse(file, error);
      }
    }
  }
}

async function openDumps(desk: Desk, drop: Drop): Promise<void> {
  const [scenario] = drop.having('opened', 'scenario');
  if (scenario) {
    drop.sayOfEach(drop.pending('dump'), 'unused', `not opened, since the scene comes from ${scenario.name}`);
  }
  await drop.attemptAll('dump', async (files) => {
    const count = await desk.dumps.add(files);
    const text = count === 1 ? 'opened as a world' : `opened in a world of ${plural(count, 'dump')}`;
    drop.sayOfEach(files, 'opened', text);
    desk.bringForward('Dumps');
  });
}

/** Whether any of it could be checked. It makes a scene of its own only if the drop has brought none. */
async function holdAgainstWorld(desk: Desk, drop: Drop, client: ClientFile): Promise<boolean> {
  const { cells } = await client.read();
  if (drop.having('opened', 'scenario', 'world', 'dump').length === 0) {
    await desk.game.goToAny(cells);
  }
  desk.keep(client);
  const isCheckable = desk.worldName.peek() !== undefined && (await client.read()).isCheckable;
  if (isCheckable && drop.having('opened', 'scenario', 'trace').length === 0) {
    await client.showFirst();
  }
  return isCheckable;
}

async function openRecordings(desk: Desk, drop: Drop, file: File, clients: ClientFile[]): Promise<void> {
  let isCheckable = false;
  for (const client of clients) {
    isCheckable = (await holdAgainstWorld(desk, drop, client)) || isCheckable;
  }
  const what = clients.map(({ section }) => `a ${section.toLowerCase()}`).join(' and ');
  const [world, action] = [desk.worldName.peek(), show(desk, clients[clients.length - 1].section)];
  if (isCheckable) {
    drop.say(file, 'opened', `opened as ${what}, and checked in ${world}`, action);
  } else {
    const why = world ? `none of it can be checked in ${world}` : 'it needs the world that it was made in';
    drop.say(
      file,
      'waiting',
      `read as ${what}, but ${why}. Open its cells’ dumps, its world file or the game’s files`,
      action,
    );
  }
}

/** The first sound capture and the first sound log. A console's log may be both. */
async function openClientFiles(store: Store, desk: Desk, drop: Drop): Promise<void> {
  const taken = new Map<string, File>();
  const [captures, logs] = [drop.pending('capture', 'mixed_log'), drop.pending('cell_log', 'mixed_log')];
  for (const file of new Set([...captures, ...logs])) {
    const wanted = [
      ...(captures.includes(file) ? [new CaptureFile(store, desk.reader, file)] : []),
      ...(logs.includes(file) ? [new LogFile(store, desk.reader, file)] : []),
    ];
    const sound: ClientFile[] = [];
    for (const client of wanted) {
      const other = taken.get(client.section);
      if (other) {
        drop.passOver(file, client.section.toLowerCase(), other);
      } else if (await drop.attempt(file, () => client.read())) {
        taken.set(client.section, file);
        sound.push(client);
      }
    }
    if (sound.length > 0) {
      await drop.attempt(file, () => openRecordings(desk, drop, file, sound));
    }
  }
}

/** An error leaves whatever was open as it was. If the user cancels, the files that are left get no line. */
export async function openOtherFiles(store: Store, drop: Drop): Promise<void> {
  const desk = deskOf(store);
  const work = async (): Promise<void> => {
    await openGame(desk, drop);
    await openDumps(desk, drop);
    await openSpawns(desk, drop);
    await openClientFiles(store, desk, drop);
    await openRecording(store, desk, drop);
  };
  await desk.reader.finishes(work());
}
