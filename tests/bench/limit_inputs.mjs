// Makes the dumps and links with which both the command and the page are tried at their limits.
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';

export const MB = 2 ** 20;

export const fixture = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url));

/** JSON text, and then spaces up to a size. */
export const padded = (text, bytes) => Buffer.alloc(bytes, ' ').fill(text, 0, Buffer.byteLength(text));

export const fragmentOf = (payload) => `#v1.${deflateRawSync(payload).toString('base64url')}`;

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
