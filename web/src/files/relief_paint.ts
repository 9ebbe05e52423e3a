// Shades a relief map. Places are in land cells from the map's south-west corner.
import type { Relief } from '../engine/imports.ts';
import { LAND_CELL_SIZE, LANDBLOCK_SIZE } from '../engine/values.ts';
import type { Palette } from '../ui/palette.ts';

export const CELLS_A_BLOCK = LANDBLOCK_SIZE / LAND_CELL_SIZE;

/** A square of the map. */
export interface MapView {
  west: number;
  south: number;
  span: number;
}

type Colour = [number, number, number];

/** The values of core/formats/dat/relief_map.hpp. */
export const [LAND, DUNGEON] = [1, 2];
const [ROAD, WATER] = [1, 2];

const unit = (value: number): number => Math.min(1, Math.max(0, value));

/** The build shortens a token such as #ffffff to three digits. */
function colourOf(hex: string): Colour {
  const full = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((at) => Number.parseInt(full.slice(at, at + 2), 16)) as Colour;
}

function blend(into: Colour, other: Colour, share: number): void {
  for (let part = 0; part < 3; part++) {
    into[part] += (other[part] - into[part]) * share;
  }
}

export function blockAt({ blocks, columns, rows }: Relief, x: number, y: number): number {
  const [column, row] = [Math.floor(x / CELLS_A_BLOCK), Math.floor(y / CELLS_A_BLOCK)];
  return column < 0 || row < 0 || column >= columns || row >= rows ? 0 : blocks[row * columns + column];
}

/** A corner's value, looked up in `table`, at any point between the corners. */
function field(relief: Relief, corners: Uint8Array, table: Float32Array): (x: number, y: number) => number {
  const width = relief.columns * CELLS_A_BLOCK + 1;
  return (x, y) => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const at = row * width + column;
    const south = table[corners[at]] + (table[corners[at + 1]] - table[corners[at]]) * (x - column);
    const north =
      table[corners[at + width]] + (table[corners[at + width + 1]] - table[corners[at + width]]) * (x - column);
    return south + (north - south) * (y - row);
  };
}

/** The lowest and highest ground in the view, from a sample of it. */
function heightRange(relief: Relief, view: MapView, height: (x: number, y: number) => number): [number, number] {
  const SAMPLES = 64;
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let sample = 0; sample < SAMPLES ** 2; sample++) {
    const x = view.west + (((sample % SAMPLES) + 0.5) / SAMPLES) * view.span;
    const y = view.south + ((Math.floor(sample / SAMPLES) + 0.5) / SAMPLES) * view.span;
    if (blockAt(relief, x, y) === LAND) {
      [low, high] = [Math.min(low, height(x, y)), Math.max(high, height(x, y))];
    }
  }
  return low < high ? [low, high] : [0, 1000];
}

/** Tinted by height and lit from the north-west, with water, roads and, from close by, contours. */
export function paintRelief(relief: Relief, view: MapView, size: number, palette: Palette): ImageData {
  const [lowland, upland, water, dungeon, ink] = [
    palette['cell-0'],
    palette['cell-2'],
    palette.water,
    palette['cell-1'],
    palette.ink,
  ].map(colourOf);
  const [ground, light, shadow] = (
    palette.dark ? [palette.wall, palette.ink, palette.paper] : [palette.ground, palette.panel, palette.ink]
  ).map(colourOf);
  const [lighting, shading] = palette.dark ? [0.3, 0.75] : [0.7, 0.36];
  blend(ground, upland, palette.dark ? 0.4 : 0);
  blend(ground, light, palette.dark ? 0.16 : 0.2);
  blend(water, shadow, palette.dark ? 0.3 : 0.06);
  const only = (cover: number): Float32Array => Float32Array.from([0, 1, 2], (each) => Number(each === cover));
  const height = field(relief, relief.levels, relief.heights);
  const wetness = field(relief, relief.covers, only(WATER));
  const road = field(relief, relief.covers, only(ROAD));
  const [low, high] = heightRange(relief, view, height);
  const step = view.span / size;
  // Slopes are measured over a cell or a pixel, whichever is wider, and steepened to suit the relief in view.
  const reach = Math.max(0.5, step);
  const steepening = Math.min(8, Math.max(1.5, (0.12 * view.span * LAND_CELL_SIZE) / (high - low)));
  const interval = [1, 2, 5, 10, 20, 50, 100].find((metres) => (high - low) / metres <= 12) ?? 200;
  const contouring = unit((0.3 - step) * 5) * 0.16;
  const near = (x: number, y: number, otherwise: number): number =>
    blockAt(relief, x, y) === LAND ? height(x, y) : otherwise;
  /** A share of a pixel, where a cover's weight passes `level`. */
  const edge = (weight: number, level: number): number => unit((weight - level) / Math.min(step, 0.5) + 0.5);

  const image = new ImageData(size, size);
  const colour: Colour = [0, 0, 0];
  for (let pixel = 0; pixel < size * size; pixel++) {
    const x = view.west + ((pixel % size) + 0.5) * step;
    const y = view.south + (size - Math.floor(pixel / size) - 0.5) * step;
    const block = blockAt(relief, x, y);
    if (block === LAND) {
      const here = height(x, y);
      const east = (near(x + reach, y, here) - near(x - reach, y, here)) / (2 * reach);
      const north = (near(x, y + reach, here) - near(x, y - reach, here)) / (2 * reach);
      const lit = Math.tanh(((east - north) / LAND_CELL_SIZE) * steepening * 0.5);
      const rise = unit((here - low) / (high - low));
      blend(colour, lowland, 1);
      blend(colour, upland, unit(rise * 1.8));
      blend(colour, ground, 0.4 + 0.6 * unit(rise * 2 - 1));
      blend(colour, lit > 0 ? light : shadow, lit > 0 ? lit * lighting : -lit * shading);
      if (contouring > 0) {
        // Contours lie between whole intervals, where no level ground is likely to.
        const off = Math.abs(here / interval - Math.floor(here / interval) - 0.47) * interval;
        blend(colour, ink, contouring * unit(1.2 - off / (Math.sqrt(east * east + north * north) * step + 1e-6)));
      }
      blend(colour, ink, 0.32 * edge(road(x, y), step < 1 ? 0.72 : 0.25));
      blend(colour, water, edge(wetness(x, y), 0.5));
    } else if (block === DUNGEON) {
      blend(colour, water, 1);
      blend(colour, dungeon, 0.6);
    }
    [image.data[4 * pixel], image.data[4 * pixel + 1], image.data[4 * pixel + 2]] = colour;
    image.data[4 * pixel + 3] = block ? 255 : 0;
  }
  return image;
}
