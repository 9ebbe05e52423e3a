import type { JSX } from 'preact';
import { sidesOf } from '../engine/comparison.ts';
import { eventsOfType, type TickEvent } from '../engine/events.ts';
import { cellName } from '../ui/cell_shapes.ts';
import { IconButton, SideWord } from '../ui/controls.tsx';
import { cellText } from '../ui/format.ts';
import { useAnswer, useStore } from '../ui/hooks.ts';
import type { Subject } from './subject.ts';

const MOST_LISTED = 200;

/** An object that the mover is nowhere near is passed over in silence, so the cells that were searched must tell. */
function testedText(events: TickEvent[] | undefined, instance: number, registered: number[]): string {
  if (!events) {
    return 'No sub-step to tell from.';
  }
  const tests = eventsOfType(events, 'test').filter((test) => test.instance === instance);
  if (tests.some((test) => test.part >= 0 || test.outcome !== 'ok')) {
    return 'Tested in this sub-step, and touched.';
  }
  const searched = eventsOfType(events, 'pick').flatMap(({ candidates }) => candidates.map(({ cell }) => cell));
  return tests.length > 0 || registered.some((cell) => searched.includes(cell))
    ? 'This sub-step searches there, and does not touch it.'
    : 'Not tested in this sub-step.';
}

function Registration({ subject, instance }: { subject: Subject; instance: number }): JSX.Element {
  const { inquiry, frame } = subject.comparison;
  const sides = sidesOf(subject.comparison).map(([side]) => side);
  const registered = useAnswer(
    () => Promise.all(sides.map((side) => inquiry.registeredCells(side, instance))),
    [inquiry, instance],
  );
  const nameOf = (cell: number): string => cellName(cell, frame);
  return (
    <ul>
      {registered?.slice(0, sides.length).map((cells, index) => {
        const side = sides[index];
        return (
          <li key={side}>
            <SideWord side={side} /> registers it in{' '}
            {cells.length === 0 ? 'no cell' : <code>{cells.map(nameOf).join(', ')}</code>}.{' '}
            {testedText(subject[side], instance, cells)}
          </li>
        );
      })}
    </ul>
  );
}

/** The object that was clicked on the stage, or chosen here: where it is registered, and whether it was tested. */
export function SelectedObject({ subject }: { subject: Subject }): JSX.Element | null {
  const { stage, stale } = useStore();
  const { instances } = subject.comparison.scenery;
  const selected = stage.selected.value?.instance ?? -1;
  const select = (instance: number): void => {
    stage.select(instance < 0 ? undefined : { cell: instances[instance].home, instance, part: -1 });
  };
  const tested = new Set(
    eventsOfType([...(subject.a ?? []), ...(subject.b ?? [])], 'test').map((test) => test.instance),
  );
  const listed = [...instances.entries()].filter(
    ([index]) => index < MOST_LISTED || index === selected || tested.has(index),
  );
  if (instances.length === 0 || stale.value) {
    return null;
  }
  return (
    <div class="selected-object">
      <div>
        <select
          class="field"
          aria-label="Object"
          value={selected}
          onChange={(event) => select(Number(event.currentTarget.value))}
        >
          <option value={-1}>Click an object, or choose one</option>
          {listed.map(([index, { kind, shape, home }]) => (
            <option key={index} value={index}>
              {shape}: {kind} of {cellText(home)}
            </option>
          ))}
        </select>
        {instances[selected] && <IconButton icon="close" label="Deselect" onClick={() => select(-1)} />}
      </div>
      {instances[selected] && <Registration subject={subject} instance={selected} />}
    </div>
  );
}
