// A sub-step's events as lines that a person can read.
import type { OffsetArm, SlideTried, StageEntered, StageName, SurfaceTested, TickEvent } from '../engine/events.ts';
import type { Scenery, Surface } from '../engine/scenery.ts';
import type { Position } from '../engine/values.ts';
import { cellText, lengthText, speedText } from '../ui/format.ts';
import { length, subtract } from '../ui/vectors.ts';

export interface Line {
  depth: number;
  text: string;
  /** Where the mover's origin was being tried. */
  trial?: Position;
  surface?: SurfaceTested;
}

const STEERED: Record<OffsetArm, string> = {
  free: 'Went as wanted',
  along_obstacle: 'Steered along the obstacle',
  crease: 'Steered along the crease',
  no_crease: 'Found no crease to follow',
  into_plane: 'Laid the step along the ground',
  snapped: 'Snapped the step to the ground',
  too_steep_to_snap: 'Left the step as it was',
  projected: 'Projected the step onto the ground',
};

/** What is said on entering a stage, and on leaving it with and without success. */
const STAGES: Record<StageName, [entered: string, worked: string, failed: string]> = {
  step_up: ['Tried a step up of', 'Stepped up', 'Could not step up'],
  step_down: ['Sought ground within', 'Found ground', 'Found no ground'],
  support_probe: ['Checked for support', 'Supported', 'Not supported'],
  fit_test: ['Checked the fit', 'It fits', 'It does not fit'],
  landing: ['Tried to land', 'Landed', 'Did not land'],
  edge: ['Met an edge', 'Dealt with the edge', 'Tried again after the edge'],
  push_clear: ['Pushed clear of ground and walls', 'Clear', 'Could not get clear'],
  spot: ['Tried the spot', 'There is room', 'No room'],
};

const SLIDES: Record<SlideTried['kind'], string> = {
  failed_step_up: 'Slid along the obstacle',
  graze: 'Slid off a face that it grazed',
  cliff: 'Slid along the cliff',
  precipice: 'Slid along the drop',
};

const TOUCHES: Record<SurfaceTested['question'], string> = {
  push_clear: 'Overlapped',
  overlap: 'Overlapped',
  support: 'Stood over',
  step_down: 'Came down on',
  landing: 'Came down on',
  walking: 'Hit',
  airborne: 'Hit',
};

function surfaceText({ instance, part }: Surface, scenery: Scenery): string {
  if (instance < 0) {
    return `terrain triangle ${part}`;
  }
  const { shape, cylinders, spheres } = scenery.instances[instance];
  const kind = cylinders.length > 0 ? 'cylinder' : spheres.length > 0 ? 'sphere' : 'polygon';
  return part < 0 ? `the solid of ${shape}` : `${kind} ${part} of ${shape}`;
}

function resultText({ outcome, before, after }: SurfaceTested | SlideTried): string {
  const moved = before.cell >>> 16 === after.cell >>> 16 ? length(subtract(after.origin, before.origin)) : 0;
  const by = moved > 0 ? ` ${lengthText(moved)}` : '';
  return { ok: '', collided: ': blocked', adjusted: moved > 0 ? `: moved${by}` : ': try again', slid: `: slid${by}` }[
    outcome
  ];
}

function testLine(test: SurfaceTested, scenery: Scenery): Omit<Line, 'depth'>[] {
  if (test.part < 0 && test.outcome === 'ok' && !test.climbs) {
    return [];
  }
  const rests = test.outcome === 'ok' && !test.climbs;
  const result = test.climbs || (test.question === 'support' && test.outcome === 'collided') ? '' : resultText(test);
  return [
    {
      text: `${rests ? 'Touched' : TOUCHES[test.question]} ${surfaceText(test, scenery)}${result}`,
      trial: test.before,
      surface: test,
    },
  ];
}

const hasReach = (stage: StageName): boolean => stage === 'step_up' || stage === 'step_down';

function enteredText({ stage, reach }: StageEntered): string {
  return hasReach(stage) ? `${STAGES[stage][0]} ${lengthText(reach)}` : STAGES[stage][0];
}

function linesFor(event: TickEvent, scenery: Scenery): Omit<Line, 'depth'>[] {
  switch (event.type) {
    case 'goal': {
      const text = `Set out to move ${lengthText(length(subtract(event.goal, event.from.origin)))}`;
      return [
        ...(event.jumped ? [{ text: 'Jumped', trial: event.from }] : []),
        { text, trial: { ...event.from, origin: event.goal } },
      ];
    }
    case 'offset': {
      const trial = event.from;
      return [
        {
          text: `${event.count === 0 ? 'Looked aside' : STEERED[event.arm]}: ${lengthText(length(event.offset))}`,
          trial,
        },
        ...(event.pushOut.arm === 'lifted'
          ? [{ text: `Pushed out ${lengthText(event.pushOut.lift)} upward`, trial }]
          : []),
        ...(event.tooSmall ? [{ text: 'Too short to take', trial }] : []),
      ];
    }
    case 'enter':
      return [{ text: enteredText(event), trial: event.trial }];
    case 'leave':
      return [{ text: STAGES[event.stage][event.worked ? 1 : 2], trial: event.trial }];
    case 'test':
      return testLine(event, scenery);
    case 'slide':
      return [
        { text: SLIDES[event.kind] + resultText(event).replace(': slid', ':').replace(/:$/, ''), trial: event.after },
      ];
    case 'pick': {
      const text = event.pick === 0 ? 'Found no cell' : `Picked cell ${cellText(event.pick)}`;
      return event.pick === event.trial.cell ? [] : [{ text, trial: event.trial }];
    }
    case 'settled': {
      const taken = event.outcome === 'ok' ? 'Took the step' : `Refused the step (${event.outcome})`;
      return [{ text: `${taken}, ${event.plane ? 'in contact' : 'in the air'}`, trial: event.accepted }];
    }
    case 'ended':
      return [
        ...(event.committed ? [] : [{ text: 'The sweep failed, so the mover stays' }]),
        ...(length(event.velocity) > 0
          ? [{ text: `Ended with a velocity of ${speedText(length(event.velocity))}` }]
          : []),
      ];
  }
}

/** A stage in which nothing happened is told by its result alone. */
export function tellStory(events: readonly TickEvent[], scenery: Scenery): Line[] {
  const story: Line[] = [];
  /** For each stage that is open, the index of its first line. */
  const open: number[] = [];
  for (const event of events) {
    const opening = event.type === 'leave' ? open.pop() : undefined;
    const isEmpty = opening === story.length - 1 && event.type === 'leave' && !hasReach(event.stage);
    const depth = open.length + (opening === undefined || isEmpty ? 0 : 1);
    if (isEmpty) {
      story.pop();
    }
    if (event.type === 'enter') {
      open.push(story.length);
    }
    story.push(...linesFor(event, scenery).map((line) => ({ ...line, depth })));
  }
  return story;
}
