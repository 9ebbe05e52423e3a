import type { Vec3 } from '../engine/values.ts';

export type Tone = 'a' | 'b' | 'ink' | 'muted' | 'alert';

type Figure =
  /** A camera stands at `from`, and looks at `to`. */
  | { kind: 'arrow' | 'camera'; from: Vec3; to: Vec3 }
  | { kind: 'dimension'; from: Vec3; to: Vec3; text: string }
  | { kind: 'line'; points: readonly Vec3[]; closed?: boolean; filled?: boolean }
  | { kind: 'sphere'; center: Vec3; radius: number }
  | { kind: 'dot' | 'cross' | 'diamond' | 'burst'; at: Vec3 }
  | { kind: 'label' | 'id' | 'badge' | 'name'; at: Vec3; text: string };

/** Something to draw over the stage, in the scene's frame. */
export type Mark = Figure & {
  tone: Tone;
  dashed?: boolean;
  thin?: boolean;
  faint?: boolean;
  /** It is about the size of a stride, so it shows only when the camera is close. */
  detail?: boolean;
};
