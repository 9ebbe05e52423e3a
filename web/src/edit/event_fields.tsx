import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type BodyEvent, totalTicks } from '../engine/document.ts';
import { editLimits } from '../engine/editing.ts';
import { actionOf, actionText } from '../ui/bodies.ts';
import { IconButton, OutlinedButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { NumberField } from '../ui/number_field.tsx';
import { COUNT } from '../ui/quantities.ts';
import { bodiesOf, kindsByName, walkersIn, withCrowd } from './bodies.ts';
import { type Editor, selectedIndex } from './editor.ts';
import { actionsFor, eventFor, eventsOf, givenTo, newEvent, withEvent } from './events.ts';
import { byName, Menu, Pager, pageWith, SpotFields } from './fields.tsx';

const EVENTS_A_PAGE = 6;

/** Those that an event can be for. */
function namesIn({ doc: { scenario } }: Editor): string[] {
  const [mover, ...others] = kindsByName(scenario).keys();
  return actionsFor(scenario, mover).length > 0 ? [mover, ...others] : others;
}

function EventRow({ editor, index }: { editor: Editor; index: number }): JSX.Element {
  const { scenario } = editor.doc;
  const event = eventsOf(editor)[index];
  const title = `event ${index + 1}`;
  const put = (changed: BodyEvent): void => editor.edit(withEvent(editor, index, changed));
  const isFixture = kindsByName(scenario).get(event.body) === 'fixture';
  return (
    <li class="event-row">
      <NumberField
        bare
        label={`Tick of ${title}`}
        value={event.tick}
        quantity={COUNT}
        range={[1, editLimits(editor.engine).ticks[1]]}
        onChange={(tick) => put({ ...event, tick })}
      />
      <Menu
        bare
        label={`Body of ${title}`}
        options={byName(namesIn(editor))}
        value={event.body}
        onChange={(body) => put(givenTo(editor, event, body))}
      />
      <Menu
        bare
        label={`Action of ${title}`}
        options={actionsFor(scenario, event.body).map((action) => [action, actionText(action, isFixture)] as const)}
        value={actionOf(event)}
        onChange={(action) => put(eventFor(editor, event.tick, event.body, action))}
      />
      <IconButton
        icon="close"
        label={`Remove ${title}`}
        onClick={() => editor.edit(withCrowd(editor.doc, { events: eventsOf(editor).toSpliced(index, 1) }))}
      />
      {event.look !== undefined && (
        <Menu
          bare
          label={`Who is looked at in ${title}`}
          options={byName(walkersIn(scenario).filter((name) => name !== event.body))}
          value={event.look}
          onChange={(look) => put({ ...event, look })}
        />
      )}
      {event.teleport && (
        <SpotFields
          scene={editor}
          owner={title}
          spot={event.teleport}
          onChange={(teleport) => put({ ...event, teleport })}
        />
      )}
      {event.tick > totalTicks(scenario) && <p class="caption">The run ends before this tick.</p>}
    </li>
  );
}

/** Apart, because it follows the cursor. It is for the selected body, or else the first. */
function AddEvent({ editor, onAdded }: { editor: Editor; onAdded: (tick: number) => void }): JSX.Element | null {
  const tick = Math.max(1, useStore().cursor.tick.value);
  const body = bodiesOf(editor)[selectedIndex('body') ?? 0]?.name ?? namesIn(editor).at(0);
  const addEvent = (): void => {
    editor.edit(withCrowd(editor.doc, { events: [...eventsOf(editor), newEvent(editor, tick, body)] }));
    onAdded(tick);
  };
  return body === undefined ? null : <OutlinedButton onClick={addEvent}>Add an event at tick {tick}</OutlinedButton>;
}

export function EventFields({ editor }: { editor: Editor }): JSX.Element {
  const events = eventsOf(editor);
  const order = [...events.keys()].sort((one, other) => events[one].tick - events[other].tick);
  const [wanted, show] = useState(0);
  const page = pageWith(wanted, events.length, EVENTS_A_PAGE);
  return (
    <section class="edit-group" aria-label="Events">
      <div class="edit-bar">
        <h2>Events</h2>
        <Pager noun="events" page={page} onShow={show} />
      </div>
      <ul class="event-list">
        {order.slice(page.first, page.end).map((index) => (
          <EventRow key={index} editor={editor} index={index} />
        ))}
      </ul>
      <AddEvent editor={editor} onAdded={(tick) => show(events.filter((event) => event.tick <= tick).length)} />
      <p class="caption">An event happens at the start of its tick. Drag it along the timeline to move it.</p>
    </section>
  );
}
