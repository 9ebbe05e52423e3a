import type { JSX } from 'preact';
import type { GameCamera } from '../engine/document.ts';
import { bodyLimits } from '../engine/editing.ts';
import { Toggle } from '../ui/controls.tsx';
import { FieldRow } from '../ui/number_field.tsx';
import type { Editor } from './editor.ts';
import { pointFields } from './fields.tsx';

const EYE_LABELS = ['Eye to its right', 'Eye ahead', 'Eye above'];

export function CameraFields({ editor }: { editor: Editor }): JSX.Element {
  const { camera, ...without } = editor.doc.scenario;
  const { usualCamera, cameraOffset } = bodyLimits(editor.engine);
  const put = (wanted?: GameCamera): void =>
    editor.edit(editor.withScenario(wanted ? { ...without, camera: wanted } : without));
  const eye = camera && pointFields(camera.offset, cameraOffset, cameraOffset, (offset) => put({ ...camera, offset }));
  return (
    <section class="edit-group">
      <Toggle checked={camera !== undefined} onChange={(has) => put(has ? usualCamera : undefined)}>
        Has the game’s camera
      </Toggle>
      {eye && <FieldRow fields={eye.map((field, axis) => ({ ...field, label: EYE_LABELS[axis] }))} />}
    </section>
  );
}
