// A plan at the height of the foot centre, with north up.
import type { JSX } from 'preact';
import { placedSides } from '../engine/comparison.ts';
import { type CellPicked, eventsOfType } from '../engine/events.ts';
import { faceCorners, type Scenery } from '../engine/scenery.ts';
import { rowAt } from '../engine/track.ts';
import {
  isInterior,
  LAND_CELL_SIZE,
  type Plane,
  pointAt,
  type SideName,
  toScene,
  type Vec3,
} from '../engine/values.ts';
import { cellSection, cellShapes } from '../ui/cell_shapes.ts';
import { type Point, pathOf, ScaleBar, Text } from '../ui/figure.tsx';
import { cellText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { add, type Box, boxAround, boxesMeet, centroid, clamp, clipPolygon, slicePolygon } from '../ui/vectors.ts';
import { HEIGHT, WIDTH } from './section_parts.tsx';
import { lights, originOf, type Subject, spheresOf } from './subject.ts';

const SPHERE_PIXELS = 27;
const TRAIL_TICKS = 90;

interface Sheet {
  box: Box;
  level: Plane;
  pixelsPerMetre: number;
  at(point: Vec3): Point;
}

/** The last pick of the sub-step, which is the one that stands. */
export function pickOf(subject: Subject, side: SideName): CellPicked | undefined {
  return eventsOfType(subject[side] ?? [], 'pick').at(-1);
}

/** Where the pick was made, or failing that where the tick left the foot centre. */
export function footCenter(subject: Subject, side: SideName): Vec3 {
  const pick = pickOf(subject, side);
  const { center } = spheresOf(subject, side)[0];
  return pick ? toScene(pick.footCenter, subject.comparison.frame) : add(originOf(subject, side), center);
}

function sheetAround(center: Vec3, footRadius: number): Sheet {
  const pixelsPerMetre = SPHERE_PIXELS / footRadius;
  const corner = (sign: number): Vec3 =>
    add(center, [(sign * WIDTH) / 2 / pixelsPerMetre, (sign * HEIGHT) / 2 / pixelsPerMetre, 0]);
  return {
    box: { low: corner(-1), high: corner(1) },
    level: [0, 0, 1, -center[2]],
    pixelsPerMetre,
    at: ([x, y]) => [WIDTH / 2 + (x - center[0]) * pixelsPerMetre, HEIGHT / 2 - (y - center[1]) * pixelsPerMetre],
  };
}

function inView(corners: Vec3[], { box: { low, high } }: Sheet): Vec3[] {
  const edges: Plane[] = [
    [1, 0, 0, -low[0]],
    [0, 1, 0, -low[1]],
    [-1, 0, 0, high[0]],
    [0, -1, 0, high[1]],
  ];
  return edges.reduce(clipPolygon, corners);
}

function landSquare(cell: number, frame: number): Vec3[] {
  const index = (cell & 0xffff) - 1;
  const corner = (east: number, north: number): Vec3 =>
    toScene(
      { cell, origin: [((index >> 3) + east) * LAND_CELL_SIZE, ((index & 7) + north) * LAND_CELL_SIZE, 0] },
      frame,
    );
  return [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
}

/** Land cells that are candidates, and then the interior cells in view. */
function regionsOf(
  scenery: Scenery,
  sheet: Sheet,
  landCells: number[],
): { id: number; tint?: number; corners: Vec3[] }[] {
  const interior = [...cellShapes(scenery).values()].filter(({ box }) => boxesMeet(box, sheet.box));
  return [
    ...landCells.map((id) => ({ id, corners: inView(landSquare(id, scenery.frame), sheet) })),
    ...interior.map((shape) => ({
      id: shape.cell.id,
      tint: shape.tint,
      corners: inView(cellSection(shape, sheet.level), sheet),
    })),
  ].filter(({ corners }) => corners.length >= 3);
}

function Walls({ scenery, sheet }: { scenery: Scenery; sheet: Sheet }): JSX.Element {
  const { faces, instances, cells } = scenery;
  const height = -sheet.level[3];
  const trace = (polygons: Vec3[][]): string =>
    polygons
      .filter((corners) => corners.length > 0 && boxesMeet(boxAround(corners), sheet.box))
      .map((corners) => pathOf(slicePolygon(corners, sheet.level)?.map(sheet.at) ?? []))
      .join('');
  const walls = [...faces.instances.entries()]
    .filter(([, instance]) => instance >= 0)
    .map(([face]) => faceCorners(faces, face));
  const discs = instances.flatMap(({ cylinders, spheres }) => [
    ...cylinders
      .filter(({ base, height: tall }) => height > base[2] && height < base[2] + tall)
      .map(({ base, radius }) => ({ center: base, radius })),
    ...spheres.map(({ center, radius }) => ({ center, radius: Math.sqrt(radius ** 2 - (center[2] - height) ** 2) })),
  ]);
  return (
    <g class="tone-ink">
      <path class="stroke dotted" d={trace(cells.flatMap((cell) => cell.portals.map((portal) => portal.outline)))} />
      <path class="stroke" stroke-width="2.5" stroke-linecap="square" d={trace(walls)} />
      {discs
        .filter(
          ({ center, radius }) =>
            radius > 0 && boxesMeet(boxAround([[center[0], center[1], height]], radius), sheet.box),
        )
        .map(({ center, radius }, index) => (
          <circle
            key={index}
            class="stroke bold"
            cx={sheet.at(center)[0]}
            cy={sheet.at(center)[1]}
            r={radius * sheet.pixelsPerMetre}
          />
        ))}
    </g>
  );
}

function Movers({ subject, sheet }: { subject: Subject; sheet: Sheet }): JSX.Element {
  const { tick, comparison } = subject;
  return (
    <>
      {placedSides(comparison).map(([side, { track }]) => {
        const [x, y] = sheet.at(footCenter(subject, side));
        const first = Math.max(0, rowAt(track, tick) - TRAIL_TICKS);
        const trail = Array.from({ length: rowAt(track, tick) - first + 1 }, (_, row) =>
          sheet.at(pointAt(track.path, first + row)),
        );
        const dashed = side === 'b' ? 'dashed' : '';
        return (
          <g key={side} class={`tone-${side}`}>
            <path class={`stroke ${dashed}`} d={pathOf(trail)} opacity="0.5" />
            <circle class={`stroke ${dashed}`} cx={x} cy={y} r={SPHERE_PIXELS} stroke-width="1.5" />
            <circle class="solid" cx={x} cy={y} r={side === 'a' ? 4.5 : 2.5} />
          </g>
        );
      })}
    </>
  );
}

/** Clear of the mover in the middle. The outdoors is named in a corner that no room covers, if there is one. */
function labelSpot(region: Point[], rooms: Point[][]): Point {
  const inside = ([x, y]: Point, corners: Point[]): boolean =>
    new Set(
      corners.map(([ax, ay], index) => {
        const [bx, by] = corners[(index + 1) % corners.length];
        return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
      }),
    ).size === 1;
  const [x, y] = centroid(region.map(([px, py]) => [px, py, 0]));
  const left = Math.min(...region.map(([px]) => px));
  const corners: Point[] = [
    [26, 14],
    [WIDTH - 26, 14],
    [WIDTH - 26, HEIGHT - 14],
    [26, HEIGHT - 32],
  ];
  const crowded = Math.hypot(x - WIDTH / 2, y - HEIGHT / 2) < SPHERE_PIXELS + 18 || Math.abs(x - WIDTH / 2) < 18;
  const middle: Point = [crowded ? left + 22 : x, clamp(Math.abs(y - HEIGHT / 2) < 12 ? y - 36 : y, 10, HEIGHT - 10)];
  return rooms.length === 0
    ? middle
    : (corners.find((spot) => inside(spot, region) && !rooms.some((room) => inside(spot, room))) ?? [-99, -99]);
}

export function Plan({ subject }: { subject: Subject }): JSX.Element {
  const { stage } = useStore();
  const { comparison, side, tick } = subject;
  const sheet = sheetAround(footCenter(subject, side), spheresOf(subject, side)[0].radius);
  const pick = pickOf(subject, side);
  const track = comparison[side]?.track;
  const picked = pick?.pick ?? track?.cells[rowAt(track, tick)];
  const candidates = pick?.candidates.map(({ cell }) => cell) ?? [picked ?? comparison.frame];
  const regions = regionsOf(
    comparison.scenery,
    sheet,
    [...new Set(candidates)].filter((cell) => cell !== 0 && !isInterior(cell)),
  );
  const rooms = regions.filter(({ id }) => isInterior(id)).map(({ corners }) => corners.map(sheet.at));
  const crosses = stage.marks.value.flatMap((mark) =>
    mark.kind === 'cross' && boxesMeet(boxAround([mark.at], 2), sheet.box) ? [{ ...mark, at: sheet.at(mark.at) }] : [],
  );
  return (
    <svg
      class="figure plan"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Plan at the height of the foot centre"
    >
      <svg width={WIDTH} height={HEIGHT} aria-hidden="true">
        {regions.map(({ id, tint, corners }) => (
          <path
            key={id}
            class="region"
            {...lights(`cell ${id}`)}
            data-role={id === picked ? 'pick' : candidates.includes(id) ? 'candidate' : 'other'}
            style={{ '--tint': tint === undefined ? 'var(--ground)' : `var(--cell-${tint})` }}
            d={`${pathOf(corners.map(sheet.at))}z`}
          />
        ))}
        <Walls scenery={comparison.scenery} sheet={sheet} />
        {crosses.map(({ at: [x, y], tone }, index) => (
          <path key={index} class={`stroke bold tone-${tone}`} d={`M${x - 4} ${y - 4}l8 8m0 -8l-8 8`} />
        ))}
        <Movers subject={subject} sheet={sheet} />
        {regions.map(({ id, corners }) => (
          <Text
            key={id}
            at={labelSpot(corners.map(sheet.at), isInterior(id) ? [] : rooms)}
            tone="ink"
            anchor="middle"
            mono
          >
            {cellText(id)}
          </Text>
        ))}
        <ScaleBar at={[4, HEIGHT - 12]} pixelsPerMetre={sheet.pixelsPerMetre} />
      </svg>
    </svg>
  );
}
