import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Stick } from './devices.ts';
import type { Driver } from './driver.ts';
import { doorAction } from './key_hints.ts';

/** Where a pointer is in a round element, as a share of its radius and no further out than its rim. */
function stickAt(pad: HTMLElement, { clientX, clientY }: PointerEvent): Stick {
  const { left, top, width } = pad.getBoundingClientRect();
  const [x, y] = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / width - 1];
  const reach = Math.max(1, Math.hypot(x, y));
  return [x / reach, y / reach];
}

/** `takeFocus` gives the stage the focus, which resumes a paused drive. */
export function TouchControls({ driver, takeFocus }: { driver: Driver; takeFocus: () => void }): JSX.Element {
  const [knob, setKnob] = useState<Stick>();
  const push = (event: PointerEvent): void => {
    const pad = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') {
      event.preventDefault();
      pad.setPointerCapture(event.pointerId);
      takeFocus();
    }
    if (pad.hasPointerCapture(event.pointerId)) {
      const stick = stickAt(pad, event);
      driver.devices.pushStick(stick);
      setKnob(stick);
      driver.wake();
    }
  };
  const letGo = (): void => {
    driver.devices.pushStick();
    setKnob(undefined);
  };
  const pressJump = (event: Event): void => {
    event.preventDefault();
    takeFocus();
    driver.devices.press('touch', 'jump');
    driver.wake();
  };
  const releaseJump = (): void => driver.devices.release('touch');
  // Only a click that no pointer made, as from a screen reader.
  const hop = (event: MouseEvent): void => {
    if (event.detail === 0) {
      pressJump(event);
      releaseJump();
    }
  };
  // On the press, since a finger that comes down while another is on the stick makes no click.
  const workDoor = (event: Event): void => {
    event.preventDefault();
    takeFocus();
    driver.obey('door');
  };
  const door = doorAction.value;
  const [x, y] = knob ?? [0, 0];
  return (
    <div class="touch-controls">
      <div
        class="touch-stick"
        aria-hidden="true"
        onPointerDown={push}
        onPointerMove={push}
        onLostPointerCapture={letGo}
      >
        <span style={{ translate: `${x * 60}% ${y * 60}%` }} />
      </div>
      {door && (
        <button
          type="button"
          class="touch-door"
          aria-label={`${door.verb} ${door.name}`}
          onPointerDown={workDoor}
          onClick={(event) => event.detail === 0 && workDoor(event)}
        >
          {door.verb}
        </button>
      )}
      <button
        type="button"
        class="touch-jump"
        onPointerDown={pressJump}
        onPointerUp={releaseJump}
        onPointerLeave={releaseJump}
        onContextMenu={(event) => event.preventDefault()}
        onClick={hop}
      >
        Jump
      </button>
    </div>
  );
}
