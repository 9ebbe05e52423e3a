import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { FOOTING_TEXT, footingAt } from '../engine/track.ts';
import { useDeliberate } from '../ui/deliberate.ts';
import { letter } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import type { Scale } from './scale.ts';

function momentText(comparison: Comparison, tick: number): string {
  const states = placedSides(comparison).map(
    ([side, run]) => `${letter(side)} ${FOOTING_TEXT[footingAt(run.track, tick)]}`,
  );
  return [`Tick ${tick}`, ...states].join(', ');
}

/** Lies over the lanes. Drag to scrub, hover to preview, Shift-drag to loop, and pinch or Ctrl-wheel to zoom. */
export function Scrubber({ comparison, scale }: { comparison: Comparison; scale: Scale }): JSX.Element {
  const { cursor } = useStore();
  const { lastTick } = comparison;
  const pressed = useRef(new Map<number, number>()).current;
  const loopFrom = useRef<number | undefined>(undefined);
  const isDeliberate = useDeliberate();
  const pinched = useRef(false);
  const tick = cursor.tick.value;
  const tickUnder = (event: MouseEvent): number => Math.round(scale.tick(event.offsetX));
  const zoom = (factor: number, x: number, shift = 0): void => {
    const span = scale.zoomed(factor, x, lastTick, shift);
    cursor.setZoom(span[1] - span[0] < lastTick ? span : undefined);
  };

  const onPointerDown = (event: PointerEvent & { currentTarget: Element }): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event.offsetX);
    loopFrom.current = event.shiftKey ? tickUnder(event) : undefined;
    pinched.current = pressed.size > 1;
    if (isDeliberate(event) && !pinched.current) {
      cursor.seek(tickUnder(event));
    }
  };
  const onPointerMove = (event: PointerEvent): void => {
    const before = pressed.get(event.pointerId);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    const under = tickUnder(event);
    if (before === undefined) {
      cursor.hover(under);
      return;
    }
    pressed.set(event.pointerId, event.offsetX);
    if (other !== undefined) {
      zoom((Math.abs(before - other) + 1) / (Math.abs(event.offsetX - other) + 1), other);
    } else if (pinched.current || !isDeliberate(event)) {
      return;
    } else if (loopFrom.current === undefined) {
      cursor.seek(under);
    } else if (under !== loopFrom.current) {
      cursor.setLoop([Math.min(under, loopFrom.current), Math.max(under, loopFrom.current)]);
    }
  };
  const release = (event: PointerEvent): void => {
    if (event.type === 'pointerup' && event.pointerType !== 'mouse' && !pinched.current && isDeliberate(event)) {
      cursor.seek(tickUnder(event));
    }
    pressed.delete(event.pointerId);
    cursor.hover(undefined);
  };
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      event.preventDefault();
      zoom(event.ctrlKey ? Math.exp(event.deltaY * 0.005) : 1, event.offsetX, event.deltaX);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };
    const zooms: Record<string, number> = { '+': 0.5, '=': 0.5, '-': 2 };
    if (event.key in steps) {
      event.preventDefault();
      cursor.seek(tick + steps[event.key]);
    } else if (event.key in zooms && !event.ctrlKey && !event.metaKey) {
      zoom(zooms[event.key], scale.x(tick));
    }
  };

  return (
    <div
      class="scrubber"
      role="slider"
      tabIndex={0}
      aria-label="Tick"
      aria-valuemin={0}
      aria-valuemax={lastTick}
      aria-valuenow={tick}
      aria-valuetext={momentText(comparison, tick)}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
      onWheel={onWheel}
      onKeyDown={onKeyDown}
    />
  );
}
