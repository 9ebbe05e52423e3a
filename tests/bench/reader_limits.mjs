// Input on each side of the limits of the readers other than the scenario's.
// Each case is `[name, a function that makes the text, a function that gives the command for its file]`.
import { readFileSync } from 'node:fs';
import {
  dumpOfBytes,
  dumpOfCorners,
  dumpOfHullFaces,
  fixture,
  linkOfInputs,
  linkOfVertices,
  MB,
} from './limit_inputs.mjs';

const WORLD = 'fixtures/worlds/cottage.world.json';

const lineOf = (name, tag) =>
  `${fixture(`openac/${name}`)
    .toString()
    .split('\n')
    .find((line) => line.includes(tag))}\n`;

const run = (file) => ['run', file];
const asDump = (file) => ['import', file];
const asCapture = (file) => ['replay', WORLD, file];
const asLog = (file) => ['cells', WORLD, file];

const capture = (records) => () => lineOf('capture.jsonl', 'currentPos').repeat(records);
const log = (rows) => () => lineOf('aligned.txt', '[fcl]').repeat(rows);
const paddedDump = (bytes) => () => dumpOfBytes(bytes);
const withCorners = (count) => () => dumpOfCorners(count);

/** A link goes on the command line, so its file is only where it is kept. */
const asLink = (file) => run(readFileSync(file, 'utf8'));

export const justInside = [
  ['A dump of 16 MB', paddedDump(16 * MB), asDump],
  ['A cell of 16,384 corners', withCorners(16384), asDump],
  ['A cell of 128 hull faces', () => dumpOfHullFaces(128), asDump],
  ['A capture of 250,000 records', capture(250000), asCapture],
  ['A log of 100,000 rows', log(100000), asLog],
  ['A link that inflates to 16 MB of inputs', () => linkOfInputs(16 * MB, '[1,0,0]'), asLink],
];

export const justPast = [
  ['A dump of 16 MB and a byte', paddedDump(16 * MB + 1), asDump],
  ['A dump of 400 MB', paddedDump(400 * MB), asDump],
  ['A cell of 16,388 corners', withCorners(16388), asDump],
  ['A cell of 129 hull faces', () => dumpOfHullFaces(129), asDump],
  ['A capture of 250,001 records', capture(250001), asCapture],
  ['A capture with 1,001 unreadable lines', () => capture(1)() + '{"tick":\n'.repeat(1001), asCapture],
  ['A log of 100,001 rows', log(100001), asLog],
  ['A link that inflates to 64 MB', () => linkOfInputs(64 * MB, '[1,0,0]'), asLink],
  ['A link of 16 MB whose last input is 1,001 m/s', () => linkOfInputs(16 * MB, '[1,1001,0]'), asLink],
  ['A link of 16 MB whose last vertex is at 10,001', () => linkOfVertices(16 * MB, '[0,0,10001]'), asLink],
];
