// An upright section of one sub-step: the world, each place at which the foot was tried, and where each side ended.
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { eventsOfType, normalsMet, type TickEvent } from '../engine/events.ts';
import { type Position, type SideName, type Sphere, type Surface, toScene, type Vec3 } from '../engine/values.ts';
import { Hatch, type Point, pathOf, ScaleBar, Text } from '../ui/figure.tsx';
import { letter } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { add, boxAround, dot, length, levelLength, mix, scale, subtract, unit } from '../ui/vectors.ts';
import { WIDTH } from './section_parts.tsx';
import { originOf, type Subject, spheresOf } from './subject.ts';
import { type CutLine, cutBodies, cutWorld } from './world_section.ts';

const HEIGHT = 136;
const SCALE_HEIGHT = 16;
const MARGIN = 12;
const HATCH_PIXELS = 9;
/** A surface whose normal points further down than this is over the mover's head. */
const OVERHEAD = -0.05;
/** A direction with less than this across the stage is seen end-on, and has no left or right there. */
const END_ON = 0.1;

interface Sheet {
  sides: SideName[];
  /** The mover's origin before the sub-step. */
  start: Vec3;
  along: Vec3;
  /** The foot, and the rest only if something overhead was met. */
  spheres: Record<SideName, Sphere[]>;
  pixelsPerMetre: number;
  at(point: Vec3): Point;
}

/** Where the mover's origin was put, in order. */
function trialsOf(events: readonly TickEvent[] = []): Position[] {
  return events.flatMap((event) => {
    switch (event.type) {
      case 'offset':
        return [event.from];
      case 'enter':
      case 'leave':
      case 'settled':
        return [event.trial];
      case 'test':
      case 'slide':
        return [event.before, event.after];
      default:
        return [];
    }
  });
}

function endOf(events: readonly TickEvent[] = []): Position | undefined {
  return eventsOfType(events, 'settled').at(0)?.accepted ?? trialsOf(events).at(-1);
}

/** The side that is inspected, and the other if it starts close enough to be in the same section. */
function sidesNear(subject: Subject): SideName[] {
  const { frame } = subject.comparison;
  const [a, b] = [subject.a, subject.b].map((events) => trialsOf(events).at(0));
  const apart = a && b ? length(subtract(toScene(a, frame), toScene(b, frame))) : Infinity;
  return apart < 2 * spheresOf(subject, subject.side)[0].radius ? ['a', 'b'] : [subject.side];
}

/**
 * Square to the first wall or edge that was met, so that its profile is true. With none, along the tick's travel.
 * Left and right are as on the stage, whose camera has this `yaw`.
 */
function sectionDirection(subject: Subject, normals: Vec3[], yaw: number): Vec3 {
  const [goal] = eventsOfType(subject.whole[subject.side]?.[0] ?? [], 'goal');
  const travel: Vec3 = goal ? subtract(goal.goal, goal.from.origin) : [0, 0, 0];
  const [x, y] = [...normals, travel].find((way) => levelLength(way) > 1e-3) ?? [1, 0];
  const along = unit([x, y, 0]);
  const rightward = dot(along, [Math.sin(yaw), -Math.cos(yaw), 0]);
  return scale(along, (Math.abs(rightward) > END_ON ? rightward : dot(along, travel)) < 0 ? -1 : 1);
}

function sheetFor(subject: Subject, yaw: number): Sheet {
  const { comparison, side } = subject;
  const sides = sidesNear(subject);
  const origins = [side, ...sides]
    .flatMap((name) => trialsOf(subject[name]))
    .map((at) => toScene(at, comparison.frame));
  const start = origins[0] ?? originOf(subject, side);
  const normals = sides.flatMap((name) => normalsMet(subject[name]));
  const along = sectionDirection(subject, normals, yaw);
  const shown = normals.some((normal) => normal[2] < OVERHEAD) ? undefined : 1;
  const own = { a: spheresOf(subject, 'a').slice(0, shown), b: spheresOf(subject, 'b').slice(0, shown) };
  const spheres = sides.flatMap((name) => own[name]);

  const flat = (point: Vec3): Vec3 => [dot(subtract(point, start), along), point[2] - start[2], 0];
  const centers = [start, ...origins].flatMap((origin) => spheres.map(({ center }) => flat(add(origin, center))));
  const { low, high } = boxAround(centers, Math.max(...spheres.map(({ radius }) => radius)));
  const [width, height] = subtract(high, low);
  const pixelsPerMetre = Math.min((WIDTH - 2 * MARGIN) / width, (HEIGHT - 2 * MARGIN) / height);
  const at = (point: Vec3): Point => {
    const [right, up] = subtract(flat(point), mix(low, high, 0.5));
    return [WIDTH / 2 + right * pixelsPerMetre, HEIGHT / 2 - up * pixelsPerMetre];
  };
  return { sides, start, along, spheres: own, pixelsPerMetre, at };
}

function isSame(a: Surface, b: Surface | undefined): boolean {
  return a.instance === b?.instance && (b.part < 0 || a.part === b.part) && (a.instance >= 0 || a.cell === b.cell);
}

function World({ lines, sheet, lit }: { lines: readonly CutLine[]; sheet: Sheet; lit?: Surface }): JSX.Element {
  const id = useId();
  const trace = (some: readonly CutLine[]): string => some.map(({ ends }) => pathOf(ends.map(sheet.at))).join('');
  const band = ({ ends, normal }: CutLine): string => {
    const [right, up] = unit([dot(normal, sheet.along), normal[2], 0]);
    const [from, to] = ends.map(sheet.at);
    const under = ([x, y]: Point): Point => [x - right * HATCH_PIXELS, y + up * HATCH_PIXELS];
    const corners = [from, to, under(to), under(from)];
    // All turn the same way, or two that overlap would cancel.
    return pathOf((to[0] - from[0]) * up + (to[1] - from[1]) * right > 0 ? corners : corners.reverse());
  };
  return (
    <>
      <Hatch id={id} gap={5} />
      <path d={lines.map(band).join('')} fill={`url(#${id})`} opacity="0.45" />
      <path class="stroke tone-muted" d={trace(lines)} />
      <path class="stroke tone-ink" stroke-width="3" d={trace(lines.filter(({ surface }) => isSame(surface, lit)))} />
    </>
  );
}

function Spheres({
  sheet,
  side,
  origin,
  look,
}: {
  sheet: Sheet;
  side: SideName;
  origin: Vec3;
  look: string;
}): JSX.Element {
  return (
    <>
      {sheet.spheres[side].map(({ center, radius }, index) => {
        const [x, y] = sheet.at(add(origin, center));
        return <circle key={index} class={`stroke ${look}`} cx={x} cy={y} r={radius * sheet.pixelsPerMetre} />;
      })}
    </>
  );
}

/** Where a side ends the sub-step and, for the side that is inspected, the way that its foot centre took. */
function SideTrials({ subject, sheet, side }: { subject: Subject; sheet: Sheet; side: SideName }): JSX.Element | null {
  const { frame } = subject.comparison;
  const trials = trialsOf(subject[side]);
  const end = endOf(subject[side]);
  if (!end) {
    return null;
  }
  const [foot] = sheet.spheres[side];
  const footAt = (origin: Position): Point => sheet.at(add(toScene(origin, frame), foot.center));
  const way = side === subject.side ? trials.map(footAt) : [];
  const dots = new Map(way.map((point) => [point.map(Math.round).join(), point]));
  const [x, y] = footAt(end);
  // Each letter is on the far side from the other mover.
  const other = side === 'a' ? 'b' : 'a';
  const otherEnd = sheet.sides.includes(other) ? endOf(subject[other]) : undefined;
  const lead = otherEnd ? x - footAt(otherEnd)[0] : 0;
  const isLeft = Math.abs(lead) > 1 ? lead < 0 : side === 'a';
  const aside = (foot.radius * sheet.pixelsPerMetre + 10) * Math.SQRT1_2;
  return (
    <g class={`tone-${side}`}>
      <path class="stroke" d={pathOf(way)} />
      {[...dots].map(([key, [cx, cy]]) => (
        <circle key={key} class="stroke trial-dot" cx={cx} cy={cy} r="2" />
      ))}
      <Spheres sheet={sheet} side={side} origin={toScene(end, frame)} look={side === 'b' ? 'bold dashed' : 'bold'} />
      <circle class="solid" cx={x} cy={y} r={side === 'a' ? 3 : 2} />
      <Text at={[x + (isLeft ? -aside : aside), y - aside]} tone={side} anchor="middle" strong>
        {letter(side)}
      </Text>
    </g>
  );
}

interface Props {
  subject: Subject;
  /** What the row under the pointer names. */
  lit?: Surface;
  trial?: Position;
}

export function TrialsFigure({ subject, lit, trial }: Props): JSX.Element {
  const { comparison, tick, subStep, side } = subject;
  const yaw = useStore().stage.roughYaw.value;
  const [sheet, lines] = useMemo(() => {
    const made = sheetFor(subject, yaw);
    const center = add(made.start, made.spheres[side][0].center);
    const world = cutWorld(comparison.scenery, center, made.along, WIDTH / made.pixelsPerMetre);
    return [made, [...world, ...cutBodies(comparison, side, tick, center, made.along)]] as const;
  }, [comparison, tick, subStep, side, yaw]);
  return (
    <svg
      class="figure"
      viewBox={`0 0 ${WIDTH} ${HEIGHT + SCALE_HEIGHT}`}
      role="img"
      aria-label="Section of the trials, to scale"
    >
      <svg width={WIDTH} height={HEIGHT} aria-hidden="true">
        <World lines={lines} sheet={sheet} lit={lit} />
      </svg>
      <Spheres sheet={sheet} side={side} origin={sheet.start} look="dotted tone-muted" />
      {sheet.sides.map((name) => (
        <SideTrials key={name} subject={subject} sheet={sheet} side={name} />
      ))}
      {trial && <Spheres sheet={sheet} side={side} origin={toScene(trial, comparison.frame)} look="dashed tone-ink" />}
      <ScaleBar at={[1, HEIGHT + SCALE_HEIGHT / 2]} pixelsPerMetre={sheet.pixelsPerMetre} />
    </svg>
  );
}
