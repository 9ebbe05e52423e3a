// The offsets of one sub-step that the section and the stage both draw.
import type { OffsetAdjusted } from '../engine/events.ts';
import { type SideName, toScene, type Vec3 } from '../engine/values.ts';
import type { Mark, Tone } from '../state/marks.ts';
import { letter } from '../ui/format.ts';
import { add, levelLength, raised, same, scale, unit } from '../ui/vectors.ts';
import { hovered, offsetsOf, type Subject } from './subject.ts';

export interface Stride {
  key: 'wanted' | SideName | 'snapped' | 'projected';
  label: string;
  tone: Tone;
  offset: Vec3;
}

/** Another side belongs in the figure only if it was asked the same thing on the same ground. */
function sameQuestion(one: OffsetAdjusted, other: OffsetAdjusted): boolean {
  const close = (x: Vec3, y: Vec3): boolean => x.every((part, axis) => Math.abs(part - y[axis]) < 1e-4);
  return close(one.wanted, other.wanted) && close(one.groundNormal ?? [0, 0, 0], other.groundNormal ?? [0, 0, 0]);
}

/** The wanted offset, each side's result, and then whichever of snap and projection neither side took. */
export function stridesOf(subject: Subject, event: OffsetAdjusted): Stride[] {
  const taken = offsetsOf(subject).filter(({ own }) => sameQuestion(own, event));
  const untaken = (key: 'snapped' | 'projected', offset: Vec3): Stride[] =>
    same(event.ifSnapped, event.ifProjected) || taken.some(({ own }) => own.arm === key)
      ? []
      : [{ key, label: `if ${key}`, tone: 'muted', offset }];
  return [
    { key: 'wanted', label: 'wanted', tone: 'ink', offset: event.wanted },
    ...taken.map(({ side, own }): Stride => ({ key: side, label: letter(side), tone: side, offset: own.offset })),
    ...untaken('snapped', event.ifSnapped),
    ...untaken('projected', event.ifProjected),
  ];
}

/** The level direction along which the section is cut. */
export function sectionAxis(event: OffsetAdjusted): Vec3 {
  const [x, y] = [event.wanted, event.groundNormal].find((along) => along && levelLength(along) > 1e-6) ?? [1, 0];
  return unit([x, y, 0]);
}

/** The level length that an offset lacks, against the wanted one. */
export const levelLoss = (event: OffsetAdjusted, offset: Vec3): number =>
  levelLength(event.wanted) - levelLength(offset);

export const liftOf = ({ pushOut }: OffsetAdjusted): number => (pushOut.arm === 'lifted' ? pushOut.lift : 0);

/** The same arrows on the stage, from the foot centre, with the normal and the push-out's lift. */
export function strideMarks(subject: Subject, event: OffsetAdjusted): Mark[] {
  const from = toScene(event.footCenter, subject.comparison.frame);
  const look = (key: string): Pick<Mark, 'detail' | 'faint'> => ({
    detail: hovered.value !== key,
    faint: hovered.value !== undefined && hovered.value !== key,
  });
  const marks = stridesOf(subject, event).map(
    ({ key, tone, offset }): Mark => ({
      kind: 'arrow',
      from,
      to: add(from, offset),
      tone,
      dashed: tone === 'b',
      ...look(key),
    }),
  );
  /** Beyond the arrow's tip by a share of the sphere's radius. */
  const name = (text: string, offset: Vec3, beyond: number, tone: Tone): Mark => {
    const at = add(add(from, offset), scale(unit(offset), beyond * event.footRadius));
    return { kind: 'label', at, text, tone, detail: true };
  };
  marks.push(name('wanted', event.wanted, 0.32, 'ink'));
  const normal = event.groundNormal;
  if (normal) {
    marks.push(name('normal', scale(normal, event.footRadius * 0.4), 0.09, 'muted'));
    const points = [from, add(from, scale(normal, -event.pushOut.height))];
    const to = add(from, scale(normal, event.footRadius * 0.4));
    marks.push({ kind: 'line', points, tone: 'muted', thin: true, dashed: true, ...look('normal') });
    marks.push({ kind: 'arrow', from, to, tone: 'muted', thin: true, ...look('normal') });
  }
  if (event.pushOut.arm === 'lifted') {
    marks.push(name('lift', [0, 0, event.pushOut.lift], 0.08, subject.side));
    marks.push({
      kind: 'arrow',
      from,
      to: raised(from, event.pushOut.lift),
      tone: subject.side,
      thin: true,
      ...look('lift'),
    });
  }
  return marks;
}
