// A vertical section through the foot centre, along the wanted offset, at one scale on both axes.

import type { JSX } from 'preact';
import type { OffsetAdjusted } from '../engine/events.ts';
import type { Vec3 } from '../engine/values.ts';
import type { Tone } from '../state/marks.ts';
import { Arrow, Dimension, type Point, pathOf, pixelsBetween, ScaleBar, Text, towards } from '../ui/figure.tsx';
import { angleText, lengthText } from '../ui/format.ts';
import type { Rectangle } from '../ui/placing.ts';
import { degrees, dot, length, same } from '../ui/vectors.ts';
import { layOut, type Placed } from './label_layout.ts';
import { Ground, HEIGHT, WIDTH } from './section_parts.tsx';
import { levelLoss, type Stride, sectionAxis, stridesOf } from './strides.ts';
import { lights, type Subject } from './subject.ts';

/** The part of the figure that the arrows fill. */
const ROOM = { left: 28, top: 42, width: 200, height: 100 };
const NORMAL_PIXELS = 36;
const LOCATOR = { x: WIDTH - 26, y: 26, radius: 20 };
/** Arrows shorter than this, in metres, are not blown up to fill the figure. */
const LEAST_SPAN = 0.002;
const FRAME: Rectangle = { left: 0, top: 0, right: WIDTH, bottom: HEIGHT - 18 };
/** The locator's circle and its name. */
const LOCATOR_ROOM: Rectangle[] = [
  { left: LOCATOR.x - LOCATOR.radius, top: 0, right: WIDTH, bottom: LOCATOR.y + LOCATOR.radius },
  { left: WIDTH - 68, top: LOCATOR.y + LOCATOR.radius + 4, right: WIDTH, bottom: LOCATOR.y + LOCATOR.radius + 18 },
];
/** The wanted offset's name does not fit along a shaft of fewer pixels, and goes past its tip. */
const SHORT_SHAFT = 150;
/** The normal's name goes to the left of its tip unless there are this many pixels to the right. */
const NAME_ROOM = 70;

interface Label extends Placed {
  /** The part of the figure that it names. */
  part: string;
  tone: Tone;
  strong?: boolean;
}

interface Section {
  pixelsPerMetre: number;
  origin: Point;
  at(offset: Vec3): Point;
  /** A direction in the figure's axes. */
  direction(vector: Vec3): Point;
}

function sectionOf(event: OffsetAdjusted, strides: Stride[]): Section {
  const axis = sectionAxis(event);
  const direction = (vector: Vec3): Point => [dot(vector, axis), -vector[2]];
  const tips: Point[] = [[0, 0], ...strides.map(({ offset }) => direction(offset))];
  const [[left, right], [top, bottom]] = [0, 1].map((part) => {
    const values = tips.map((tip) => tip[part]);
    return [Math.min(...values), Math.max(...values)];
  });
  const pixelsPerMetre = Math.min(
    ROOM.width / Math.max(right - left, LEAST_SPAN),
    ROOM.height / Math.max(bottom - top, LEAST_SPAN),
  );
  const origin: Point = [
    ROOM.left + (ROOM.width - (left + right) * pixelsPerMetre) / 2,
    ROOM.top + (ROOM.height - (top + bottom) * pixelsPerMetre) / 2,
  ];
  const at = (offset: Vec3): Point => {
    const [x, y] = direction(offset);
    return [origin[0] + x * pixelsPerMetre, origin[1] + y * pixelsPerMetre];
  };
  return { pixelsPerMetre, origin, at, direction };
}

interface PartProps {
  event: OffsetAdjusted;
  section: Section;
}

function normalTip(section: Section, normal: Vec3): Point {
  const [x, y] = section.direction(normal);
  return [section.origin[0] + x * NORMAL_PIXELS, section.origin[1] + y * NORMAL_PIXELS];
}

function Plane({ event, section }: PartProps): JSX.Element | null {
  const normal = event.groundNormal;
  return normal ? (
    <g {...lights('normal')}>
      <Ground through={section.origin} normal={section.direction(normal)} />
      <Arrow from={section.origin} to={normalTip(section, normal)} tone="muted" thin />
    </g>
  ) : null;
}

function planeLabels({ event, section }: PartProps, bracket?: [Point, Point]): Label[] {
  const normal = event.groundNormal;
  if (!normal) {
    return [];
  }
  const { origin } = section;
  const [x, y] = section.direction(normal);
  const tip = normalTip(section, normal);
  const angle = degrees(Math.atan2(Math.abs(x), -y));
  const leftward = x < 0 || (bracket !== undefined && bracket[0][0] - tip[0] < NAME_ROOM);
  const look = { part: 'normal', tone: 'muted' } as const;
  const between = towards(origin, [origin[0] - y + Math.hypot(x, y), origin[1] + x], 62);
  return [
    { ...look, text: 'normal', at: [tip[0] + (leftward ? -7 : 7), tip[1] - 3], anchor: leftward ? 'end' : 'start' },
    ...(angle > 8
      ? [{ ...look, text: angleText(Math.round(angle * 10) / 10), at: between, anchor: 'middle' as const }]
      : []),
  ];
}

/** The ends of the bracket for the XY that projection loses. There is none unless a side that is drawn projects. */
function lossBracket({ event, section }: PartProps, strides: Stride[]): [Point, Point] | undefined {
  const [wanted, projected] = [event.wanted, event.ifProjected].map(section.at);
  const isTaken = strides.some(
    ({ tone, offset }) => (tone === 'a' || tone === 'b') && pixelsBetween(section.at(offset), projected) < 1,
  );
  const y = Math.min(wanted[1], projected[1]) - 16;
  return isTaken && isLaid(event) && wanted[0] - projected[0] > 2
    ? [
        [projected[0], y],
        [wanted[0], y],
      ]
    : undefined;
}

const isLaid = ({ arm }: OffsetAdjusted): boolean => ['snapped', 'projected', 'into_plane'].includes(arm);

/** The plumb line of a snap, the right angle of a projection, and the bracket. */
function Construction({ event, section, bracket }: PartProps & { bracket?: [Point, Point] }): JSX.Element {
  const [wanted, snapped, projected] = [event.wanted, event.ifSnapped, event.ifProjected].map(section.at);
  const corner = towards(projected, section.origin, 7);
  const square = [
    corner,
    towards(corner, [corner[0] + wanted[0] - projected[0], corner[1] + wanted[1] - projected[1]], 7),
    towards(projected, wanted, 7),
  ];
  return (
    <>
      {!same(event.ifSnapped, event.ifProjected) && (
        <path class="stroke dotted tone-ink" d={pathOf([wanted, snapped])} />
      )}
      {pixelsBetween(wanted, projected) > 10 && (
        <g class="tone-ink">
          <path class="stroke dotted" d={pathOf([wanted, projected])} />
          <path class="stroke" d={pathOf(square)} />
        </g>
      )}
      {bracket && (
        <g {...lights('lost')}>
          <path class="rule" d={pathOf([projected, bracket[0]]) + pathOf([wanted, bracket[1]])} />
          <Dimension from={bracket[0]} to={bracket[1]} />
        </g>
      )}
    </>
  );
}

/** The whole foot sphere, small, with the wanted offset at that scale. */
function Locator({ event, section }: PartProps): JSX.Element {
  const { x, y, radius } = LOCATOR;
  const [dx, dy] = section.direction(event.wanted).map((part) => (part * radius) / event.footRadius);
  return (
    <g>
      <circle class="stroke tone-muted" cx={x} cy={y} r={radius} style={{ fill: 'var(--behind)' }} />
      <path class="stroke bold tone-ink" d={`M${x} ${y}l${dx} ${dy}`} />
      <Text at={[WIDTH, y + radius + 11]} anchor="end">
        foot sphere
      </Text>
    </g>
  );
}

/** Beside the tip, or under it when an earlier label is in the way. Sides whose tips coincide are named together. */
function labelSpots(strides: Stride[], section: Section): { at: Point; anchor: 'start' | 'middle' | 'end' }[] {
  const tips = strides.map(({ offset }) => section.at(offset));
  const furthest = Math.max(...tips.slice(1).map(([x]) => x));
  return tips.map(([x, y], index) => {
    if (index === 0 && pixelsBetween(section.origin, [x, y]) < SHORT_SHAFT && x > section.origin[0]) {
      return { at: [x + 7, y], anchor: 'start' };
    }
    if (index === 0) {
      // The wanted offset is named along its shaft, on the side away from the results.
      const under = tips.slice(1).some((tip) => tip[1] < y - 8);
      const middle = towards(
        section.origin,
        [x, y],
        pixelsBetween(section.origin, [x, y]) * (under ? 0.68 : 0.42),
        under ? 12 : -10,
      );
      return { at: middle, anchor: 'middle' };
    }
    const stacked = tips.slice(1, index).filter((other) => pixelsBetween(other, [x, y]) < 12).length;
    const fallsShort = index > 0 && x < furthest - 12;
    return fallsShort
      ? { at: [x - 10, y + 20 + stacked * 14], anchor: 'end' }
      : { at: [x + 9 + stacked * 12, y - 4], anchor: 'start' };
  });
}

function labelsOf(props: PartProps, strides: Stride[], bracket?: [Point, Point]): Label[] {
  const { event, section } = props;
  const spots = labelSpots(strides, section);
  const arrows = strides.map(({ key, label, tone, offset }, index): Label => {
    const text = key === 'wanted' ? `wanted ${lengthText(length(offset))}` : label;
    return { ...spots[index], part: key, text, tone, strong: tone === 'a' || tone === 'b' };
  });
  if (!bracket) {
    return layOut([...arrows, ...planeLabels(props)], FRAME, LOCATOR_ROOM);
  }
  const [[left, y], [right]] = bracket;
  const text = `${lengthText(levelLoss(event, event.ifProjected))} lost`;
  const loss: Label = {
    part: 'lost',
    text,
    at: [(left + right) / 2, y - 13],
    anchor: 'middle',
    tone: 'ink',
    strong: true,
  };
  const taken = [...LOCATOR_ROOM, { left, right, top: y - 4, bottom: y + 4 }];
  return layOut([loss, ...arrows, ...planeLabels(props, bracket)], FRAME, taken);
}

export function StrideFigure({ subject, event }: { subject: Subject; event: OffsetAdjusted }): JSX.Element {
  const strides = stridesOf(subject, event);
  const section = sectionOf(event, strides);
  const bracket = lossBracket({ event, section }, strides);
  return (
    <svg class="figure" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Section of the offset, to scale">
      <svg width={WIDTH} height={HEIGHT} aria-hidden="true">
        <Plane event={event} section={section} />
        {isLaid(event) && <Construction event={event} section={section} bracket={bracket} />}
        {strides.map(({ key, tone, offset }) => (
          <g key={key} {...lights(key)}>
            <Arrow from={section.origin} to={section.at(offset)} tone={tone} thin={tone === 'muted'} />
          </g>
        ))}
        {labelsOf({ event, section }, strides, bracket).map(({ part, text, ...look }) => (
          <g key={text} {...lights(part)}>
            <Text {...look}>{text}</Text>
          </g>
        ))}
        <circle class="solid" cx={section.origin[0]} cy={section.origin[1]} r="3" />
        <Locator event={event} section={section} />
        <ScaleBar at={[1, HEIGHT - 8]} pixelsPerMetre={section.pixelsPerMetre} />
      </svg>
    </svg>
  );
}
