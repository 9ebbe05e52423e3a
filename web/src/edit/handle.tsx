import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Doc } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import type { Viewport } from '../state/stage_state.ts';
import { useStore } from '../ui/hooks.ts';
import { type Motion, type Pixel, shiftFor } from './motion.ts';
import { COARSE, FINE, type Snap } from './snapping.ts';

interface HandleProps {
  viewport: Viewport;
  at: Vec3;
  label: string;
  look: 'point' | 'piece' | 'size' | 'turn';
  selected?: boolean;
  motion: Motion;
  /** The document after a drag. The function of the render in which the drag began serves for all of it. */
  dragged(shift: Vec3, snap: Snap): Doc;
  /** The document after an arrow key. */
  nudged(right: number, up: number): Doc;
  onSelect?(): void;
  children?: ComponentChildren;
}

interface Grab {
  props: HandleProps;
  from: Pixel;
  moved: boolean;
}

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 3;
const ARROWS: Record<string, Pixel | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Where to put something that is pinned to a point of the scene. Nothing if that is off the stage. */
export function pinnedStyle(
  viewport: Viewport,
  at: Vec3,
  [dx, dy]: Pixel = [0, 0],
): { left: string; top: string } | undefined {
  const [x, y] = viewport.project(at) ?? [-1, -1];
  return x >= 0 && y >= 0 && x <= viewport.width && y <= viewport.height
    ? { left: `${x + dx}px`, top: `${y + dy}px` }
    : undefined;
}

/** A button on the stage that is dragged, or moved with the arrow keys. Either is one undo step. */
export function Handle(props: HandleProps): JSX.Element | null {
  const store = useStore();
  const grab = useRef<Grab>(undefined);
  const { viewport, at, label, look, selected, nudged, onSelect, children } = props;

  const change = (make: () => Doc): void => {
    store.stage.holdCamera();
    store.attempt(() => store.edit(make(), label));
  };

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button === 0) {
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      grab.current = { props, from: [event.clientX, event.clientY], moved: false };
      store.endGesture();
      onSelect?.();
    }
  };
  const onPointerMove = (event: PointerEvent): void => {
    const held = grab.current;
    const travel: Pixel = held ? [event.clientX - held.from[0], event.clientY - held.from[1]] : [0, 0];
    if (!held || (!held.moved && Math.hypot(...travel) < CLICK_SLOP)) {
      return;
    }
    held.moved = true;
    const shift = shiftFor(held.props.viewport, held.props.at, held.props.motion, travel);
    if (shift) {
      change(() => held.props.dragged(shift, event.altKey ? FINE : COARSE));
    }
  };
  const letGo = (): void => {
    grab.current = undefined;
    store.endGesture();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const steps = event.shiftKey ? 10 : 1;
    if (arrow) {
      event.preventDefault();
      change(() => nudged(arrow[0] * steps, arrow[1] * steps));
    }
  };

  // One that is being dragged off the stage has to stay, or the drag would end.
  const style = pinnedStyle(viewport, at) ?? (grab.current && { opacity: 0 });
  return style ? (
    <button
      type="button"
      class={`handle handle-${look}`}
      style={style}
      aria-label={label}
      aria-pressed={selected}
      title={label}
      onClick={onSelect}
      onFocus={onSelect}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={letGo}
      onKeyDown={onKeyDown}
      onBlur={() => store.endGesture()}
    >
      <span>{children}</span>
    </button>
  ) : null;
}
