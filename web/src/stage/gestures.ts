// Dragging orbits, or pans in a flat view. Shift or the right button pans. The wheel and a pinch zoom.
// One finger is left to scroll the page.
import type { StageState } from '../state/stage_state.ts';
import { add, clamp, scale } from '../ui/vectors.ts';
import { HALF_VIEW, screenAxes } from './framing.ts';
import { isFlat } from './rig.ts';

const RADIANS_PER_PIXEL = 0.006;
/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 4;

function zoom(stage: StageState, factor: number): void {
  stage.moveCamera((pose) => ({ distance: clamp(pose.distance * factor, 0.2, 3000) }));
}

function pan(stage: StageState, dx: number, dy: number): void {
  stage.moveCamera((pose) => {
    const metresPerPixel = (2 * pose.distance * HALF_VIEW) / (stage.viewport.peek()?.height ?? Infinity);
    const [right, up] = screenAxes(pose);
    return { target: add(pose.target, add(scale(right, -dx * metresPerPixel), scale(up, dy * metresPerPixel))) };
  });
}

function drag(stage: StageState, dx: number, dy: number, pans: boolean): void {
  if (pans || isFlat(stage.camera.peek())) {
    pan(stage, dx, dy);
  } else {
    stage.look(-dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL);
  }
}

/** Listens on `surface` until `signal` aborts. */
export function listenForGestures(
  surface: HTMLElement,
  stage: StageState,
  onClick: (x: number, y: number) => void,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, PointerEvent>();
  let travelled = 0;

  const onMove = (event: PointerEvent): void => {
    const before = pointers.get(event.pointerId);
    if (!before) {
      return;
    }
    const [dx, dy] = [event.clientX - before.clientX, event.clientY - before.clientY];
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, event);
    travelled += Math.hypot(dx, dy);
    if (other) {
      const spread = (at: PointerEvent): number =>
        Math.hypot(at.clientX - other.clientX, at.clientY - other.clientY) || 1;
      drag(stage, dx / 2, dy / 2, false);
      zoom(stage, spread(before) / spread(event));
    } else if (event.pointerType !== 'touch' && travelled > CLICK_SLOP) {
      drag(stage, dx, dy, event.shiftKey || event.buttons !== 1);
    }
  };
  const onDown = (event: PointerEvent): void => {
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    travelled = 0;
  };
  const onUp = (event: PointerEvent): void => {
    if (
      pointers.delete(event.pointerId) &&
      event.type === 'pointerup' &&
      event.button === 0 &&
      travelled <= CLICK_SLOP
    ) {
      onClick(event.offsetX, event.offsetY);
    }
  };
  const onWheel = (event: WheelEvent): void => {
    // Where the page scrolls, a plain wheel is left to scroll it.
    if (event.ctrlKey || document.documentElement.scrollHeight <= innerHeight) {
      event.preventDefault();
      zoom(stage, Math.exp(clamp(event.deltaY, -100, 100) * (event.ctrlKey ? 0.005 : 0.0015)));
    }
  };
  const keepTwoFingers = (event: TouchEvent): void => {
    if (event.touches.length > 1) {
      event.preventDefault();
    }
  };

  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerup', onUp, { signal });
  surface.addEventListener('pointercancel', onUp, { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  surface.addEventListener('touchmove', keepTwoFingers, { signal, passive: false });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
