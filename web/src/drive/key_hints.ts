import { computed, signal } from '@preact/signals';
import { savedSetting } from '../ui/saved.ts';

/** The keys push the mover as a stick does, relative to the camera. */
export const cameraKeys = savedSetting('footfall.camera-keys/1', false);
/** The mover has no character, and is given velocities in place of keys. */
export const plainMoves = signal(false);
/** The drive is seen through the game's camera, which turns with a mover that has keys. */
export const throughEye = signal(false);
export const byCamera = computed(() => plainMoves.value || (cameraKeys.value && !throughEye.value));
/** What the door key would do, such as "Open door". Nothing if there is no door. */
export const doorAction = signal<{ verb: 'Open' | 'Shut'; name: string } | undefined>(undefined);

const CAMERA_HINTS = [['W A S D', 'Move']];
const GAME_HINTS = [
  ['W X', 'Forward, back'],
  ['A D', 'Turn'],
  ['Z C', 'Strafe'],
];

/** Each of Drive's keys, with what it does. */
export const driveKeys = computed(() => [
  ...(byCamera.value ? CAMERA_HINTS : GAME_HINTS),
  ['Shift', 'Walk'],
  ['Space', plainMoves.value ? 'Jump' : 'Hold, then let go to jump'],
  ...(doorAction.value ? [['E', `${doorAction.value.verb} ${doorAction.value.name}`]] : []),
  ['Q', 'Swap sides'],
  ['R', 'Restart'],
  ['Esc', 'Compare what you drove'],
]);
