import type { JSX } from 'preact';
import type { Mover } from '../engine/document.ts';
import { editLimits } from '../engine/editing.ts';
import type { Sphere } from '../engine/values.ts';
import { Choices, Toggle } from '../ui/controls.tsx';
import { NumberField } from '../ui/number_field.tsx';
import { LENGTH, SECONDS, tidy } from '../ui/quantities.ts';
import { savedSetting } from '../ui/saved.ts';
import { raised } from '../ui/vectors.ts';
import type { Editor } from './editor.ts';
import { retimed } from './route.ts';

const SPHERE_NAMES = ['Foot', 'Head'];
const TICKS_A_SECOND = [15, 30, 60];

const recountsTicks = savedSetting('footfall.recount-ticks/1', true);
/** The head that each foot last had, so that it comes back as it was. */
const heads = new WeakMap<Sphere, Sphere>();

/** In the proportions of the usual mover. */
function headOver({ center, radius }: Sphere, { spheres: [foot, head] }: Mover): Sphere {
  const [x, y, z] = raised(center, ((head.center[2] - foot.center[2]) * radius) / foot.radius);
  return { center: [x, y, tidy(z, 3)], radius };
}

function BodyFields({ editor }: { editor: Editor }): JSX.Element {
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
  const step = { quantity: LENGTH, range: limits.stepHeight };
  return (
    <section class="edit-group">
      <div class="field-row halves">
        <NumberField
          {...step}
          label="Steps up"
          value={mover.step_up}
          onChange={(value) => change({ step_up: value })}
        />
        <NumberField
          {...step}
          label="Steps down"
          value={mover.step_down}
          onChange={(value) => change({ step_down: value })}
        />
      </div>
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
    </section>
  );
}

function TickFields({ editor }: { editor: Editor }): JSX.Element {
  const { scenario } = editor.doc;
  const setLength = (dt: number): void =>
    editor.edit(editor.withScenario(recountsTicks.peek() ? retimed(scenario, dt) : { ...scenario, dt }));
  const lengthAt = (rate: string | number): number => Number(editor.engine.core.numberText(1 / Number(rate)));
  return (
    <section class="edit-group">
      <div class="field-row halves">
        <NumberField
          label="Tick length"
          value={scenario.dt}
          quantity={SECONDS}
          range={editLimits(editor.engine).tickLength}
          onChange={setLength}
        />
        <Choices
          label="Usual tick rates"
          options={Object.fromEntries(TICKS_A_SECOND.map((rate) => [rate, `${rate} Hz`]))}
          value={TICKS_A_SECOND.find((rate) => lengthAt(rate) === scenario.dt)?.toString()}
          onChoose={(rate) => setLength(lengthAt(rate))}
        />
      </div>
      <Toggle
        checked={recountsTicks.value}
        onChange={(checked) => {
          recountsTicks.value = checked;
        }}
      >
        Recount the ticks, so that inputs last as long
      </Toggle>
    </section>
  );
}

export function MoverFields({ editor }: { editor: Editor }): JSX.Element {
  return (
    <>
      <BodyFields editor={editor} />
      <TickFields editor={editor} />
    </>
  );
}
