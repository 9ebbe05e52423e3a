import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { recordingOf } from '../engine/document.ts';
import { liveSideOf } from '../state/live_side.ts';
import { Alert, LinkButton, OutlinedButton } from '../ui/controls.tsx';
import { rulesText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { CharacterCard } from './character_card.tsx';
import { COMMAND_KEYS, type Command } from './devices.ts';
import { Driver } from './driver.ts';
import { byCamera, cameraKeys, plainMoves, throughEye } from './key_hints.ts';
import { changesText, eventsText } from './outset.ts';
import { PowerBar } from './power_bar.tsx';
import { KeyHints, Readout } from './readout.tsx';
import { TouchControls } from './touch_controls.tsx';
import './drive.css';

function stageOf(layer: RefObject<HTMLElement | null>): HTMLElement | undefined {
  return layer.current?.closest<HTMLElement>('.stage') ?? undefined;
}

const isTyped = ({ target }: Event): boolean => target instanceof Element && target.matches('input.field');

function onKeyDown(driver: Driver, stage: HTMLElement, event: KeyboardEvent): void {
  const command = COMMAND_KEYS[event.code];
  // A button or a slider on the stage keeps the keys that work it.
  const belongsToControl = isTyped(event) || (event.target !== stage && /^(Space|Arrow)/.test(event.code));
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl) {
    return;
  }
  if (command && !event.repeat) {
    driver.obey(command);
  }
  if (command || driver.devices.press(event.code)) {
    event.preventDefault();
    driver.wake();
  }
}

/** The drive runs while the stage has the focus. */
function listen(driver: Driver, stage: HTMLElement, signal: AbortSignal): void {
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (!(relatedTarget instanceof Node && stage.contains(relatedTarget))) {
      driver.pause();
    }
  };
  const finishFromElsewhere = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !isTyped(event) && !document.querySelector(':popover-open')) {
      driver.obey('finish');
    }
  };
  stage.addEventListener('keydown', (event) => onKeyDown(driver, stage, event), { signal });
  stage.addEventListener('keyup', (event) => driver.devices.release(event.code), { signal });
  stage.addEventListener('focusin', () => driver.resume(), { signal });
  stage.addEventListener('focusout', onFocusOut, { signal });
  addEventListener('keydown', finishFromElsewhere, { signal });
  addEventListener('gamepadconnected', () => driver.wake(), { signal });
  // Captured, so that the drive is saved before the address is written.
  addEventListener('beforeunload', () => driver.save(), { signal, capture: true });
}

function useDriver(layer: RefObject<HTMLElement | null>): Driver {
  const store = useStore();
  const driver = useMemo(() => new Driver(store), [store]);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const stage = stageOf(layer);
    const stopFollowing = store.doc.subscribe((doc) => driver.follow(doc));
    const stopWatching = store.stage.camera.subscribe(({ eye = false }) => {
      throughEye.value = eye;
    });
    if (stage) {
      listen(driver, stage, mounted.signal);
      stage.focus({ preventScroll: true });
      stage.scrollIntoView({ block: 'end' });
      driver.resume();
    }
    return () => {
      mounted.abort();
      stopFollowing();
      stopWatching();
      driver.dispose();
      if (store.stage.camera.peek().mode === 'follow') {
        store.stage.aim({ mode: 'orbit' });
      }
    };
  }, [store, driver, layer]);
  return driver;
}

/** A recording cannot answer to new inputs. Its rules can, but only the user may give the recording up for them. */
function NotDrivable({ name, takeFocus }: { name: string; takeFocus: () => void }): JSX.Element {
  const store = useStore();
  const { a, b } = store.doc.value;
  const driveRules = (): void => {
    store.edit({ ...store.doc.peek(), a: { rules: a.rules }, b: b && { rules: b.rules } });
    takeFocus();
  };
  return (
    <>
      A recording can’t be driven, and “{name}” is one. The comparison stays as it is.{' '}
      <LinkButton onClick={driveRules}>
        Drive {b ? `${rulesText(a.rules)} and ${rulesText(b.rules)}` : rulesText(a.rules)} instead
      </LinkButton>
    </>
  );
}

/** Why the movers stand still, or else what a drive that has not begun would change. */
function Notice({ driver, takeFocus }: { driver: Driver; takeFocus: () => void }): ComponentChildren {
  const { doc, live } = useStore();
  const keyed = !plainMoves.value;
  const declined = liveSideOf(doc.value) && live?.trouble.value?.kind === 'decline';
  const drivePlain = (): void => {
    driver.setPlainMoves(true);
    takeFocus();
  };
  if (keyed && (declined || driver.engineUnmoved.value)) {
    const { bodies, camera } = driver.outset.value?.scenario ?? {};
    const besides = `${bodies?.length ? 'other bodies, ' : ''}${camera ? 'a camera, ' : ''}`;
    return (
      <>
        {declined
          ? `Your engine declined this drive, which has ${besides}a character and keys, so its mover is not shown.`
          : 'Your engine’s mover has not moved under these keys.'}{' '}
        If it takes only velocities, <LinkButton onClick={drivePlain}>drive with plain velocities</LinkButton>.
      </>
    );
  }
  if (driver.paused.value) {
    return 'Paused. Click the scene to go on.';
  }
  const { scenario } = doc.value;
  return !driver.begun.value && [changesText(scenario, keyed), eventsText(scenario)].filter(Boolean).join(' ');
}

export function DriveLayer(): JSX.Element {
  const { doc } = useStore();
  const layer = useRef<HTMLDivElement>(null);
  const driver = useDriver(layer);
  const takeFocus = (): void => stageOf(layer)?.focus({ preventScroll: true });
  const give = (command: Command) => (): void => {
    takeFocus();
    driver.obey(command);
  };
  const toggleCameraKeys = (): void => {
    cameraKeys.value = !cameraKeys.value;
    takeFocus();
  };
  const toggleEye = (): void => {
    driver.useGameCamera(!throughEye.value);
    takeFocus();
  };
  const fault = driver.fault.value;
  const recording = recordingOf(doc.value);
  const drivable = !fault && !recording;
  return (
    <div ref={layer} class="drive" data-drivable={drivable}>
      <Readout driver={driver} />
      <div class="drive-actions">
        <label class="check keyboard-only">
          <input
            type="checkbox"
            checked={byCamera.value}
            disabled={plainMoves.value || throughEye.value}
            onChange={toggleCameraKeys}
          />
          Move relative to the camera
        </label>
        <button
          type="button"
          class="button"
          aria-pressed={throughEye.value}
          title="Look through the game’s own camera"
          onClick={toggleEye}
        >
          <Icon name="eye" /> Eye
        </button>
        <button type="button" class="button" disabled={!doc.value.b} onClick={give('swap')}>
          <Icon name="swap" /> Swap
        </button>
        <button type="button" class="button" onClick={give('restart')}>
          <Icon name="undo" /> Restart
        </button>
        <OutlinedButton onClick={give('finish')}>Done</OutlinedButton>
      </div>
      {drivable && <CharacterCard driver={driver} takeFocus={takeFocus} />}
      <PowerBar driver={driver} />
      <p class="drive-notice" role="status">
        {fault && <Alert>There is nothing to drive. {fault}</Alert>}
        {recording && <NotDrivable name={recording.name} takeFocus={takeFocus} />}
        {drivable && <Notice driver={driver} takeFocus={takeFocus} />}
      </p>
      <KeyHints />
      <TouchControls driver={driver} takeFocus={takeFocus} />
    </div>
  );
}
