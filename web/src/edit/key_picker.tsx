import type { JSX } from 'preact';
import type { Input, Key } from '../engine/document.ts';
import { Popover, Toggle } from '../ui/controls.tsx';
import { withKey } from './keyed_route.ts';

/** Each with the key that the game binds to it, in the order shown. */
const KEYS: Record<Key, { name: string; cap: string }> = {
  forward: { name: 'Forward', cap: 'W' },
  backward: { name: 'Backward', cap: 'X' },
  turn_left: { name: 'Turn left', cap: 'A' },
  turn_right: { name: 'Turn right', cap: 'D' },
  strafe_left: { name: 'Strafe left', cap: 'Z' },
  strafe_right: { name: 'Strafe right', cap: 'C' },
  walk: { name: 'Walk', cap: 'Shift' },
  jump: { name: 'Jump', cap: 'Space' },
};

interface KeyPickerProps {
  input: Input;
  index: number;
  put: (input: Input) => void;
}

/** Shows the keys that an input holds, and opens a list of all of them. */
export function KeyPicker({ input, index, put }: KeyPickerProps): JSX.Element {
  const held = input.keys ?? [];
  const label = `Keys of input ${index + 1}`;
  const face = (
    <>
      <span class="visually-hidden">{`${label}:`}</span>
      {held.map((key) => (
        <kbd key={key} title={KEYS[key].name}>
          {KEYS[key].cap}
        </kbd>
      ))}
      {held.length === 0 && <span class="caption">None</span>}
      {input.hitch && <span class="caption">hitch</span>}
    </>
  );
  return (
    <Popover face={face} label={label} buttonClass="field held-keys" width={328}>
      {() => (
        <div class="key-picker">
          {(Object.keys(KEYS) as Key[]).map((key) => (
            <Toggle key={key} checked={held.includes(key)} onChange={(holds) => put(withKey(input, key, holds))}>
              {KEYS[key].name} <kbd>{KEYS[key].cap}</kbd>
            </Toggle>
          ))}
          <p class="caption">A jump charges while Jump is held, and launches in the first input without it.</p>
          <Toggle checked={input.hitch ?? false} onChange={(hitch) => put({ ...input, hitch: hitch || undefined })}>
            Hitch: no frame is drawn
          </Toggle>
          <p class="caption">A hitch needs a frame rate, which the Mover tab sets.</p>
        </div>
      )}
    </Popover>
  );
}
