// What the rest of the page knows of a live engine: a program of the user's own, which the server runs for this tab.
// web/src/live supplies it. A document only says which side is live, and the engine's trace is derived like any run.
import type { ReadonlySignal } from '@preact/signals';
import type { Doc, Input, Side } from '../engine/document.ts';
import type { Controls, LiveMover } from '../engine/live_mover.ts';
import type { SideName } from '../engine/values.ts';

/** Why the engine's trace ends early. */
export interface Trouble {
  /** `stopped` is by the user, and lasts until a restart. After any other, the next change is tried afresh. */
  kind: 'fault' | 'decline' | 'error' | 'stopped';
  /** The rest of a sentence that begins "Your engine". */
  cause: string;
  /** The end of its standard error. */
  stderr: string;
}

/** A mover in Drive. Only one that the engine plays has the extra members. */
export interface DrivenMover extends LiveMover {
  /** The engine has no row for the present tick, so there is nothing to show. */
  readonly absent?: boolean;
  /** The engine is so far behind that the controls last sent may have been dropped. */
  readonly behind?: boolean;
  /** The engine's mover has never left its start, though Footfall's has had time to under the same controls. */
  readonly unmoved?: boolean;
  /** Sends one tick's controls, and gives back the earlier ones that can now be played, by every mover alike. */
  exchange?(controls: Controls): Controls[];
}

export interface LiveEngine {
  readonly command: string;
  /** An answer has been awaited for long enough to notice. */
  readonly slow: ReadonlySignal<boolean>;
  readonly trouble: ReadonlySignal<Trouble | undefined>;
  /** Its rows have no `bodies`, though the scenario has some. */
  readonly lacksBodies: ReadonlySignal<boolean>;
  /** Its trace, at once if it has played this already. There is none if it gave no row. This never fails. */
  record(doc: Doc, rules: string, signal: AbortSignal): Side['recording'] | Promise<Side['recording']>;
  /** `appeared` is called when the mover stops being absent between ticks. */
  startMover(doc: Doc, rules: string, inputs: readonly Input[], appeared: () => void): DrivenMover;
  restart(): void;
  stop(): void;
}

export function liveSideOf({ a, b }: Doc): SideName | undefined {
  return (a.live && 'a') || (b?.live && 'b');
}

/** The engine as side B, asked to follow A's rules. */
export function againstEngine(doc: Doc): Doc {
  return { ...doc, b: { rules: doc.a.rules, live: true } };
}
