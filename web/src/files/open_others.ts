import type { FileKind } from '../engine/imports.ts';
import { InputError } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { deskOf } from './desk.ts';

function refusal({ name, size }: File): InputError {
  const cause = 'it is not a scenario, a world, a trace, a game data file, a dump, a capture or a cell log';
  return new InputError({ file: name, cause: size === 0 ? 'the file is empty' : cause });
}

/** Worlds first, then what is to be held up against them. An error leaves whatever was open as it was. */
export async function openOtherFiles(store: Store, files: File[]): Promise<void> {
  const desk = deskOf(store);
  const kinds = await desk.reader.ask('Looking at the files', (work) => work.kinds(files));
  const ofKind = (kind: FileKind | undefined): File[] => files.filter((_, index) => kinds[index] === kind);
  const [dats, dumps, [capture, ...moreCaptures], [log, ...moreLogs], unknown] = (
    ['dat', 'dump', 'capture', 'log', undefined] as const
  ).map(ofKind);
  if (unknown.length === files.length) {
    throw refusal(unknown[0]);
  }
  store.problem.value = undefined;
  if (dats.length > 0) {
    await desk.game.open(dats);
  }
  if (dumps.length > 0) {
    await desk.dumps.add(dumps);
  }
  desk.folded.value = false;
  desk.passedOver.value = [...(dats.length > 0 ? [] : unknown), ...moreCaptures, ...moreLogs].map(({ name }) => name);
  if (capture) {
    await desk.openCapture(capture);
  }
  if (log) {
    await desk.openLog(log);
  }
}
