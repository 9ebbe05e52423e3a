// Opens Footfall's own files, and remembers the worlds, since a scenario and its world may come one at a time.
import { baseName, mayBeOwn, type OwnFilesRequest, readOwnFiles } from '../engine/own_files.ts';
import type { Store } from '../state/store.ts';

const worlds = new Map<string, File>();
let waiting: File[] = [];

/** A file that has changed on disk can no longer be read, so a small one is kept as it was. */
async function kept(file: File): Promise<File> {
  return file.size > 1 << 20 ? file : new File([await file.arrayBuffer()], file.name);
}

/** Opens those of the files that are Footfall's own, and gives back the rest. */
export async function openOwnFiles(store: Store, all: File[]): Promise<File[]> {
  const { core } = store.engine;
  const likely = await Promise.all(all.map((file) => mayBeOwn(core, file)));
  const sources = all.filter((_, index) => likely[index]);
  if (sources.length === 0) {
    return all;
  }
  const files = await Promise.all(sources.map(kept));
  const request: OwnFilesRequest = { files, waiting, worlds: [...worlds.values()], doc: store.doc.peek() };
  const { kinds, needsWorld, document, problem } = await readOwnFiles(core, request);

  const own = files.filter((_, index) => kinds[index]);
  if (own.length > 0) {
    waiting = needsWorld ? own : [];
  }
  for (const file of files.filter((_, index) => kinds[index] === 'world')) {
    worlds.set(baseName(file.name), file);
  }
  if (problem !== undefined) {
    throw new Error(problem);
  }
  if (document) {
    store.open({ document });
  }
  return all.filter((file) => !kinds[sources.indexOf(file)]);
}
