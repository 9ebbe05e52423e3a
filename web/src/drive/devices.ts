// The keyboard, a gamepad and the touch stick, read as one.
import type { Steering } from '../engine/live_mover.ts';
import { gameKeys } from './key_hints.ts';

export type Command = 'swap' | 'restart' | 'finish';

type Action = 'forward' | 'back' | 'left' | 'right' | 'turnLeft' | 'turnRight' | 'walk' | 'jump';

const SHARED_KEYS: Record<string, Action> = {
  KeyW: 'forward',
  KeyS: 'back',
  ArrowUp: 'forward',
  ArrowDown: 'back',
  ShiftLeft: 'walk',
  ShiftRight: 'walk',
  Space: 'jump',
};

// By position, so that the cluster holds together on any layout.
const CAMERA_KEYS: Record<string, Action> = {
  ...SHARED_KEYS,
  KeyA: 'left',
  KeyD: 'right',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const GAME_KEYS: Record<string, Action> = {
  ...SHARED_KEYS,
  KeyX: 'back',
  KeyA: 'turnLeft',
  KeyD: 'turnRight',
  ArrowLeft: 'turnLeft',
  ArrowRight: 'turnRight',
  KeyZ: 'left',
  KeyC: 'right',
};

export const COMMAND_KEYS: Record<string, Command | undefined> = { KeyQ: 'swap', KeyR: 'restart', Escape: 'finish' };

/** In the standard gamepad mapping. */
const SOUTH = 0;
const NORTH = 3;
const DEAD_ZONE = 0.2;

/** Rightward and downward, each from −1 to 1. */
export type Stick = readonly [x: number, y: number];

const CENTRED: Stick = [0, 0];

function pastDeadZone(x = 0, y = 0): Stick {
  return Math.hypot(x, y) < DEAD_ZONE ? CENTRED : [x, y];
}

/** A device with no known mapping, such as a wheel or pedals, may rest with an axis at full travel. */
function firstGamepad(): Gamepad | undefined {
  return navigator.getGamepads?.().find((pad) => pad?.connected && pad.mapping !== '') ?? undefined;
}

export class Devices {
  touchStick = CENTRED;
  readonly #held = new Set<string>();
  /** What was pressed since the last tick, so that a tap between two ticks still counts. */
  readonly #tapped = new Set<Action>();
  #padButtons: boolean[] = [];
  #padMove = CENTRED;
  #padLook = CENTRED;

  /** False for a key that is not one of driving's. */
  press(code: string): boolean {
    const action = this.#actionOf(code);
    if (action && !this.#held.has(code)) {
      this.#held.add(code);
      this.#tapped.add(action);
    }
    return action !== undefined;
  }

  release(code: string): void {
    this.#held.delete(code);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped.clear();
    this.touchStick = CENTRED;
  }

  jump(): void {
    this.#tapped.add('jump');
  }

  /** Whether there is reason to keep looking: a gamepad sends no events, so it has to be polled. */
  get active(): boolean {
    return this.#held.size > 0 || this.#tapped.size > 0 || this.touchStick !== CENTRED || firstGamepad() !== undefined;
  }

  releaseStick(): void {
    this.touchStick = CENTRED;
  }

  /** Once a frame. Gives the command of a button that has just gone down. */
  pollGamepad(): Command | undefined {
    const pad = firstGamepad();
    const before = this.#padButtons;
    const buttons = pad?.buttons.map((button) => button.pressed) ?? [];
    const wentDown = (button: number): boolean => buttons[button] && !before[button];
    this.#padButtons = buttons;
    this.#padMove = pastDeadZone(pad?.axes[0], pad?.axes[1]);
    this.#padLook = pastDeadZone(pad?.axes[2], pad?.axes[3]);
    if (wentDown(SOUTH)) {
      this.jump();
    }
    return wentDown(NORTH) ? 'swap' : undefined;
  }

  /** How the camera is asked to turn. */
  look(): Stick {
    return [this.#padLook[0] + Number(this.#isHeld('turnRight')) - Number(this.#isHeld('turnLeft')), this.#padLook[1]];
  }

  /** Once a tick. */
  sample(): Omit<Steering, 'cameraTurn'> {
    const amount = (action: Action): number => Number(this.#tapped.has(action) || this.#isHeld(action));
    const intent = {
      forward: amount('forward') - amount('back') - this.#padMove[1] - this.touchStick[1],
      right: amount('right') - amount('left') + this.#padMove[0] + this.touchStick[0],
      walk: amount('walk') > 0,
      jump: this.#tapped.has('jump'),
    };
    this.#tapped.clear();
    return intent;
  }

  #isHeld(action: Action): boolean {
    return [...this.#held].some((code) => this.#actionOf(code) === action);
  }

  #actionOf(code: string): Action | undefined {
    return (gameKeys.peek() ? GAME_KEYS : CAMERA_KEYS)[code];
  }
}
