import { computed } from '@preact/signals';
import { savedSetting } from '../ui/saved.ts';

/** Drive with the game's own keys, on which A and D turn. */
export const gameKeys = savedSetting('footfall.game-keys/1', false);

const CAMERA_HINTS = [['W A S D', 'Move']];
const GAME_HINTS = [
  ['W X', 'Run'],
  ['A D', 'Turn'],
  ['Z C', 'Strafe'],
];
const OTHER_HINTS = [
  ['Shift', 'Walk'],
  ['Space', 'Jump'],
  ['Q', 'Swap sides'],
  ['R', 'Restart'],
  ['Esc', 'Compare what you drove'],
];

/** Each of Drive's keys, with what it does. */
export const driveKeys = computed(() => [...(gameKeys.value ? GAME_HINTS : CAMERA_HINTS), ...OTHER_HINTS]);
