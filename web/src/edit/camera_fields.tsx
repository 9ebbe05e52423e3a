import type { JSX } from 'preact';
import type { GameCamera } from '../engine/document.ts';
import { bodyLimits } from '../engine/editing.ts';
import { Toggle } from '../ui/controls.tsx';
import { NumberField } from '../ui/number_field.tsx';
import { COORDINATE } from '../ui/quantities.ts';
import type { Editor } from './editor.ts';

export function CameraFields({ editor }: { editor: Editor }): JSX.Element {
  const { camera, ...without } = editor.doc.scenario;
  const { usualCamera, cameraOffset } = bodyLimits(editor.engine);
  const put = (wanted?: GameCamera): void =>
    editor.edit(editor.withScenario(wanted ? { ...without, camera: wanted } : without));
  return (
    <section class="edit-group">
      <Toggle checked={camera !== undefined} onChange={(has) => put(has ? usualCamera : undefined)}>
        Has the game’s camera
      </Toggle>
      {camera && (
        <div class="field-row">
          {['Eye to its right', 'Eye ahead', 'Eye above'].map((label, axis) => (
            <NumberField
              key={label}
              label={label}
              value={camera.offset[axis]}
              quantity={COORDINATE}
              range={cameraOffset}
              onChange={(value) => {
                const [x, y, z] = camera.offset.with(axis, value);
                put({ ...camera, offset: [x, y, z] });
              }}
            />
          ))}
        </div>
      )}
    </section>
  );
}
