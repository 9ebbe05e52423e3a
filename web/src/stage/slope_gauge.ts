import type { Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import type { CameraPose } from '../state/stage_state.ts';
import { angleText } from '../ui/format.ts';
import { add, cross, degrees, dot, levelLength, raised, scale, UP, unit } from '../ui/vectors.ts';
import type { Cast } from './cast.ts';
import { screenAxes } from './framing.ts';
import type { Terrain } from './terrain.ts';

const LEAST_DEGREES = 2;

/**
 * For a camera that shows no section: a wedge beside the mover, with a level top, a plumb line, and an arrow straight
 * down the terrain's slope. `size` is the mover's height.
 */
export function slopeGaugeMarks(
  { lead, floor, indoors }: Cast,
  terrain: Terrain,
  pose: CameraPose,
  size: number,
): Mark[] {
  const ground = indoors ? undefined : terrain.under(lead);
  const tilt = ground ? Math.atan2(levelLength(ground.normal), ground.normal[2]) : 0;
  if (!ground || degrees(tilt) < LEAST_DEGREES || Math.abs(floor - ground.height) > size / 2) {
    return [];
  }
  const downhill = unit([ground.normal[0], ground.normal[1], 0]);
  const along = cross(downhill, UP);
  const [right, up] = screenAxes(pose);
  const aside = scale(along, (dot(along, add(right, scale(up, 0.5))) < 0 ? -1.1 : 1.1) * size);
  const middle = add([lead[0], lead[1], ground.height], aside);
  const half = scale(raised(scale(downhill, Math.cos(tilt)), -Math.sin(tilt)), 0.7 * size);
  const [top, foot] = [add(middle, scale(half, -1)), add(middle, half)];
  const corner: Vec3 = [foot[0], foot[1], top[2]];
  return [
    { kind: 'line', points: [top, corner, foot], closed: true, filled: true, thin: true, tone: 'muted' },
    { kind: 'arrow', from: top, to: foot, tone: 'muted' },
    { kind: 'label', at: add(corner, scale(up, 0.15 * size)), text: `${angleText(degrees(tilt))} down`, tone: 'muted' },
  ];
}
