import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Doc } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import type { Viewport } from '../state/stage_state.ts';
import type { Point } from '../ui/figure.tsx';
import { useStore } from '../ui/hooks.ts';
import { tidy } from '../ui/quantities.ts';
import { add, scale, UP } from '../ui/vectors.ts';
import type { Editor } from './editor.ts';
import { alongAxes, type Motion, shiftFor } from './motion.ts';
import { COARSE, FINE, LENGTH_STEP, type Snap } from './snapping.ts';

/** What each group of handles is given. */
export interface StageProps {
  editor: Editor;
  viewport: Viewport;
}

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
  from: Point;
  moved: boolean;
}

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 3;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Where to put something that is pinned to a point of the scene. Nothing if that is off the stage. */
export function pinnedStyle(
  viewport: Viewport,
  at: Vec3,
  [dx, dy]: Point = [0, 0],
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
    const travel: Point = held ? [event.clientX - held.from[0], event.clientY - held.from[1]] : [0, 0];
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

interface SlidingProps extends Omit<HandleProps, 'motion' | 'dragged' | 'nudged'> {
  /** The normal of the ground, if that is not level. */
  slope?: Vec3;
  /** The point that it moves, if that is not where it is shown. */
  from?: Vec3;
  movedTo(x: number, y: number): Doc;
}

/** A handle that slides over the ground. */
export function SlidingHandle({ slope = UP, from, movedTo, ...props }: SlidingProps): JSX.Element {
  const by = (shift: Vec3, round: (metres: number) => number): Doc => {
    const [x, y] = add(from ?? props.at, shift);
    return movedTo(round(x), round(y));
  };
  return (
    <Handle
      {...props}
      motion={{ over: slope }}
      dragged={(shift, snap) => by(shift, snap.length)}
      nudged={(right, up) => by(scale(alongAxes(props.viewport, right, up), LENGTH_STEP), tidy)}
    />
  );
}
