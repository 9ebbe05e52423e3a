// What the page is given on each side of the limits: the command's cases, and those of links and the other readers.
// Each is `[name, make]`. `make` returns `{fragment}`, or `{files}` by name, each a text, a Buffer or a size in bytes.
import {
  changedDump,
  dumpOfBytes,
  dumpOfCorners,
  dumpOfHullFaces,
  fixture,
  fragmentOf,
  linkOfInputs,
  linkOfVertices,
  MB,
  padded,
} from './limit_inputs.mjs';
import { justInside, justPast } from './limits.mjs';
import { shuttle } from './scenes.mjs';

const THIN_RECORD =
  '[resolve] ent=0x000F4240 in=(155.300,15.500,94.000) cell=0xA9B40170 tgt=(155.300,15.100,94.000) ' +
  'out=(155.300,15.100,94.000) cell=0xA9B40171 ok=True groundedIn=True cp=valid hit=no walkable=True\n';

const file = (name, content) => ({ files: { [name]: content } });
const scenario = (content) => file('limit.scenario.json', content);
const ofCommand = (cases) => cases.map(([name, content]) => [name, () => scenario(content)]);

const link = (payload) => ({ fragment: fragmentOf(payload) });
const DOWNHILL = { g: ['downhill', 1], a: 'retail', b: 'legacy' };
const paddedLink = (bytes) => link(padded(JSON.stringify({ ...DOWNHILL, l: 20 }), bytes));
const longLink = (ticks) =>
  link(JSON.stringify({ ...DOWNHILL, l: 0, i: shuttle(ticks).inputs.map((input) => [input.ticks, ...input.move]) }));
const nestedLink = (levels) =>
  link(`{"z":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)},${JSON.stringify(DOWNHILL).slice(1)}`);

/** The gallery's slope with more in its world. These are all short links, since they repeat themselves. */
const linkWith = (world) => link(JSON.stringify({ ...DOWNHILL, s: { world } }));
const copies = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const hex = (number) => `0x${number.toString(16)}`;
const onFirstBlock = (change) => ({ items: [[0, change]] });

const linkOfSpheres = (count) =>
  linkWith({
    shapes: { foam: { spheres: copies(count, () => ({ center: [0, 0, -40], radius: 0.5 })) } },
    landblocks: onFirstBlock({ objects: copies(count, () => ({ shape: 'foam', position: [91, 108, 0] })) }),
  });
const linkOfLandblocks = (count) =>
  linkWith({
    landblocks: {
      items: [0, ...copies(count, (at) => ({ id: hex((at % 250) + 256 * Math.floor(at / 250)), heights: 0 }))],
    },
  });

function linkOfHullFaces(count) {
  const face = (at) => [Math.cos(at), Math.sin(at), 0, 5].map((part) => Number(part.toFixed(4)));
  const cells = [{ id: '0x0100', position: [91, 108, 97], hull: copies(count, face) }];
  return linkWith({ landblocks: onFirstBlock({ cells }) });
}

const dump = (content) => file('cell.json', content);
const withCorners = (count) => dump(dumpOfCorners(count));
const withPortals = (count) => dump(changedDump(({ Portals }) => ({ Portals: Array(count).fill(Portals[0]) })));
const paddedDump = (bytes) => dump(dumpOfBytes(bytes));

const record = () => fixture('openac/capture.jsonl').toString().split('\n')[0];
const withBrokenLines = (count) => file('capture.jsonl', `${record()}\n${'{"currentPos":\n'.repeat(count)}`);
const longLine = (bytes) =>
  file(
    'capture.jsonl',
    `${record()
      .slice(0, -1)
      .padEnd(bytes - 1)}}\n`,
  );

/** The fixture's pair, with the root of the cell file's directory as its own first child. */
function loopedDirectory() {
  const cell = fixture('dat/client_cell_1.dat');
  const root = cell.readUInt32LE(0x160);
  const children = Math.min(62, cell.readUInt32LE(0x144) / 4 - 1);
  for (let child = 0; child < children; child++) {
    cell.writeUInt32LE(root, root + 4 + 4 * child);
  }
  const files = { 'client_cell_1.dat': cell, 'client_portal.dat': fixture('dat/client_portal.dat') };
  return { files: { ...files, 'capture.jsonl': `${record()}\n` } };
}

export const pageJustInside = () => [
  ...ofCommand(justInside()),
  ['10,000,000 ticks on both sides', () => longLink(1e7)],
  ['A file of 511 MB, mostly spaces', () => scenario(padded(JSON.stringify(shuttle(10)), 511 * MB))],
  ['A link of 16 MB, mostly spaces', () => paddedLink(16 * MB)],
  ['A link of 16 MB of inputs', () => ({ fragment: linkOfInputs(16 * MB, '[1,0,0]') })],
  ['A link of 16 MB of vertices', () => ({ fragment: linkOfVertices(16 * MB, '[0,0,1]') })],
  ['A link of 500 copies of 500 spheres', () => linkOfSpheres(500)],
  ['A link of 100 copies of 100 spheres', () => linkOfSpheres(100)],
  ['A link of 30,000 landblocks', () => linkOfLandblocks(30_000)],
  ['A link with a hull of 20,000 faces', () => linkOfHullFaces(20_000)],
  ['A link with a hull of 700 faces', () => linkOfHullFaces(700)],
  ['A link nested 512 deep', () => nestedLink(512)],
  ['A dump of 16 MB', () => paddedDump(16 * MB)],
  ['A cell of 16,384 corners', () => withCorners(16_384)],
  ['A cell of 255 portals', () => withPortals(255)],
  ['A cell of 128 hull faces', () => dump(dumpOfHullFaces(128))],
  ['A capture of 250,000 records', () => file('capture.txt', THIN_RECORD.repeat(250_000))],
  ['1,000 unreadable lines', () => withBrokenLines(1000)],
  ['A line of 64 kB', () => longLine(65_536)],
];

export const pageJustPast = () => [
  ...ofCommand(justPast()),
  ['A link of 10,000,010 ticks', () => longLink(1e7 + 10)],
  ['A link of 16 MB and a byte', () => paddedLink(16 * MB + 1)],
  ['A link of 500 MB', () => paddedLink(500 * MB)],
  ['A link of 16 MB whose last input is 1,001 m/s', () => ({ fragment: linkOfInputs(16 * MB, '[1,1001,0]') })],
  ['A link of 16 MB whose last vertex is at 10,001', () => ({ fragment: linkOfVertices(16 * MB, '[0,0,10001]') })],
  ['A link nested 513 deep', () => nestedLink(513)],
  ['A dump of 16 MB and a byte', () => paddedDump(16 * MB + 1)],
  ['A dump of 400 MB', () => paddedDump(400 * MB)],
  ['A cell of 16,388 corners', () => withCorners(16_388)],
  ['A cell of 256 portals', () => withPortals(256)],
  ['A cell of 129 hull faces', () => dump(dumpOfHullFaces(129))],
  ['A capture of 250,001 records', () => file('capture.txt', THIN_RECORD.repeat(250_001))],
  ['A capture of 250,001 JSON records', () => file('capture.jsonl', `${record()}\n`.repeat(250_001))],
  ['1,001 unreadable lines', () => withBrokenLines(1001)],
  ['A line of 64 kB and a byte', () => longLine(65_537)],
  ['A data file whose directory is over 16 deep', loopedDirectory],
];
