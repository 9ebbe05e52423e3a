import type { JSX } from 'preact';
import type { Slope } from '../engine/comparison.ts';
import { MOST_ANGLE, setSlope } from '../state/slope.ts';
import { angleText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { degrees } from '../ui/vectors.ts';

const TURN_STEP = 5;
const TURN_WORDS: Record<number, string> = { 0: 'downhill', 90: 'across', 180: 'uphill', 270: 'across' };

/** Seen from above, with downhill to the right. The slider inside it takes the keyboard. */
function TurnDial({ slope }: { slope: Slope }): JSX.Element {
  const store = useStore();
  const text = TURN_WORDS[slope.turn] ?? angleText(slope.turn);
  const drag = (event: PointerEvent & { currentTarget: Element }): void => {
    if (event.buttons === 1) {
      const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
      const angle = degrees(Math.atan2(top + height / 2 - event.clientY, event.clientX - left - width / 2));
      event.currentTarget.setPointerCapture(event.pointerId);
      setSlope(store, { turn: (Math.round(angle / TURN_STEP) * TURN_STEP + 360) % 360 });
    }
  };
  return (
    <label>
      <span class="tone-muted">Direction</span>
      <input
        class="visually-hidden"
        type="range"
        aria-label="Direction"
        aria-valuetext={text}
        max={360 - TURN_STEP}
        step={TURN_STEP}
        value={slope.turn}
        onInput={(event) => setSlope(store, { turn: event.currentTarget.valueAsNumber })}
        onChange={() => store.endGesture()}
      />
      <svg
        class="dial"
        viewBox="-16 -16 32 32"
        aria-hidden="true"
        onPointerDown={drag}
        onPointerMove={drag}
        onLostPointerCapture={() => store.endGesture()}
      >
        <circle r="13" />
        <path d="M-7 0H8M4 -4l4 4l-4 4" transform={`rotate(${-slope.turn})`} />
      </svg>
      <span class="turn-value">{text}</span>
    </label>
  );
}

/** Shown while the scenario is a run on the slope builder's plane. */
export function SlopeControls(): JSX.Element | null {
  const store = useStore();
  const slope = store.result.value?.slope;
  if (!slope || store.mode.value !== 'compare') {
    return null;
  }
  return (
    <div class="slope-controls">
      <label>
        <span class="tone-muted">Slope</span>
        <input
          type="range"
          aria-label="Slope"
          aria-valuetext={angleText(slope.angle)}
          max={MOST_ANGLE}
          value={slope.angle}
          onInput={(event) => setSlope(store, { angle: event.currentTarget.valueAsNumber })}
          onChange={() => store.endGesture()}
        />
        <span class="slope-value">{angleText(slope.angle)}</span>
      </label>
      <TurnDial slope={slope} />
    </div>
  );
}
