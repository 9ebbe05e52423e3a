// Opens Footfall's own files: scenarios, worlds and traces.
import type { Doc, TextFile } from '../engine/document.ts';
import { type Core, InputError, type LoadedWorld, unwrap } from '../engine/module.ts';
import { faceCorners, type Scenery } from '../engine/scenery.ts';
import type { Vec3 } from '../engine/values.ts';
import type { Store } from '../state/store.ts';
import { centroid, levelLength, raised, subtract } from '../ui/vectors.ts';

type Kind = 'scenario' | 'world' | 'trace';
type OwnFile = TextFile & { kind: Kind };

/** A file is known by what it says, or else by its name, so that a broken one still gets its reader's error. */
const SIGNS: [Kind, RegExp, RegExp][] = [
  ['scenario', /"format"\s*:\s*"footfall\.scenario\//, /\.scenario\.json$/i],
  ['world', /"format"\s*:\s*"footfall\.world\//, /\.world\.json$/i],
  ['trace', /^\s*\{(?=.*"tick"\s*:)(?=.*"pos"\s*:)/m, /\.trace\.jsonl$/i],
];

const OTHERS_SIGN = /"currentPos"|"CellId"|"GfxObjId"|\[(resolve|fcl|cell-transit)\]/;
const HEAD_BYTES = 8192;

/** Worlds opened so far, and a scenario that is waiting for its own, since they may come one at a time. */
const worlds = new Map<string, TextFile>();
let waiting: OwnFile[] = [];

const baseName = (path: string): string => (path.split(/[\\/]/).at(-1) ?? '').toLowerCase();

/** Text that is nested too deep shows it within its head, and is refused before the rest costs any memory. */
function refuseNesting(core: Core, head: string, name: string): void {
  const read = core.loadWorld(head, name);
  if ('value' in read) {
    (read.value as LoadedWorld).delete();
  } else if (read.error.cause.startsWith('nested')) {
    throw new InputError(read.error);
  }
}

async function readOwn({ engine: { core } }: Store, file: File): Promise<OwnFile | undefined> {
  if (!/\.(json|jsonl|ndjson|txt)$/i.test(file.name)) {
    return undefined;
  }
  const head = await file.slice(0, HEAD_BYTES).text();
  // A capture runs to tens of megabytes. It is read in a worker, as are dumps and logs.
  if (OTHERS_SIGN.test(head.replaceAll('\0', '')) && !SIGNS.some(([, content]) => content.test(head))) {
    return undefined;
  }
  if (file.size > core.MOST_FILE_BYTES) {
    throw new InputError({ file: file.name, cause: 'it is over the limit of 512 MB' });
  }
  if (file.size > HEAD_BYTES) {
    refuseNesting(core, head, file.name);
  }
  // The browser decodes UTF-8 without a copy in the core's memory, which never shrinks.
  const isUtf16 = head.startsWith('\ufffd\ufffd');
  const text = isUtf16
    ? unwrap<string>(core.decodeText(new Uint8Array(await file.arrayBuffer()), file.name))
    : await file.text();
  // Chromium's strings end 24 bytes short of the limit, and it gives an empty one in place of a longer.
  if (text === '' && file.size > HEAD_BYTES) {
    throw new InputError({ file: file.name, cause: 'it is more text than this browser can hold' });
  }
  const sign = SIGNS.find(([, content]) => content.test(text)) ?? SIGNS.find(([, , name]) => name.test(file.name));
  return sign && { name: file.name, text, kind: sign[0] };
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
function walkIn(store: Store, { name, text }: TextFile): Doc {
  const { scenario, a, b } = store.doc.peek();
  store.engine.world({ world: text }, name);
  const [first] = JSON.parse(text).landblocks ?? [];
  if (!first) {
    throw new InputError({ file: name, place: 'landblocks', cause: 'there is no landblock to stand in' });
  }
  const sides = { a: { rules: a.rules }, b: b && { rules: b.rules } };
  const start = startIn(store.engine.scenery({ world: text, a }, Number.parseInt(first.id, 16) * 0x10000 + 1));
  return { ...sides, world: text, scenario: { ...scenario, name, start, inputs: [{ ticks: 60, move: [4, 0] }] } };
}

/** One trace becomes side B. Two become A and B. */
function withTraces({ engine }: Store, doc: Doc, traces: TextFile[]): Doc {
  const [first, second] = traces.map(({ name, text }) => ({
    rules: doc.a.rules,
    recording: { name, text: unwrap<string>(engine.core.tidyTrace(text, name)) },
  }));
  return second ? { ...doc, a: first, b: second } : { ...doc, b: first ?? doc.b };
}

function openOwn(store: Store, opened: OwnFile[]): void {
  const isAwaited = opened.every((file) => file.kind === 'world');
  const files = isAwaited ? [...waiting, ...opened] : opened;
  const ofKind = (kind: Kind): OwnFile[] => files.filter((file) => file.kind === kind);
  const [[scenario], [world]] = [ofKind('scenario'), ofKind('world')];
  waiting = [];
  for (const file of ofKind('world')) {
    worlds.set(baseName(file.name), file);
  }
  const findWorld = (path: string): TextFile | undefined => {
    const found = worlds.get(baseName(path));
    waiting = found || isAwaited ? [] : files;
    return found;
  };

  let doc = store.doc.peek();
  if (scenario) {
    const read = store.engine.openScenario(scenario, findWorld);
    doc = { ...read, scenario: { ...read.scenario, name: read.scenario.name || scenario.name } };
  } else if (world) {
    doc = walkIn(store, world);
  }
  store.open({ document: withTraces(store, doc, ofKind('trace')) });
}

/** Opens those of the files that are Footfall's own, and gives back the rest. */
export async function openOwnFiles(store: Store, files: File[]): Promise<File[]> {
  const read = await Promise.all(files.map((file) => readOwn(store, file)));
  const own = read.filter((file) => file !== undefined);
  if (own.length > 0) {
    openOwn(store, own);
  }
  return files.filter((_, index) => read[index] === undefined);
}
