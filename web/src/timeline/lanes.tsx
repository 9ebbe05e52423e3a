import type { JSX } from 'preact';
import { type Comparison, sidesOf } from '../engine/comparison.ts';
import { MOVER } from '../engine/crowd.ts';
import { FOOTING, footingAt, hasRow, isKnownCell, SKIPPED, SLIDING, type Track } from '../engine/track.ts';
import type { SideName } from '../engine/values.ts';
import { cellName, cellShapes } from '../ui/cell_shapes.ts';
import { Hatch, Text } from '../ui/figure.tsx';
import { letter } from '../ui/format.ts';
import { bandsOf } from './bands.ts';
import { Dealings } from './dealings.tsx';
import type { Scale } from './scale.ts';

export const GROUND_TOP = 12;
export const CELL_TOP = 42;
const GROUND_PITCH = 12;
const GROUND_HEIGHT = 8;
const CELL_PITCH = 17;
const CELL_HEIGHT = 15;
const LETTER_WIDTH = 7.2;
const ID_MARGIN = 6;

interface LaneProps {
  track: Track;
  side: SideName;
  scale: Scale;
  y: number;
  /** What a tick without a row means. */
  gap: string;
}

/** Stands in a lane for ticks on which a recording does not have what the lane shows, or a body is away. */
function Unrecorded({
  x,
  width,
  middle,
  text,
}: {
  x: number;
  width: number;
  middle: number;
  text: string;
}): JSX.Element {
  const labelWidth = text.length * LETTER_WIDTH + ID_MARGIN;
  const hasLabel = width > 2 * labelWidth;
  return (
    <g class="tone-muted" data-unrecorded>
      {hasLabel && <Text at={[x + ID_MARGIN, middle]}>{text}</Text>}
      <path class="stroke" stroke-dasharray="1 3" d={`M${hasLabel ? x + labelWidth : x} ${middle}H${x + width}`} />
    </g>
  );
}

/** Solid on walkable ground, hatched on steep ground, empty in the air, and notched while sliding. A fixture is solid. */
function GroundLane({ track, side, scale, y, gap, isFixture }: LaneProps & { isFixture: boolean }): JSX.Element {
  const fills = { ground: 'currentcolor', contact: 'currentcolor', steep: `url(#steep-${side})`, air: 'var(--paper)' };
  const bands = bandsOf(track.flags, scale, FOOTING | (isFixture ? SKIPPED : 0));
  const slides = bandsOf(track.flags, scale, SLIDING).filter((band) => band.value);
  return (
    <g class={`tone-${side}`} data-lane={`ground-${side}`}>
      <Hatch id={`steep-${side}`} tone={side} gap={3.5} />
      {bands.map(({ row, x, width }, index) => {
        const footing = isFixture && hasRow(track, row) ? 'ground' : footingAt(track, row);
        return footing === 'unknown' ? (
          <Unrecorded key={index} x={x} width={width} middle={y + GROUND_HEIGHT / 2} text={gap} />
        ) : (
          <rect
            key={index}
            data-footing={footing}
            x={x}
            y={y}
            width={width}
            height={GROUND_HEIGHT}
            fill={fills[footing]}
            fill-opacity={footing === 'contact' ? 0.5 : undefined}
          />
        );
      })}
      {slides.map(({ x, width }) => (
        <rect key={x} data-sliding x={x} y={y} width={width} height={GROUND_HEIGHT / 2} fill="var(--paper)" />
      ))}
      {bands.some(({ row }) => footingAt(track, row) !== 'unknown') && (
        <rect class="stroke" y={y + 0.5} width={scale.width} height={GROUND_HEIGHT - 1} opacity="0.3" />
      )}
    </g>
  );
}

function CellLane({ track, side, scale, y, gap, comparison }: LaneProps & { comparison: Comparison }): JSX.Element {
  const shapes = cellShapes(comparison.scenery);
  return (
    <g data-lane={`cell-${side}`}>
      {bandsOf(track.cells, scale).map(({ row, value, x, width }, index) => {
        if (!isKnownCell(value)) {
          return <Unrecorded key={index} x={x} width={width} middle={y + CELL_HEIGHT / 2} text={gap} />;
        }
        const tint = shapes.get(value)?.tint;
        const name = cellName(value, comparison.frame);
        const isNewLandblock = row > 0 && track.cells[row - 1] >>> 16 !== value >>> 16;
        return (
          <g key={index}>
            <rect
              x={x}
              y={y}
              width={width}
              height={CELL_HEIGHT}
              fill={tint === undefined ? 'var(--outdoors)' : `var(--cell-${tint})`}
            />
            {x > 0 && <path class="stroke tone-muted" d={`M${x} ${y}v${CELL_HEIGHT}`} />}
            {isNewLandblock && (
              <path class="stroke tone-ink" stroke-width="3" data-landblock-edge d={`M${x} ${y - 1}v${CELL_PITCH}`} />
            )}
            {width > name.length * LETTER_WIDTH + 1.5 * ID_MARGIN && (
              <text class="cell-id" x={x + ID_MARGIN} y={y + CELL_HEIGHT / 2}>
                {name}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

export function isAboutAFixture({ crowd, subject }: Comparison): boolean {
  return crowd?.roles.find(({ name }) => name === subject)?.kind === 'fixture';
}

export function Lanes({ comparison, scale }: { comparison: Comparison; scale: Scale }): JSX.Element {
  return (
    <>
      {sidesOf(comparison).map(([side, { track, dealings, reproduced }], index) => {
        const gap = reproduced && comparison.subject !== MOVER ? 'not in the world' : 'not recorded';
        const groundY = GROUND_TOP + index * GROUND_PITCH;
        const cellY = CELL_TOP + index * CELL_PITCH;
        return (
          <g key={side}>
            {[groundY + GROUND_HEIGHT / 2, cellY + CELL_HEIGHT / 2].map((y) => (
              <Text key={y} at={[-8, y]} tone={side} anchor="end" strong>
                {letter(side)}
              </Text>
            ))}
            <GroundLane
              track={track}
              side={side}
              scale={scale}
              y={groundY}
              gap={gap}
              isFixture={isAboutAFixture(comparison)}
            />
            <Dealings dealings={dealings} side={side} scale={scale} y={groundY} height={GROUND_HEIGHT} />
            <CellLane track={track} side={side} scale={scale} y={cellY} gap={gap} comparison={comparison} />
          </g>
        );
      })}
    </>
  );
}
