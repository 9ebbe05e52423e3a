// From what the player's hands say to a tick's controls, and from those to a scenario's inputs.
import type { Input } from '../engine/document.ts';
import type { Controls } from '../engine/live_mover.ts';
import { degrees, radians } from '../ui/vectors.ts';

/** Each axis is from −1 to 1, and is relative to the camera. */
export interface Intent {
  forward: number;
  right: number;
  walk: boolean;
  jump: boolean;
}

export const RUN_SPEED = 4;
export const WALK_SPEED = 2;
export const JUMP_SPEED = 5;
/** Coarse steps, so that a held stick gives long runs of one input and a link stays short. */
const SPEED_STEP = 0.5;
const DIRECTION_STEP = 5;

const toStep = (value: number, step: number): number => Math.round(value / step) * step;
/** Adding zero turns −0 into 0. */
const toHundredths = (value: number): number => Math.round(value * 100) / 100 + 0;

/** `cameraYaw` is where the camera looks, in radians anticlockwise from +X. */
export function controlsFor({ forward, right, walk, jump }: Intent, cameraYaw: number): Controls {
  const push = Math.min(1, Math.hypot(forward, right));
  const speed = toStep(push * (walk ? WALK_SPEED : RUN_SPEED), SPEED_STEP);
  const direction = radians(toStep(degrees(cameraYaw - Math.atan2(right, forward)), DIRECTION_STEP));
  return {
    move: [toHundredths(speed * Math.cos(direction)), toHundredths(speed * Math.sin(direction))],
    jump: jump ? JUMP_SPEED : 0,
  };
}

export function asksForNothing({ move, jump }: Controls): boolean {
  return move[0] === 0 && move[1] === 0 && jump === 0;
}

/** Adds one tick. A jump applies on an input's first tick alone, so it always begins a new input. */
export function appendTick(inputs: Input[], { move, jump }: Controls): void {
  const last = inputs.at(-1);
  if (last && jump === 0 && last.move?.[0] === move[0] && last.move[1] === move[1]) {
    inputs[inputs.length - 1] = { ...last, ticks: last.ticks + 1 };
  } else {
    inputs.push(jump > 0 ? { ticks: 1, move, jump } : { ticks: 1, move });
  }
}
