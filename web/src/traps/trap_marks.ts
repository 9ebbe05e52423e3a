import type { TrapReport, TriedSpot } from '../engine/traps.ts';
import { toScene, type Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { length, raised, subtract } from '../ui/vectors.ts';

/** In metres: how tall a pin is, and how much of a way out is drawn. */
const PIN_HEIGHT = 2.4;
const DRAWN_REACH = 4;

/** The location comes first, and the other traps are numbered. */
export function pinName(index: number): string {
  return index === 0 ? 'Here' : `Trap ${index}`;
}

function wayMarks({ ways }: TriedSpot, frame: number): Mark[] {
  return ways.flatMap(({ path, leadsOut }): Mark[] => {
    const all = path.map((position) => toScene(position, frame));
    const beyond = leadsOut ? all.findIndex((point) => length(subtract(point, all[0])) > DRAWN_REACH) : -1;
    const points = beyond < 0 ? all : all.slice(0, beyond + 1);
    const end = points[points.length - 1];
    const tone = leadsOut ? 'ink' : 'alert';
    return [
      { kind: 'line', points, tone, thin: true, dashed: !leadsOut },
      leadsOut ? { kind: 'arrow', from: points.at(-2) ?? end, to: end, tone } : { kind: 'cross', at: end, tone },
    ];
  });
}

export function pinTops({ spots }: TrapReport, frame: number): Vec3[] {
  return spots.map(({ position }) => raised(toScene(position, frame), PIN_HEIGHT));
}

/** The outline of what was searched, a pin on each spot, and the ways that were tried from the chosen one. */
export function trapMarks(report: TrapReport, chosen: number, frame: number): Mark[] {
  const tops = pinTops(report, frame);
  const pins = report.spots.flatMap(({ position, isTrap }, index): Mark[] => {
    const [at, tone] = [toScene(position, frame), isTrap ? ('alert' as const) : ('ink' as const)];
    return [
      { kind: 'line', points: [at, tops[index]], tone, thin: true },
      { kind: 'diamond', at, tone },
      { kind: 'name', at: tops[index], text: `${isTrap ? '▲ ' : ''}${pinName(index)}`, tone },
    ];
  });
  const points = report.area.map((corner) => toScene(corner, frame));
  const area: Mark = { kind: 'line', points, closed: true, tone: 'muted', thin: true, dashed: true };
  return [area, ...wayMarks(report.spots[chosen], frame), ...pins];
}
