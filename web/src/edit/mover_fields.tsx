import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Mover } from '../engine/document.ts';
import { editLimits } from '../engine/editing.ts';
import type { Sphere } from '../engine/values.ts';
import { Choices } from '../ui/controls.tsx';
import { raised } from '../ui/vectors.ts';
import type { Editor } from './editor.ts';
import { NumberField } from './number_field.tsx';
import { LENGTH, SECONDS } from './quantities.ts';
import { retimed } from './route.ts';
import { tidy } from './snapping.ts';

const SPHERE_NAMES = ['Foot', 'Head'];
const TICK_RATES = { '15 Hz': 0.06666667, '30 Hz': 0.033333335, '60 Hz': 0.016666668 };
type TickRate = keyof typeof TICK_RATES;
/** In radii above the foot's centre, as on a human character. */
const HEAD_RISE = 0.875 / 0.48;

function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

function headOver({ center, radius }: Sphere): Sphere {
  const [x, y, z] = raised(center, radius * HEAD_RISE);
  return { center: [x, y, tidy(z, 3)], radius };
}

function BodyFields({ editor }: { editor: Editor }): JSX.Element {
  const { scenario } = editor.doc;
  const { mover } = scenario;
  const [foot] = mover.spheres;
  const limits = editLimits(editor.engine);
  const change = (part: Partial<Mover>): void =>
    editor.edit(editor.withScenario({ ...scenario, mover: { ...mover, ...part } }));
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
        <Check
          label="Has a head"
          checked={mover.spheres.length > 1}
          onChange={(has) => change({ spheres: has ? [foot, headOver(foot)] : [foot] })}
        />
        <Check label="Stops at edges" checked={mover.edge_slide} onChange={(stops) => change({ edge_slide: stops })} />
      </div>
    </section>
  );
}

function TickFields({ editor }: { editor: Editor }): JSX.Element {
  const { scenario } = editor.doc;
  const [keepsTime, setKeepsTime] = useState(true);
  const setLength = (dt: number): void =>
    editor.edit(editor.withScenario(keepsTime ? retimed(scenario, dt) : { ...scenario, dt }));
  const rates = Object.keys(TICK_RATES) as TickRate[];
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
          options={Object.fromEntries(rates.map((rate) => [rate, rate]))}
          value={rates.find((rate) => TICK_RATES[rate] === scenario.dt)}
          onChoose={(rate) => setLength(TICK_RATES[rate as TickRate])}
        />
      </div>
      <Check label="Recount the ticks, so that inputs last as long" checked={keepsTime} onChange={setKeepsTime} />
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
