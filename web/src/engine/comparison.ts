import type { Crowd } from './crowd.ts';
import type { Doc } from './document.ts';
import type { Scenery } from './scenery.ts';
import type { Inquiry } from './session.ts';
import type { Summary } from './summary.ts';

export * from './summary.ts';

export interface Comparison extends Summary {
  doc: Doc;
  scenery: Scenery;
  /** Nothing for a mover that is alone, with no camera. */
  crowd?: Crowd;
  lastTick: number;
  /** The run was long, and was made in a worker. */
  long: boolean;
  /** It may be in a worker. */
  inquiry: Omit<Inquiry, 'summarize' | 'free'>;
  /** Frees the traces. `inquiry` answers nothing afterwards. */
  dispose(): void;
}
