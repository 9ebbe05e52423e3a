import type { JSX } from 'preact';
import type { OffsetAdjusted, OffsetArm, PushOut } from '../engine/events.ts';
import type { SideName } from '../engine/values.ts';

import { lengthText, letter, vectorText } from '../ui/format.ts';
import { scale } from '../ui/vectors.ts';
import { lights, offsetsOf, type Subject } from './subject.ts';

interface Branch<Arm> {
  text: string;
  /** In the retail client. */
  address?: string;
  arms?: Arm[];
  branches?: Branch<Arm>[];
}

const STEERING: Branch<OffsetArm> = {
  text: 'adjust_offset',
  address: '0x0050a370',
  branches: [
    {
      text: 'No contact plane',
      branches: [
        { text: 'Free: unchanged', arms: ['free'] },
        { text: 'Pressing: along the obstacle', arms: ['along_obstacle'] },
      ],
    },
    {
      text: 'Pressing on an obstacle',
      address: '0x0050a42a',
      branches: [
        { text: 'Along the crease', arms: ['crease'] },
        { text: 'No crease: stop', arms: ['no_crease'] },
      ],
    },
    { text: 'Into the plane: project', address: '0x0050a529', arms: ['into_plane'] },
    {
      text: 'Away from the plane',
      address: '0x0050a4fa',
      branches: [
        { text: 'Snap: keep XY', address: '0x0050a50e', arms: ['snapped'] },
        { text: 'Project', address: 'not in retail', arms: ['projected'] },
        { text: 'Vertical plane: unchanged', address: '0x00509c50', arms: ['too_steep_to_snap'] },
      ],
    },
  ],
};

const PUSH_OUT: Branch<PushOut['arm']> = {
  text: 'Push-out',
  branches: [
    { text: 'No plane, no cell, or water', arms: ['no_plane', 'no_cell', 'water'] },
    { text: 'At resting height', address: '0x0050a5c4', arms: ['resting'] },
    { text: 'Lift over a radius: refused', arms: ['too_far'] },
    { text: 'Lift', address: '0x0050a5dc', arms: ['lifted'] },
  ],
};

/** A side, the arm that it took, and what came of it. */
interface Taken<Arm> {
  side: SideName;
  arm: Arm;
  values: string;
}

function reaches<Arm>(branch: Branch<Arm>, arm: Arm): boolean {
  return branch.arms?.includes(arm) || (branch.branches ?? []).some((inner) => reaches(inner, arm));
}

function BranchItem<Arm>({ branch, taken }: { branch: Branch<Arm>; taken: Taken<Arm>[] }): JSX.Element {
  const here = taken.filter(({ arm }) => reaches(branch, arm));
  return (
    <li data-taken={here.length > 0}>
      <span class="branch">
        {branch.text} <code>{branch.address}</code>
      </span>
      {branch.arms &&
        here.map(({ side, arm, values }) => (
          <span key={side} class={`branch-values tone-${side}`} {...lights(side)} data-arm={arm} data-detail>
            <b>{letter(side)}</b> {values}
          </span>
        ))}
      {here.length > 0 && branch.branches && (
        <ul>
          {branch.branches.map((inner) => (
            <BranchItem key={inner.text} branch={inner} taken={here} />
          ))}
        </ul>
      )}
    </li>
  );
}

function pushOutValues({ arm, height, rest, lift }: PushOut): string {
  if (arm === 'no_plane' || arm === 'no_cell' || arm === 'water') {
    return arm.replace('_', ' ');
  }
  const heights = `at ${lengthText(height)}, rests at ${lengthText(rest)}`;
  return arm === 'resting' ? heights : `${heights}: ${lengthText(lift)} up`;
}

export function BranchTree({ subject, pushOutOnly }: { subject: Subject; pushOutOnly: boolean }): JSX.Element {
  const takenBy = <Arm,>(read: (event: OffsetAdjusted) => Omit<Taken<Arm>, 'side'>): Taken<Arm>[] =>
    offsetsOf(subject).map(({ side, own }) => ({ side, ...read(own) }));
  return (
    <ul class="branch-tree" aria-label="Branches of adjust_offset">
      {!pushOutOnly && (
        <BranchItem
          branch={STEERING}
          taken={takenBy(({ arm, offset }) => ({ arm, values: `(${vectorText(scale(offset, 1000), 1)}) mm` }))}
        />
      )}
      <BranchItem
        branch={PUSH_OUT}
        taken={takenBy(({ pushOut }) => ({ arm: pushOut.arm, values: pushOutValues(pushOut) }))}
      />
    </ul>
  );
}
