import type { JSX } from 'preact';
import { sidesOf } from '../engine/comparison.ts';
import { eventsOfType, type TickEvent } from '../engine/events.ts';
import { IconButton, SideWord } from '../ui/controls.tsx';
import { cellText, landblockText } from '../ui/format.ts';
import { useAnswer, useStore } from '../ui/hooks.ts';
import type { Subject } from './subject.ts';

const MOST_LISTED = 200;

function testedText(events: TickEvent[] | undefined, instance: number): string {
  const tests = eventsOfType(events ?? [], 'test').filter((test) => test.instance === instance);
  if (tests.length === 0) {
    return events ? 'Not tested in this sub-step.' : 'No sub-step to tell from.';
  }
  return tests.some((test) => test.part >= 0 || test.outcome !== 'ok')
    ? 'Tested in this sub-step, and touched.'
    : 'Tested in this sub-step, and not touched.';
}

function Registration({ subject, instance }: { subject: Subject; instance: number }): JSX.Element {
  const { inquiry, frame } = subject.comparison;
  const sides = sidesOf(subject.comparison).map(([side]) => side);
  const registered = useAnswer(
    () => Promise.all(sides.map((side) => inquiry.registeredCells(side, instance))),
    [inquiry, instance],
  );
  const nameOf = (cell: number): string => (cell >>> 16 === frame >>> 16 ? '' : landblockText(cell)) + cellText(cell);
  return (
    <ul>
      {registered?.slice(0, sides.length).map((cells, index) => {
        const side = sides[index];
        return (
          <li key={side}>
            <SideWord side={side} /> registers it in{' '}
            {cells.length === 0 ? 'no cell' : <code>{cells.map(nameOf).join(', ')}</code>}.{' '}
            {testedText(subject[side], instance)}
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
    stage.selected.value = instance < 0 ? undefined : { cell: instances[instance].home, instance, part: -1 };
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
