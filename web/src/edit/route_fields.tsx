import type { JSX } from 'preact';
import type { Input } from '../engine/document.ts';
import { editLimits } from '../engine/editing.ts';
import { IconButton } from '../ui/controls.tsx';
import { cellText, countText } from '../ui/format.ts';
import { NumberField, type NumberFieldProps } from '../ui/number_field.tsx';
import { ANGLE, COORDINATE, COUNT, SPEED } from '../ui/quantities.ts';
import { type Editor, select, selectedIndex } from './editor.ts';
import { IN_LANDBLOCK } from './pieces.ts';
import { directionOf, speedOf, withInput, withNewInput, withoutInput, withVelocity } from './route.ts';
import { withStart, withStartOver } from './start.ts';

const INPUTS_A_PAGE = 10;

function StartFields({ editor }: { editor: Editor }): JSX.Element {
  const { engine, edit } = editor;
  const [x, y, z] = editor.doc.scenario.start.position;
  const level = { quantity: COORDINATE, range: IN_LANDBLOCK };
  return (
    <section class="edit-group">
      <div class="edit-bar">
        <h2>Start</h2>
        <span class="caption">
          in cell <code>{cellText(editor.frame)}</code>
        </span>
      </div>
      <div class="field-row">
        <NumberField
          {...level}
          label="X"
          name="Start X"
          value={x}
          onChange={(value) => edit(withStartOver(editor, value, y))}
        />
        <NumberField
          {...level}
          label="Y"
          name="Start Y"
          value={y}
          onChange={(value) => edit(withStartOver(editor, x, value))}
        />
        <NumberField
          label="Z"
          name="Start Z"
          value={z}
          quantity={COORDINATE}
          range={editLimits(engine).coordinate}
          onChange={(value) => edit(withStart(editor, [x, y, value]))}
        />
      </div>
    </section>
  );
}

function inputFields(editor: Editor, input: Input, put: (input: Input) => void): NumberFieldProps[] {
  const limits = editLimits(editor.engine);
  const [speed, direction] = [speedOf(input), directionOf(input)];
  const speeds = { quantity: SPEED, range: [0, limits.speed[1]] as const };
  return [
    {
      label: 'Ticks',
      value: input.ticks,
      quantity: COUNT,
      range: limits.ticks,
      onChange: (ticks) => put({ ...input, ticks }),
    },
    { ...speeds, label: 'Speed', value: speed, onChange: (value) => put(withVelocity(input, value, direction)) },
    {
      label: 'Direction',
      value: direction,
      quantity: ANGLE,
      range: [-360, 360],
      onChange: (value) => put(withVelocity(input, speed, value)),
    },
    {
      ...speeds,
      label: 'Jump',
      value: input.jump ?? 0,
      onChange: (jump) => put({ ...input, jump: jump || undefined }),
    },
  ];
}

function InputRow({ editor, index }: { editor: Editor; index: number }): JSX.Element {
  const { scenario } = editor.doc;
  const put = (input: Input): void => editor.edit(editor.withScenario(withInput(scenario, index, input)));
  const remove = (): void => editor.edit(editor.withScenario(withoutInput(scenario, index)));
  return (
    <tr data-selected={selectedIndex('input') === index} onFocusIn={() => select({ kind: 'input', index })}>
      <th scope="row">
        <span class="waypoint-number">{index + 1}</span>
      </th>
      {inputFields(editor, scenario.inputs[index], put).map((field) => (
        <td key={field.label}>
          <NumberField {...field} bare name={`${field.label} of input ${index + 1}`} />
        </td>
      ))}
      <td>
        <IconButton icon="close" label={`Remove input ${index + 1}`} onClick={remove} />
      </td>
    </tr>
  );
}

function Pager({ first, count }: { first: number; count: number }): JSX.Element {
  const end = Math.min(first + INPUTS_A_PAGE, count);
  return (
    <span class="input-pager caption">
      <IconButton
        icon="left"
        label="Earlier inputs"
        disabled={first === 0}
        onClick={() => select({ kind: 'input', index: first - 1 })}
      />
      {`${first + 1} to ${end} of ${countText(count)}`}
      <IconButton
        icon="right"
        label="Later inputs"
        disabled={end === count}
        onClick={() => select({ kind: 'input', index: end })}
      />
    </span>
  );
}

function InputFields({ editor }: { editor: Editor }): JSX.Element {
  const { scenario } = editor.doc;
  const count = scenario.inputs.length;
  const selected = Math.max(0, Math.min(selectedIndex('input') ?? 0, count - 1));
  const first = selected - (selected % INPUTS_A_PAGE);
  const addInput = (): void => {
    editor.edit(editor.withScenario(withNewInput(scenario, editLimits(editor.engine).usualSpeed)));
    select({ kind: 'input', index: count });
  };
  return (
    <section class="edit-group">
      <div class="edit-bar">
        <h2>Inputs</h2>
        {count > INPUTS_A_PAGE && <Pager first={first} count={count} />}
      </div>
      <table class="input-table">
        <thead class="caption">
          <tr>
            <td />
            {['Ticks', 'Speed', 'Direction', 'Jump'].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {scenario.inputs.slice(first, first + INPUTS_A_PAGE).map((_, row) => (
            <InputRow key={first + row} editor={editor} index={first + row} />
          ))}
        </tbody>
      </table>
      <button type="button" class="button outlined" onClick={addInput}>
        Add a waypoint
      </button>
      <p class="caption">
        A waypoint is where its input would end on open, level ground. Directions go anticlockwise from east.
      </p>
    </section>
  );
}

export function RouteFields({ editor }: { editor: Editor }): JSX.Element {
  return (
    <>
      <StartFields editor={editor} />
      <InputFields editor={editor} />
    </>
  );
}
