import type { JSX } from 'preact';
import { driveKeys } from '../drive/key_hints.ts';
import { CAMERAS } from '../state/moment.ts';
import { goToDifference, goToEvent, stepSubStep } from '../state/navigation.ts';
import type { CameraMode } from '../state/stage_state.ts';
import type { Store } from '../state/store.ts';
import { Popover } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';

const KEY_LIST_ID = 'key-list';

const EDIT_KEYS = [
  ['Arrows on a handle', 'Move it; with Shift, by ten steps'],
  ['Alt + drag', 'Drag without snapping'],
  ['Delete', 'Remove the selected piece, body or waypoint'],
];

const COMPARE_KEYS = [
  ['Space', 'Play or pause'],
  ['Left, Right', 'Step a tick'],
  ['Shift + Left, Right', 'Step a sub-step'],
  ['Home, End', 'First or last tick'],
  ['[ ]', 'Previous or next event'],
  ['D', 'First difference'],
  ['+ −', 'Zoom the timeline'],
  ['1 to 4', 'Orbit, Side, Top or Follow'],
  ['F', 'Frame the whole run'],
  ['G', 'Open the gallery'],
  ['Ctrl + Z', 'Undo; with Shift, redo'],
  ['?', 'This list'],
];

type Actions = Record<string, (() => void) | undefined>;

function cursorKeys(store: Store, shift: boolean): Actions {
  const { cursor } = store;
  const step = (direction: 1 | -1) => (): unknown =>
    shift ? stepSubStep(store, direction) : cursor.seek(cursor.tick.peek() + direction);
  return {
    ' ': () => cursor.togglePlay(),
    arrowleft: step(-1),
    arrowright: step(1),
    home: () => cursor.seek(0),
    end: () => cursor.seek(cursor.lastTick.peek()),
  };
}

function letterKeys(store: Store): Actions {
  const { stage } = store;
  const aim = (mode: CameraMode) => (): void => stage.aim({ mode });
  return {
    ...Object.fromEntries((Object.keys(CAMERAS) as CameraMode[]).map((mode, index) => [index + 1, aim(mode)])),
    '[': () => goToEvent(store, -1),
    ']': () => goToEvent(store, 1),
    d: () => goToDifference(store),
    f: aim(stage.camera.peek().mode),
    g: () => store.showGallery(true),
    '?': () => document.getElementById(KEY_LIST_ID)?.togglePopover(),
  };
}

function actionFor(store: Store, event: KeyboardEvent, target: Element): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const belongsToControl =
    target.closest('input, select, textarea, [contenteditable=true], [popover]') ||
    (key === ' ' && target.closest('button, summary, a'));
  if (belongsToControl || event.ctrlKey || event.metaKey || event.altKey || store.galleryOpen.peek()) {
    return undefined;
  }
  return cursorKeys(store, event.shiftKey)[key] ?? (target.closest('[data-keys]') ? letterKeys(store)[key] : undefined);
}

/** Drive has keys of its own, and a control that handles a key keeps it. */
export function onKeyDown(store: Store, event: KeyboardEvent): void {
  if (!event.defaultPrevented && event.target instanceof Element && store.mode.peek() !== 'drive') {
    const action = actionFor(store, event, event.target);
    if (action) {
      event.preventDefault();
      action();
    }
  }
}

export function KeyList(): JSX.Element {
  const mode = useStore().mode.value;
  const list = { compare: COMPARE_KEYS, edit: [...EDIT_KEYS, ...COMPARE_KEYS], drive: driveKeys.value }[mode];
  return (
    <Popover
      id={KEY_LIST_ID}
      face={<Icon name="keys" />}
      label="Keys"
      iconOnly
      buttonClass="button tone-muted key-list-button"
      width={340}
    >
      {() => (
        <div class="key-list">
          <table class="table">
            <tbody>
              {list.map(([keys, meaning]) => (
                <tr key={keys}>
                  <th scope="row">
                    <code>{keys}</code>
                  </th>
                  <td>{meaning}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="caption">
            {mode === 'drive'
              ? 'These act while the stage has focus, and the arrows and S work too. Drag to turn the camera. On a gamepad, the left stick moves, the right stick looks, the south button charges a jump, the west button works a door and the north button swaps sides.'
              : 'Letters and digits act while the stage or the timeline has focus. On the stage, drag to orbit, Shift-drag to pan and scroll to zoom. On the timeline, Shift-drag to loop and Ctrl-scroll to zoom.'}
          </p>
        </div>
      )}
    </Popover>
  );
}
