// Tells a user's files apart, and reads those that are Footfall's own: scenarios, worlds and traces.
import type { Doc, Side, TextFile } from './document.ts';
import { type Core, type Given, InputError, unwrap } from './module.ts';

export type FileKind = Given<Core['kindOfFile']>;

/** Most files are whole within this many bytes, and most others show their kind. */
const HEAD_BYTES = 1 << 20;

async function bytesOf({ name }: File, part: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await part.arrayBuffer());
  } catch {
    throw new InputError({ file: name, cause: 'it cannot be read. If it has changed or moved, open it again' });
  }
}

/**
 * Throws an InputError that says why a file is of no use. A small file is given back as a copy, since one that changes
 * on disk can no longer be read.
 */
export async function identify(core: Core, file: File): Promise<{ file: File; kind: FileKind }> {
  const { name, size } = file;
  const head = await bytesOf(file, file.slice(0, HEAD_BYTES));
  const kind = unwrap(core.kindOfFile(name, head, size <= HEAD_BYTES));
  // These are read a block at a time, so they may be of any size.
  if (size > core.MOST_FILE_BYTES && kind !== 'cell_data' && kind !== 'portal_data' && kind !== 'recording') {
    throw new InputError({ file: name, cause: `it is over the limit of ${core.MOST_FILE_BYTES / 2 ** 20} MB` });
  }
  return {
    file: size <= HEAD_BYTES ? new File([head], name) : file,
    kind: kind ?? unwrap(core.kindOfFile(name, await bytesOf(file, file), true)) ?? 'unknown',
  };
}

export async function readText(core: Core, file: File): Promise<TextFile> {
  return { name: file.name, text: unwrap(core.decodeText(await bytesOf(file, file), file.name)) };
}

/** The document, or else the path by which the scenario names its world, if that is not given. */
export function readScenario(
  core: Core,
  { name, text }: TextFile,
  world?: TextFile,
  readings: string[] = [],
): Doc | string {
  let wanted: string | undefined;
  const findWorld = (path: string): TextFile | undefined => {
    wanted = path;
    return world;
  };
  const result = core.openScenario(text, name, findWorld, (line) => void readings.push(line));
  return wanted !== undefined && !world ? wanted : unwrap(result);
}

export function readTrace(core: Core, { name, text }: TextFile): NonNullable<Side['recording']> {
  return { name, text: unwrap(core.tidyTrace(text, name)) };
}
