// Makes the dumps, links and data files with which both the command and the page are tried at their limits.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';

export const MB = 2 ** 20;

export const fixture = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url));

/** JSON text, and then spaces up to a size. */
export const padded = (text, bytes) => Buffer.alloc(bytes, ' ').fill(text, 0, Buffer.byteLength(text));

export const fragmentOf = (payload) => `#v1.${deflateRawSync(payload).toString('base64url')}`;

const linkOf = (members) => fragmentOf(`{"g":["downhill",1],"a":"retail",${members}}`);
const filling = (bytes, item) => item.repeat(Math.floor((bytes - 256) / item.length));

export const linkOfInputs = (bytes, last) => linkOf(`"i":[${filling(bytes, '[1,0,0],')}${last}]`);

export const linkOfVertices = (bytes, last) =>
  linkOf(`"s":{"world":{"shapes":{"cloud":{"vertices":[${filling(bytes, '[12.25,-3.125,0.1],')}${last}]}}}}`);

const cellText = () => fixture('openac/0xA9B40170.json').toString();

export const dumpOfBytes = (bytes) => padded(cellText(), bytes);

/** @param {(cell: object) => object} change */
export function changedDump(change) {
  const cell = JSON.parse(cellText());
  return JSON.stringify({ ...cell, ...change(cell) });
}

const cornersIn = (polygons) => polygons.reduce((sum, { Vertices }) => sum + Vertices.length, 0);

export const dumpOfCorners = (count) =>
  changedDump(({ ResolvedPolygons: solid, PortalPolygons: drawn }) => ({
    ResolvedPolygons: [...solid, ...Array(Math.ceil((count - cornersIn([...solid, ...drawn])) / 4)).fill(solid[1])],
  }));

/** A cone: a floor and `count` - 1 sides. */
export function dumpOfHullFaces(count) {
  const angleOf = (side) => (2 * Math.PI * side) / (count - 1);
  const rim = (side) => ({ X: 5 * Math.cos(angleOf(side)), Y: 5 * Math.sin(angleOf(side)), Z: 0 });
  const polygon = (Id, Vertices) => ({ Id, NumPoints: Vertices.length, SidesType: 0, Vertices });
  const sides = Array.from({ length: count - 1 }, (_, side) =>
    polygon(side, [rim(side + 1), rim(side), { X: 0, Y: 0, Z: 5 }]),
  );
  const polygons = [
    ...sides,
    polygon(
      count,
      sides.map((_, side) => rim(side)),
    ),
  ];
  return changedDump(() => ({ ResolvedPolygons: polygons, PortalPolygons: polygons, Portals: [] }));
}

/** `[name, folder]` for each side of each limit of the data files. `npm run bench` builds the program that makes them. */
export function datLimitPairs(folder) {
  const program = join(process.env.FOOTFALL_BUILD_DIR ?? 'build/release', 'bin/dat_limits_bench');
  const lines = execFileSync(program, [folder], { encoding: 'utf8' }).trim().split('\n');
  return lines.map((line) => line.split('\t').reverse());
}
