// A camera that kept framing the run would move the ground under the pointer, so moving a handle holds it still.
import type { Camera, StageState } from '../state/stage_state.ts';

let held: Camera | undefined;

export function holdCamera({ camera, viewport }: StageState): void {
  const { mode, pose } = camera.peek();
  if (!pose || mode === 'follow') {
    held = { mode: mode === 'follow' ? 'orbit' : mode, pose: viewport.peek()?.pose };
    camera.value = held;
  }
}

/** Lets it frame the scene again, unless the user has moved it since. */
export function releaseCamera({ camera }: StageState): void {
  if (held && camera.peek() === held) {
    camera.value = { mode: held.mode };
  }
}
