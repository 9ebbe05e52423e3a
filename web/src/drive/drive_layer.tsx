import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Store } from '../state/store.ts';
import { Alert } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { readSaved, writeSaved } from '../ui/saved.ts';
import { radians } from '../ui/vectors.ts';
import { COMMAND_KEYS, type Command } from './devices.ts';
import { Driver } from './driver.ts';
import { KeyHints, Readout } from './readout.tsx';
import { TouchControls } from './touch_controls.tsx';
import './drive.css';

const GAME_KEYS_SETTING = 'footfall.game-keys/1';
const CAMERA_ELEVATION = radians(28);
/** In mover's heights. */
const CAMERA_DISTANCE = 8;

function stageOf(layer: RefObject<HTMLElement | null>): HTMLElement | undefined {
  return layer.current?.closest<HTMLElement>('.stage') ?? undefined;
}

/** Behind the mover, looking the way that the scenario first goes, so that Forward retraces it. */
function followFromBehind({ doc, stage }: Store): void {
  const { inputs, start, mover } = doc.peek().scenario;
  const [x, y] = inputs.find(({ move }) => move?.some((speed) => speed !== 0))?.move ?? [1, 0];
  const height = 2 * mover.spheres.reduce((sum, sphere) => sum + sphere.radius, 0);
  const pose = {
    target: start.position,
    heading: Math.atan2(y, x),
    elevation: CAMERA_ELEVATION,
    distance: height * CAMERA_DISTANCE,
  };
  stage.camera.value = { mode: 'follow', pose };
}

function onKeyDown(driver: Driver, stage: HTMLElement, event: KeyboardEvent): void {
  const command = COMMAND_KEYS[event.code];
  // A button or a slider on the stage keeps the keys that work it.
  const belongsToControl = event.target !== stage && /^(Space|Arrow)/.test(event.code);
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
    if (event.key === 'Escape' && !document.querySelector(':popover-open')) {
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
    followFromBehind(store);
    if (stage) {
      listen(driver, stage, mounted.signal);
      stage.focus();
      driver.resume();
    }
    return () => {
      mounted.abort();
      stopFollowing();
      driver.dispose();
      if (store.stage.camera.peek().mode === 'follow') {
        store.stage.camera.value = { mode: 'orbit' };
      }
    };
  }, [store, driver, layer]);
  return driver;
}

export function DriveLayer(): JSX.Element {
  const { doc } = useStore();
  const layer = useRef<HTMLDivElement>(null);
  const driver = useDriver(layer);
  const [gameKeys, setGameKeys] = useState(() => readSaved('localStorage', GAME_KEYS_SETTING) === true);
  driver.devices.gameKeys = gameKeys;

  const takeFocus = (): void => stageOf(layer)?.focus({ preventScroll: true });
  const give = (command: Command) => (): void => {
    takeFocus();
    driver.obey(command);
  };
  const toggleGameKeys = (): void => {
    writeSaved('localStorage', GAME_KEYS_SETTING, !gameKeys);
    setGameKeys(!gameKeys);
    takeFocus();
  };
  const fault = driver.fault.value;
  return (
    <div ref={layer} class="drive">
      <Readout driver={driver} />
      <div class="drive-actions">
        <label class="check keyboard-only">
          <input type="checkbox" checked={gameKeys} onChange={toggleGameKeys} />
          Game keys
        </label>
        <button type="button" class="button" disabled={!doc.value.b} onClick={give('swap')}>
          <Icon name="swap" /> Swap
        </button>
        <button type="button" class="button" onClick={give('restart')}>
          <Icon name="undo" /> Restart
        </button>
        <button type="button" class="button outlined" onClick={give('finish')}>
          Done
        </button>
      </div>
      <p class="drive-notice" role="status">
        {fault && <Alert>There is nothing to drive. {fault}</Alert>}
        {!fault && driver.paused.value && 'Paused. Click the scene to go on.'}
      </p>
      <KeyHints gameKeys={gameKeys} />
      <TouchControls driver={driver} takeFocus={takeFocus} />
    </div>
  );
}
