import type { JSX } from 'preact';
import { characterOf } from '../engine/character.ts';
import { isKeyed, type Mover } from '../engine/document.ts';
import { editLimits } from '../engine/editing.ts';
import type { Sphere } from '../engine/values.ts';
import { CharacterFields } from '../ui/character_fields.tsx';
import { Toggle } from '../ui/controls.tsx';
import { FieldRow, NumberField, type NumberFieldProps } from '../ui/number_field.tsx';
import { FACTOR, LENGTH, tidy } from '../ui/quantities.ts';
import { raised } from '../ui/vectors.ts';
import { CameraFields } from './camera_fields.tsx';
import { ClockFields } from './clock_fields.tsx';
import type { Editor } from './editor.ts';

const SPHERE_NAMES = ['Foot', 'Head'];

/** The head that each foot last had, so that it comes back as it was. */
const heads = new WeakMap<Sphere, Sphere>();

/** In the proportions of the usual mover. */
function headOver({ center, radius }: Sphere, { spheres: [foot, head] }: Mover): Sphere {
  const [x, y, z] = raised(center, ((head.center[2] - foot.center[2]) * radius) / foot.radius);
  return { center: [x, y, tidy(z, 3)], radius };
}

function SizeFields({ editor }: { editor: Editor }): JSX.Element {
  const { scenario } = editor.doc;
  const { mover } = scenario;
  const [foot, head] = mover.spheres;
  const limits = editLimits(editor.engine);
  const change = (part: Partial<Mover>): void =>
    editor.edit(editor.withScenario({ ...scenario, mover: { ...mover, ...part } }));
  const setHasHead = (has: boolean): void => {
    if (!has) {
      heads.set(foot, head);
    }
    change({ spheres: has ? [foot, heads.get(foot) ?? headOver(foot, limits.usualMover)] : [foot] });
  };
  const { scale = 1 } = mover;
  const step = { quantity: LENGTH, range: limits.stepHeight };
  const fields: NumberFieldProps[] = [
    { label: 'Scale', value: scale, quantity: FACTOR, range: limits.scale, onChange: (scale) => change({ scale }) },
    { ...step, label: 'Steps up', value: mover.step_up, onChange: (value) => change({ step_up: value }) },
    { ...step, label: 'Steps down', value: mover.step_down, onChange: (value) => change({ step_down: value }) },
  ];
  return (
    <section class="edit-group">
      <FieldRow fields={fields} />
      {mover.spheres.map(({ center, radius }, index) => {
        const put = (sphere: Sphere): void => change({ spheres: mover.spheres.with(index, sphere) });
        const name = SPHERE_NAMES[index];
        return (
          <div key={name} class="field-row halves">
            <NumberField
              label={`${name} radius`}
              value={radius}
              quantity={LENGTH}
              range={limits.radius}
              onChange={(value) => put({ center, radius: value })}
            />
            <NumberField
              label={`${name} centre’s height`}
              value={center[2]}
              quantity={LENGTH}
              range={limits.coordinate}
              onChange={(z) => put({ center: [center[0], center[1], z], radius })}
            />
          </div>
        );
      })}
      <div class="field-row halves">
        <Toggle checked={mover.spheres.length > 1} onChange={setHasHead}>
          Has a head
        </Toggle>
        <Toggle checked={mover.edge_slide} onChange={(stops) => change({ edge_slide: stops })}>
          Stops at edges
        </Toggle>
      </div>
      {isKeyed(scenario) && (
        <Toggle checked={mover.free_heading ?? false} onChange={(free) => change({ free_heading: free })}>
          Turns even when a step is refused
        </Toggle>
      )}
    </section>
  );
}

/** A side's own value of a trait, such as `run=100`, wins over the scenario's. */
function SideTraits({ editor }: { editor: Editor }): JSX.Element | null {
  const { engine, doc } = editor;
  const usual = engine.traitValues(doc, 'retail');
  const notes = Object.entries({ A: doc.a, B: doc.b }).flatMap(([name, side]) => {
    const own = Object.entries(side ? engine.traitValues(doc, side.rules) : {}).filter(
      ([key, value]) => value !== usual[key],
    );
    return own.length === 0
      ? []
      : [`${name} keeps its own ${own.map(([key, value]) => `${key}=${value}`).join(', ')}.`];
  });
  return notes.length === 0 ? null : <p class="caption">{notes.join(' ')} A side’s chip changes that.</p>;
}

export function MoverFields({ editor }: { editor: Editor }): JSX.Element {
  const { scenario } = editor.doc;
  return (
    <>
      <SideTraits editor={editor} />
      {isKeyed(scenario) && (
        <section class="edit-group">
          <CharacterFields
            character={characterOf(editor.engine, scenario)}
            onChange={(character) => editor.edit(editor.withScenario({ ...scenario, character }))}
          />
        </section>
      )}
      <SizeFields editor={editor} />
      <ClockFields editor={editor} />
      <CameraFields editor={editor} />
    </>
  );
}
