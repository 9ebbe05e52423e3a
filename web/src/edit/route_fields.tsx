import type { JSX } from 'preact';
import { type Input, isKeyed } from '../engine/document.ts';
import { editLimits } from '../engine/editing.ts';
import { type Arrival, startAt } from '../engine/places.ts';
import { IconButton, LinkButton, OutlinedButton } from '../ui/controls.tsx';
import { cellText } from '../ui/format.ts';
import { LocationForm } from '../ui/location_form.tsx';
import { FieldRow, NumberField, type NumberFieldProps } from '../ui/number_field.tsx';
import { ANGLE, COUNT, SPEED, tidy } from '../ui/quantities.ts';
import { type Editor, select, selectedIndex } from './editor.ts';
import { Pager, pageWith, pointFields, TURN } from './fields.tsx';
import { KeyPicker } from './key_picker.tsx';
import { drivenByKeys, legsOf, withStartHeading, wrapHeading } from './keyed_route.ts';
import { IN_LANDBLOCK } from './pieces.ts';
import { directionOf, speedOf, withInput, withNewInput, withoutInput, withVelocity } from './route.ts';
import { withStart, withStartOver } from './start.ts';

const INPUTS_A_PAGE = 10;

function StartFields({ editor }: { editor: Editor }): JSX.Element {
  const { engine, edit } = editor;
  const { scenario } = editor.doc;
  const limits = editLimits(engine);
  const fields = pointFields(scenario.start.position, IN_LANDBLOCK, limits.coordinate, ([x, y, z], axis) =>
    edit(axis === 2 ? withStart(editor, [x, y, z]) : withStartOver(editor, x, y)),
  ).map((field) => ({ ...field, name: `Start ${field.label}` }));
  const startThere = async (location: string): Promise<Arrival> => {
    const arrival = startAt(engine, editor.doc, location);
    edit(editor.withScenario(arrival.scenario));
    return arrival;
  };
  return (
    <section class="edit-group">
      <div class="edit-bar">
        <h2>Start</h2>
        <span class="caption">
          in cell <code>{cellText(editor.frame)}</code>
        </span>
      </div>
      <FieldRow fields={fields} layout={isKeyed(scenario) ? 'with-heading' : undefined}>
        {isKeyed(scenario) && (
          <NumberField
            label="Heading"
            name="Start heading"
            value={scenario.start.heading ?? 0}
            quantity={ANGLE}
            range={limits.heading}
            onChange={(value) => edit(editor.withScenario(withStartHeading(scenario, value)))}
          />
        )}
      </FieldRow>
      <LocationForm label="Start location" action="Start there" onSubmit={startThere} />
    </section>
  );
}

function moveFields(editor: Editor, input: Input, put: (input: Input) => void): NumberFieldProps[] {
  const limits = editLimits(editor.engine);
  const [speed, direction, jump] = [speedOf(input), directionOf(input), input.jump ?? 0];
  const speeds = { quantity: SPEED, range: [0, limits.speed[1]] as const };
  return [
    { ...speeds, label: 'Speed', value: speed, onChange: (value) => put(withVelocity(input, value, direction)) },
    { ...TURN, label: 'Direction', value: direction, onChange: (value) => put(withVelocity(input, speed, value)) },
    { ...speeds, label: 'Jump', value: jump, onChange: (value) => put({ ...input, jump: value || undefined }) },
  ];
}

function headingField(editor: Editor, index: number, put: (input: Input) => void): NumberFieldProps {
  const input = editor.doc.scenario.inputs[index];
  return {
    label: 'Heading',
    value: input.heading ?? wrapHeading(tidy(legsOf(editor)[index]?.heading ?? 0, 0)),
    quantity: ANGLE,
    range: editLimits(editor.engine).heading,
    onChange: (heading) => put({ ...input, heading }),
    optional: { given: input.heading !== undefined, onClear: () => put({ ...input, heading: undefined }) },
  };
}

function InputRow({ editor, index }: { editor: Editor; index: number }): JSX.Element {
  const { scenario } = editor.doc;
  const put = (input: Input): void => editor.edit(editor.withScenario(withInput(scenario, index, input)));
  const remove = (): void => editor.edit(editor.withScenario(withoutInput(scenario, index)));
  const input = scenario.inputs[index];
  const cell = (field: NumberFieldProps): JSX.Element => (
    <td key={field.label}>
      <NumberField {...field} bare name={`${field.label} of input ${index + 1}`} />
    </td>
  );
  return (
    <tr
      data-selected={selectedIndex('input', editor.body) === index}
      onFocusIn={() => select({ kind: 'input', index, body: editor.body })}
    >
      <th scope="row">
        <span class="waypoint-number">{index + 1}</span>
      </th>
      {cell({
        label: 'Ticks',
        value: input.ticks,
        quantity: COUNT,
        range: editLimits(editor.engine).ticks,
        onChange: (ticks) => put({ ...input, ticks }),
      })}
      {isKeyed(scenario) ? (
        <>
          <td>
            <KeyPicker input={input} index={index} put={put} />
          </td>
          {cell(headingField(editor, index, put))}
        </>
      ) : (
        moveFields(editor, input, put).map(cell)
      )}
      <td>
        <IconButton icon="close" label={`Remove input ${index + 1}`} onClick={remove} />
      </td>
    </tr>
  );
}

export function InputFields({ editor }: { editor: Editor }): JSX.Element {
  const { scenario } = editor.doc;
  const count = scenario.inputs.length;
  const keyed = isKeyed(scenario);
  const page = pageWith(selectedIndex('input', editor.body) ?? 0, count, INPUTS_A_PAGE);
  const show = (index: number): void => select({ kind: 'input', index, body: editor.body });
  const addInput = (): void => {
    editor.edit(editor.withScenario(withNewInput(scenario, editLimits(editor.engine).usualSpeed)));
    show(count);
  };
  return (
    <section class="edit-group">
      <div class="edit-bar">
        <h2>Inputs</h2>
        <Pager noun="inputs" page={page} onShow={show} />
      </div>
      <table class="input-table" data-keyed={keyed}>
        <thead class="caption">
          <tr>
            <td />
            {(keyed ? ['Ticks', 'Keys', 'Heading'] : ['Ticks', 'Speed', 'Direction', 'Jump']).map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {scenario.inputs.slice(page.first, page.end).map((_, row) => (
            <InputRow key={page.first + row} editor={editor} index={page.first + row} />
          ))}
        </tbody>
      </table>
      <OutlinedButton onClick={addInput}>Add a waypoint</OutlinedButton>
      <p class="caption">
        A waypoint is where its input would end on open, level ground.{' '}
        {keyed
          ? 'Headings go clockwise from north. Give an input one to face that way at once, or leave it empty to carry on.'
          : 'Directions go anticlockwise from east.'}
      </p>
      {!keyed && editor.body === undefined && (
        <p class="caption">
          <LinkButton onClick={() => editor.edit(editor.withScenario(drivenByKeys(scenario)))}>
            Use the game’s keys
          </LinkButton>{' '}
          to turn each move into Forward along a heading, and each jump into a tap of Jump. Speeds then come from a
          character’s skills.
        </p>
      )}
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
