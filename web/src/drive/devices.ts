// The keyboard, a gamepad and the touch stick, read as one.
import type { Key } from '../engine/document.ts';
import type { Steering } from '../engine/live_mover.ts';

export type Command = 'swap' | 'restart' | 'finish' | 'door';

// By position, so that the cluster holds together on any layout.
const KEYS: Record<string, Key | undefined> = {
  KeyW: 'forward',
  KeyX: 'backward',
  KeyS: 'backward',
  KeyA: 'turn_left',
  KeyD: 'turn_right',
  KeyZ: 'strafe_left',
  KeyC: 'strafe_right',
  ArrowUp: 'forward',
  ArrowDown: 'backward',
  ArrowLeft: 'turn_left',
  ArrowRight: 'turn_right',
  ShiftLeft: 'walk',
  ShiftRight: 'walk',
  Space: 'jump',
};

export const COMMAND_KEYS: Record<string, Command | undefined> = {
  KeyE: 'door',
  KeyQ: 'swap',
  KeyR: 'restart',
  Escape: 'finish',
};

/** In the standard gamepad mapping. */
const SOUTH = 0;
const COMMAND_BUTTONS: [number, Command][] = [
  [2, 'door'],
  [3, 'swap'],
];
const DEAD_ZONE = 0.2;
/** How far a stick is pushed to stand for a key. */
const KEY_PUSH = 0.4;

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
  #touchStick = CENTRED;
  /** The key of each button that is down, in the order of the presses. */
  readonly #held = new Map<string, Key>();
  /** What was pressed since the last tick, so that a tap between two ticks still counts. */
  readonly #tapped = new Set<Key>();
  #padButtons: boolean[] = [];
  #padMove = CENTRED;
  /** How the camera is asked to turn. */
  look = CENTRED;

  /** `button` is a keyboard's code, or any other name with its `key`. False for one that is not driving's. */
  press(button: string, key = KEYS[button]): boolean {
    if (key && !this.#held.has(button)) {
      this.#held.set(button, key);
      this.#tapped.add(key);
    }
    return key !== undefined;
  }

  release(button: string): void {
    this.#held.delete(button);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped.clear();
    this.pushStick();
  }

  /** The touch stick. With no argument it is let go. */
  pushStick([x, y] = CENTRED): void {
    this.#touchStick = pastDeadZone(x, y);
  }

  /** Whether there is reason to keep looking: a gamepad sends no events, so it has to be polled. */
  get active(): boolean {
    return this.#held.size > 0 || this.#tapped.size > 0 || this.#touchStick !== CENTRED || firstGamepad() !== undefined;
  }

  /** Once a frame. Gives the command of a button that has just gone down. */
  pollGamepad(): Command | undefined {
    const pad = firstGamepad();
    const before = this.#padButtons;
    this.#padButtons = pad?.buttons.map((button) => button.pressed) ?? [];
    this.#padMove = pastDeadZone(pad?.axes[0], pad?.axes[1]);
    this.look = pastDeadZone(pad?.axes[2], pad?.axes[3]);
    if (this.#padButtons[SOUTH]) {
      this.press('south', 'jump');
    } else {
      this.release('south');
    }
    return COMMAND_BUTTONS.find(([button]) => this.#padButtons[button] && !before[button])?.[1];
  }

  /** Once a tick, for a camera that turns with the mover and so cannot be steered by: a stick runs and turns, as keys do. */
  sampleAsKeys(): Omit<Steering, 'cameraTurn'> {
    const { forward, right, keys, jump } = this.sample(false);
    const pushes: [Key, number][] = [
      ['forward', forward],
      ['backward', -forward],
      ['turn_right', right],
      ['turn_left', -right],
    ];
    const pushed = pushes.filter(([, push]) => push > KEY_PUSH).map(([key]) => key);
    return { forward: 0, right: 0, keys: [...new Set([...keys, ...pushed])], jump };
  }

  /** Once a tick. With `byCamera`, the movement keys push as a stick does. */
  sample(byCamera: boolean): Omit<Steering, 'cameraTurn'> {
    const down = [...new Set([...this.#held.values(), ...this.#tapped])];
    const push = (...keys: Key[]): number => Number(byCamera && keys.some((key) => down.includes(key)));
    const [right, back] = [0, 1].map((axis) => this.#padMove[axis] + this.#touchStick[axis]);
    const hands = {
      forward: push('forward') - push('backward') - back,
      right: push('turn_right', 'strafe_right') - push('turn_left', 'strafe_left') + right,
      keys: down.filter((key) => !byCamera || key === 'walk' || key === 'jump'),
      jump: this.#tapped.has('jump'),
    };
    this.#tapped.clear();
    return hands;
  }
}
