import type { ComponentChildren, JSX } from 'preact';
import type { StopReason } from '../engine/events.ts';
import type { SideName } from '../engine/values.ts';
import type { Inspection } from '../state/inspection.ts';
import { Badge } from './controls.tsx';
import { unbroken } from './format.ts';
import './figure.css';

const NOT_REPRODUCED = 'This side stalls here. It is a recording, and this build cannot replay its run to say why.';

interface Props {
  stalls: Inspection['stalls'];
  /** What follows a sentence. */
  more: (reason: StopReason, side: SideName) => ComponentChildren;
}

/** Why each side that stalls on this tick has stopped. Sides that stop for the same reason share a sentence. */
export function StallSentences({ stalls, more }: Props): JSX.Element {
  const stalled = (['a', 'b'] as const).filter((side) => stalls[side]);
  const alike = stalls.a?.reason?.sentence === stalls.b?.reason?.sentence && stalled.length === 2;
  return (
    <>
      {(alike ? [stalled] : stalled.map((side) => [side])).map((sides) => {
        const reason = stalls[sides[0]]?.reason;
        return (
          <p key={sides[0]} class="stall">
            {sides.map((side) => (
              <Badge key={side} side={side} />
            ))}
            <span>
              <span data-stall>{unbroken(reason?.sentence ?? NOT_REPRODUCED)}</span> {reason && more(reason, sides[0])}
            </span>
          </p>
        );
      })}
    </>
  );
}
