// The scenario that a drive starts from. It becomes the document's only once something has been driven.
import type { Character } from '../engine/character.ts';
import { type GameCamera, isKeyed, type Scenario } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import { countText } from '../ui/format.ts';
import { tidy } from '../ui/quantities.ts';
import { degrees, radians } from '../ui/vectors.ts';

const EAST = 90;

/** In degrees clockwise from north: the way that a scenario first goes, so that Forward retraces it. */
export function firstHeading(scenario: Scenario): number {
  if (isKeyed(scenario)) {
    return scenario.inputs.at(0)?.heading ?? scenario.start.heading ?? 0;
  }
  const move = scenario.inputs.find(({ move }) => move?.some((speed) => speed !== 0))?.move;
  return move ? tidy((degrees(Math.atan2(move[0], move[1])) + 360) % 360, 2) : EAST;
}

/** A camera is in the mover's frame. This one stands where it did once the mover is turned from north to `heading`. */
function cameraFacing({ offset, pivot }: GameCamera, heading: number): GameCamera {
  const [cos, sin] = [Math.cos(radians(heading)), Math.sin(radians(heading))];
  const back = ([x, y, z]: Vec3): Vec3 => [tidy(x * cos - y * sin, 3), tidy(x * sin + y * cos, 3), z];
  return { offset: back(offset), pivot: pivot && back(pivot) };
}

/**
 * Without its inputs, and without what a driven mover cannot have. With a `character` it is keyed, and a mover that was
 * not keyed before turns freely, as the game's human does.
 */
export function outsetOf(scenario: Scenario, character: Character | undefined): Scenario {
  const { character: _character, ...rest } = scenario;
  const { sledding: _sledding, ...mover } = scenario.mover;
  const { heading: _heading, rotation: _rotation, state: _state, ...start } = scenario.start;
  if (!character) {
    return { ...rest, mover, start, inputs: [] };
  }
  const heading = firstHeading(scenario);
  const { camera } = scenario;
  return {
    ...rest,
    ...(camera && !isKeyed(scenario) && { camera: cameraFacing(camera, heading) }),
    mover: isKeyed(scenario) ? mover : { ...mover, free_heading: true },
    character,
    start: { ...start, heading },
    inputs: [],
  };
}

/** What a drive would change besides the inputs, as a sentence. Nothing if they are all that it changes. */
export function changesText(scenario: Scenario, keyed: boolean): string | undefined {
  const lost = [
    !keyed && isKeyed(scenario) && 'character and heading',
    scenario.start.rotation && 'start rotation',
    scenario.start.state && 'recorded start state',
    scenario.mover.sledding && 'sledding',
  ].filter((part) => typeof part === 'string');
  const gains = keyed && !isKeyed(scenario);
  if (!gains && lost.length === 0) {
    return undefined;
  }
  const replaces = gains ? 'moves with a character’s keys' : 'inputs';
  const leaves = lost.length > 0 ? `, and leaves out its ${new Intl.ListFormat('en').format(lost)}` : '';
  return `Driving replaces this scenario’s ${replaces}${leaves}. Restart or Undo brings it back.`;
}

/** An earlier drive's doors are among them, and would otherwise seem to open by themselves. */
export function eventsText({ events = [] }: Scenario): string | undefined {
  const happen = events.length === 1 ? 'event happens' : `${countText(events.length)} events happen`;
  return events.length > 0 ? `The scenario’s ${happen} in the drive too.` : undefined;
}
