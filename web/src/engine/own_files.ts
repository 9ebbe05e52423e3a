// Reads Footfall's own files: scenarios, worlds and traces. Large ones are read in a worker, so this knows no page.
import { centroid, levelLength, raised, subtract } from '../ui/vectors.ts';
import type { Doc, TextFile } from './document.ts';
import { type Core, InputError, messageOf, unwrap, withWorld } from './module.ts';
import { faceCorners, type Scenery, sceneryOf } from './scenery.ts';
import type { Vec3 } from './values.ts';

type Kind = 'scenario' | 'world' | 'trace';

export interface OwnFilesRequest {
  files: File[];
  /** Files that came before the world that their scenario names. */
  waiting: File[];
  /** Worlds that were opened earlier, the latest last. */
  worlds: File[];
  /** What is open. A bare world takes its mover and rules, and a bare trace its whole scene. */
  doc: Doc;
}

export interface OwnFilesReading {
  /** For each of the request's `files`. Nothing for one that is not Footfall's own. */
  kinds: (Kind | undefined)[];
  /** The scenario names a world that has not been opened. */
  needsWorld?: boolean;
  document?: Doc;
  problem?: string;
}

/** A file is known by what it says, or else by its name, so that a broken one still gets its reader's error. */
const SIGNS: [Kind, RegExp, RegExp][] = [
  ['scenario', /"format"\s*:\s*"footfall\.scenario\//, /\.scenario\.json$/i],
  ['world', /"format"\s*:\s*"footfall\.world\//, /\.world\.json$/i],
  ['trace', /^\s*\{(?=.*"tick"\s*:)(?=.*"pos"\s*:)/m, /\.trace\.jsonl$/i],
];

const OTHERS_SIGN = /"currentPos"|"CellId"|"GfxObjId"|\[(resolve|fcl|cell-transit)\]/;
const HEAD_BYTES = 8192;

export const baseName = (path: string): string => (path.split(/[\\/]/).at(-1) ?? '').toLowerCase();

const headOf = (file: File): Promise<string> => file.slice(0, HEAD_BYTES).text();

/** Looks only at the name and the head. Throws for a file that these already show to be past a limit. */
export async function mayBeOwn(core: Core, file: File): Promise<boolean> {
  if (!/\.(json|jsonl|ndjson|txt)$/i.test(file.name)) {
    return false;
  }
  const head = await headOf(file);
  if (OTHERS_SIGN.test(head.replaceAll('\0', '')) && !SIGNS.some(([, content]) => content.test(head))) {
    return false;
  }
  if (file.size > core.MOST_FILE_BYTES) {
    throw new InputError({ file: file.name, cause: 'it is over the limit of 512 MB' });
  }
  try {
    return file.size <= HEAD_BYTES || withWorld(core, { name: file.name, text: head }, () => true);
  } catch (error) {
    if (error instanceof InputError && !error.cause.startsWith('nested')) {
      return true;
    }
    throw error;
  }
}

async function readText(core: Core, file: File): Promise<TextFile> {
  // The browser decodes UTF-8 without a copy in the core's memory, which never shrinks.
  const isUtf16 = (await headOf(file)).startsWith('\ufffd\ufffd');
  const text = isUtf16
    ? unwrap<string>(core.decodeText(new Uint8Array(await file.arrayBuffer()), file.name))
    : await file.text();
  // Chromium's strings end 24 bytes short of the limit, and it gives an empty one in place of a longer.
  if (text === '' && file.size > HEAD_BYTES) {
    throw new InputError({ file: file.name, cause: 'it is more text than this browser can hold' });
  }
  return { name: file.name, text };
}

function kindOf({ name, text }: TextFile): Kind | undefined {
  return (SIGNS.find(([, content]) => content.test(text)) ?? SIGNS.find(([, , ending]) => ending.test(name)))?.[0];
}

/** On the floor that is nearest to the world's first object, or to the middle of its first landblock. */
function startIn({ faces, instances, frame }: Scenery): Doc['scenario']['start'] {
  const wanted: Vec3 = instances[0]?.origin ?? [96, 96, 0];
  const floors = [...faces.instances.entries()]
    .filter(([face, instance]) => faces.normals[face * 3 + 2] > 0.7 && (instances[instance]?.kind ?? 'room') === 'room')
    .filter(([face]) => faces.cells[face] >>> 16 === frame >>> 16)
    .map(([face]) => ({ cell: faces.cells[face], at: centroid(faceCorners(faces, face)) }));
  const away = (floor: { at: Vec3 }): number => levelLength(subtract(floor.at, wanted));
  const { cell, at } = floors.reduce(
    (best, floor) => (away(floor) < away(best) ? floor : best),
    floors[0] ?? { cell: frame, at: wanted },
  );
  const [x, y, z] = raised(at, 0.1).map((part) => Math.round(part * 100) / 100);
  return { cell: `0x${cell.toString(16).toUpperCase().padStart(8, '0')}`, position: [x, y, z] };
}

/** A short walk in a world that came without a scenario. */
function walkIn(core: Core, { scenario, a, b }: Doc, file: TextFile): Doc {
  const { name, text } = file;
  const start = withWorld(core, file, (world) => {
    const [first] = JSON.parse(text).landblocks ?? [];
    if (!first) {
      throw new InputError({ file: name, place: 'landblocks', cause: 'there is no landblock to stand in' });
    }
    return startIn(sceneryOf(core, world, { a }, Number.parseInt(first.id, 16) * 0x10000 + 1));
  });
  const sides = { a: { rules: a.rules }, b: b && { rules: b.rules } };
  return { ...sides, world: text, scenario: { ...scenario, name, start, inputs: [{ ticks: 60, move: [4, 0] }] } };
}

/** One trace becomes side B. Two become A and B. */
function withTraces(core: Core, doc: Doc, traces: TextFile[]): Doc {
  const [first, second] = traces.map(({ name, text }) => ({
    rules: doc.a.rules,
    recording: { name, text: unwrap<string>(core.tidyTrace(text, name)) },
  }));
  return second ? { ...doc, a: first, b: second } : { ...doc, b: first ?? doc.b };
}

/** The core cannot wait for a file, so it is asked first which world the scenario names. */
async function readScenario(
  core: Core,
  { name, text }: TextFile,
  findWorld: (path: string) => Promise<TextFile | undefined>,
): Promise<Doc> {
  let path: string | undefined;
  const alone = core.openScenario(text, name, (named: string) => {
    path = named;
  });
  const world = path === undefined ? undefined : await findWorld(path);
  const doc = unwrap<Doc>(world ? core.openScenario(text, name, () => world) : alone);
  return { ...doc, scenario: { ...doc.scenario, name: doc.scenario.name || name } };
}

/** Nothing else is made of files of which none is Footfall's own. */
export async function readOwnFiles(core: Core, request: OwnFilesRequest): Promise<OwnFilesReading> {
  const readAll = (files: File[]): Promise<(TextFile & { kind?: Kind })[]> =>
    Promise.all(files.map((file) => readText(core, file).then((read) => ({ ...read, kind: kindOf(read) }))));
  const opened = await readAll(request.files);
  const reading: OwnFilesReading = { kinds: opened.map(({ kind }) => kind) };
  if (!reading.kinds.some(Boolean)) {
    return reading;
  }
  const isAwaited = opened.every(({ kind = 'world' }) => kind === 'world');
  const files = isAwaited ? [...(await readAll(request.waiting)), ...opened] : opened;
  const [[scenario], worlds, traces] = SIGNS.map(([kind]) => files.filter((file) => file.kind === kind));
  const findWorld = async (path: string): Promise<TextFile | undefined> => {
    const isNamed = ({ name }: File | TextFile): boolean => baseName(name) === baseName(path);
    const earlier = request.worlds.findLast(isNamed);
    const found = worlds.findLast(isNamed) ?? (earlier && (await readText(core, earlier)));
    reading.needsWorld = !found && !isAwaited;
    return found;
  };
  try {
    const scene = scenario ? await readScenario(core, scenario, findWorld) : undefined;
    const doc = scene ?? (worlds.length > 0 ? walkIn(core, request.doc, worlds[0]) : request.doc);
    return { ...reading, document: withTraces(core, doc, traces) };
  } catch (error) {
    return { ...reading, problem: messageOf(error) };
  }
}
