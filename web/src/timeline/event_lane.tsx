import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Doc, Scenario } from '../engine/document.ts';
import { type Action, actionOf, actionText } from '../ui/bodies.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { clamp } from '../ui/vectors.ts';
import type { Scale } from './scale.ts';

/** One of a scenario's events, or the entry of a body that is not there from the start. */
interface Cue {
  /** Its index among the events. The bodies count down from −1. */
  id: number;
  tick: number;
  action: Action | 'enter';
  text: string;
}

/** What the lane adds to the timeline's height. */
export const EVENT_ROOM = 30;
/** Cues that are nearer than this many pixels share a mark. */
const MARK_WIDTH = 22;
const LETTER_WIDTH = 6.4;
const MOST_TOLD = 6;
const GESTURE = 'event';
const ICONS = {
  open: 'doorway',
  shut: 'door',
  teleport: 'teleport',
  look: 'eye',
  remove: 'close',
  enter: 'plus',
} as const;

export function cuesOf({ bodies = [], events = [] }: Scenario): Cue[] {
  const fixtures = new Set(bodies.flatMap(({ name, kind }) => (kind === 'fixture' ? [name] : [])));
  const happenings = events.map((event, id): Cue => {
    const action = actionOf(event);
    const words = [event.body, actionText(action, fixtures.has(event.body)), event.look];
    return { id, tick: event.tick, action, text: words.filter(Boolean).join(' ') };
  });
  const entries = bodies.flatMap(({ name, enters }, index): Cue[] =>
    enters ? [{ id: -1 - index, tick: enters, action: 'enter', text: `${name} enters` }] : [],
  );
  return [...happenings, ...entries].sort((one, other) => one.tick - other.tick);
}

/** The cues that are `held` keep a mark of their own, so that they can be moved past others. */
function groupsOf(cues: Cue[], scale: Scale, held: ReadonlySet<number>): Cue[][] {
  const groups: Cue[][] = [];
  const own: Cue[] = [];
  for (const cue of cues.filter(({ tick }) => scale.shows(tick))) {
    const last = groups.at(-1);
    if (held.has(cue.id)) {
      own.push(cue);
    } else if (last && scale.x(cue.tick) - scale.x(last[0].tick) < MARK_WIDTH) {
      last.push(cue);
    } else {
      groups.push([cue]);
    }
  }
  return own.length > 0 ? [...groups, own] : groups;
}

function withCuesMoved(doc: Doc, cues: Cue[], ticks: number): Doc {
  const ids = new Set(cues.map(({ id }) => id));
  const { bodies, events } = doc.scenario;
  const scenario = {
    ...doc.scenario,
    events: events?.map((event, id) => (ids.has(id) ? { ...event, tick: event.tick + ticks } : event)),
    bodies: bodies?.map((body, index) =>
      ids.has(-1 - index) ? { ...body, enters: (body.enters ?? 0) + ticks } : body,
    ),
  };
  return { ...doc, scenario };
}

function withoutEvents(doc: Doc, cues: Cue[]): Doc {
  const ids = new Set(cues.map(({ id }) => id));
  return { ...doc, scenario: { ...doc.scenario, events: doc.scenario.events?.filter((_, id) => !ids.has(id)) } };
}

function groupText(group: Cue[]): string {
  const told = group.slice(0, MOST_TOLD).map(({ tick, text }) => `Tick ${tick}: ${text}`);
  return [...told, ...(group.length > MOST_TOLD ? [`And ${group.length - MOST_TOLD} more`] : [])].join('. ');
}

/** A click on a mark goes to its tick. In Edit, a drag or an arrow key moves it, and Delete removes its events. */
export function EventLane({ cues, scale, top }: { cues: Cue[]; scale: Scale; top: number }): JSX.Element {
  const store = useStore();
  const editable = store.mode.value === 'edit';
  const [held, hold] = useState<ReadonlySet<number>>(new Set());
  const grab = useRef<{ x: number; doc: Doc; group: Cue[]; ticks: number }>(undefined);
  const groups = useMemo(() => groupsOf(cues, scale, held), [cues, scale, held]);

  const within = (group: Cue[], ticks: number): number =>
    clamp(
      ticks,
      Math.max(1, Math.ceil(scale.from)) - group[0].tick,
      Math.floor(scale.to) - group[group.length - 1].tick,
    );
  const move = (doc: Doc, group: Cue[], ticks: number): void => {
    hold(new Set(group.map(({ id }) => id)));
    store.attempt(() => store.edit(withCuesMoved(doc, group, ticks), GESTURE));
  };
  const onPointerDown = (event: PointerEvent, group: Cue[]): void => {
    if (editable && event.button === 0) {
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      grab.current = { x: event.clientX, doc: store.doc.peek(), group, ticks: 0 };
      store.endGesture();
    }
  };
  const onPointerMove = ({ clientX }: PointerEvent): void => {
    const drag = grab.current;
    const ticks = drag ? within(drag.group, Math.round((clientX - drag.x) / (scale.x(1) - scale.x(0)))) : 0;
    if (drag && ticks !== drag.ticks) {
      drag.ticks = ticks;
      move(drag.doc, drag.group, ticks);
    }
  };
  const letGo = (): void => {
    grab.current = undefined;
    hold(new Set());
    store.endGesture();
  };
  const onKeyDown = (event: KeyboardEvent, group: Cue[]): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (editable && way) {
      event.preventDefault();
      move(store.doc.peek(), group, within(group, way * (event.shiftKey ? 10 : 1)));
    } else if (editable && (event.key === 'Delete' || event.key === 'Backspace')) {
      event.preventDefault();
      if (group.some(({ id }) => id >= 0)) {
        letGo();
        store.attempt(() => store.edit(withoutEvents(store.doc.peek(), group)));
      }
    }
  };

  const xs = groups.map(([{ tick }]) => scale.x(tick));
  return (
    <ul class="event-lane caption" aria-label="Events" data-editable={editable} style={{ top: `${top}px` }}>
      {groups
        .map((group, index) => ({ group, x: xs[index] }))
        // In an order that a move leaves alone, since an element that changes places loses the pointer and the focus.
        .sort((one, other) => one.group[0].id - other.group[0].id)
        .map(({ group, x }) => {
          const [{ id, tick, action, text }] = group;
          const many = group.every((cue) => cue.action === 'enter') ? 'bodies enter' : 'events';
          const words = group.length > 1 ? `${group.length} ${many}` : text;
          const room = Math.min(scale.width + 64, ...xs.filter((other) => other > x)) - x - MARK_WIDTH;
          return (
            <li key={id} style={{ left: `${x}px` }}>
              <button
                type="button"
                aria-label={groupText(group)}
                title={groupText(group)}
                onClick={() => store.cursor.seek(tick)}
                onPointerDown={(event) => onPointerDown(event, group)}
                onPointerMove={onPointerMove}
                onLostPointerCapture={letGo}
                onKeyDown={(event) => onKeyDown(event, group)}
                onBlur={() => grab.current || letGo()}
              >
                {group.every((cue) => cue.action === action) ? (
                  <Icon name={ICONS[action]} />
                ) : (
                  Math.min(group.length, 99)
                )}
              </button>
              {room > words.length * LETTER_WIDTH && <span aria-hidden="true">{words}</span>}
            </li>
          );
        })}
    </ul>
  );
}
