import type { Numbered } from '../engine/imports.ts';
import type { Store } from '../state/store.ts';
import type { Desk } from './desk.ts';
import type { Drop } from './drop.ts';
import { numbered } from './reader.ts';
import { type Backdrop, FLAT_TERRAIN, RecordingFile } from './recording_file.ts';

/** In the order to try them. A world that has just been opened comes before the game's files, and any other after. */
function backdrops(store: Store, desk: Desk, isWorldNew: boolean): Backdrop[] {
  const { world, place, ownPitch, trimmed, a } = store.doc.peek();
  const [game, name, { rules }] = [desk.game.files.peek(), desk.worldName.peek(), a];
  const isUsable = name !== undefined && name !== FLAT_TERRAIN && !(place && game);
  const staged = isUsable ? [{ world, source: { place, ownPitch, trimmed }, game, rules, name }] : [];
  const inGame = game ? [{ game, rules, name: 'the game’s files' }] : [];
  const all = isWorldNew ? [...staged, ...inGame] : [...inGame, ...staged];
  return all.length > 0 ? all : [{ rules }];
}

/** Held against the first world that has any of its legs, or else the last. */
async function read(store: Store, desk: Desk, drop: Drop, file: Numbered): Promise<RecordingFile> {
  const [first, ...others] = backdrops(store, desk, drop.having('opened', 'scenario', 'world', 'dump').length > 0);
  let recording = await RecordingFile.read(store, desk, file, first);
  for (const backdrop of others) {
    recording = recording.examined.isInWorld ? recording : await RecordingFile.read(store, desk, file, backdrop);
  }
  return recording;
}

async function take(drop: Drop, recording: RecordingFile): Promise<void> {
  await recording.take();
  if (recording.examined.isInWorld && recording.backdrop.world !== undefined) {
    drop.sayOfEach(drop.having('opened', 'world'), 'opened', `opened as the world of ${recording.file.content.name}`);
  }
}

/** The first sound one of a drop. Without its world it opens on flat terrain. */
export async function openRecording(store: Store, desk: Desk, drop: Drop): Promise<void> {
  let taken: File | undefined;
  for (const file of drop.pending('recording')) {
    if (taken) {
      drop.passOver(file, 'recording', taken);
      continue;
    }
    await drop.attempt(file, async () => {
      const recording = await read(store, desk, drop, numbered(file));
      const { examined, backdrop } = recording;
      await take(drop, recording);
      taken = file;
      const rest = examined.isInWorld ? `, and checked in ${backdrop.name}` : ', on flat terrain for want of its world';
      drop.say(file, 'opened', `opened as a recording${rest}`);
    });
  }
  // A world that comes after a recording is put to use at once if the recording has none, and so are the game's files.
  const open = desk.recording.peek();
  const bringsWorld = drop.having('opened', 'world', 'dump').length > 0 && !open?.examined.isInWorld;
  if (open && !taken && (bringsWorld || drop.having('opened', 'cell_data').length > 0)) {
    await store.attempt(async () => {
      const recording = await read(store, desk, drop, open.file);
      if (recording.examined.isInWorld) {
        await take(drop, recording);
      }
    });
  }
}
