import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type BodyKind, isMissile, isWalker } from '../engine/crowd.ts';
import type { Body } from '../engine/document.ts';
import { editLimits, type Range } from '../engine/editing.ts';
import type { Vec3 } from '../engine/values.ts';
import { Toggle, Warning } from '../ui/controls.tsx';
import { cellText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { FieldRow, NumberField, type NumberFieldProps } from '../ui/number_field.tsx';
import { ANGLE, COUNT, FACTOR, SPEED, tidy } from '../ui/quantities.ts';
import { bearingOf, degrees, length, levelLength, radians } from '../ui/vectors.ts';
import { bodiesOf, isShot, kindOf, walkersIn, withBody, withBodyStart, withName } from './bodies.ts';
import { type Editor, routeEditor, selectedIndex } from './editor.ts';
import { EventFields } from './event_fields.tsx';
import { byName, Item, Menu, Pager, pageWith, SpotFields, TURN } from './fields.tsx';
import { BodyStrip } from './piece_strip.tsx';
import { InputFields } from './route_fields.tsx';
import { wrapDegrees } from './snapping.ts';

interface Props {
  editor: Editor;
  index: number;
}

const BODIES_A_PAGE = 6;

/** Takes effect on Enter or on leaving. A name that the core refuses goes back to what it was. */
function NameField({ editor, index }: Props): JSX.Element {
  const { name } = bodiesOf(editor)[index];
  const rename = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const wanted = field.value.trim();
    field.value = name;
    if (wanted !== name) {
      editor.edit(withName(editor, index, wanted));
    }
  };
  return (
    <label class="labelled-field">
      <span class="caption">Name</span>
      <input key={name} class="field" autocomplete="off" spellcheck={false} defaultValue={name} onChange={rename} />
    </label>
  );
}

function LaunchFields({ editor, index }: Props): JSX.Element {
  const { velocity = [0, 0, 0] } = bodiesOf(editor)[index].start;
  const now = {
    speed: tidy(length(velocity), 2),
    direction: wrapDegrees(tidy(bearingOf(velocity), 1)),
    rise: tidy(degrees(Math.atan2(velocity[2], levelLength(velocity))), 1),
  };
  const put = (change: Partial<typeof now>): void => {
    const { speed, direction, rise } = { ...now, ...change };
    const part = (share: number): number => tidy(speed * share, 3);
    const level = Math.cos(radians(rise));
    const wanted: Vec3 = [
      part(level * Math.cos(radians(direction))),
      part(level * Math.sin(radians(direction))),
      part(Math.sin(radians(rise))),
    ];
    editor.edit(withBodyStart(editor, index, { velocity: wanted }));
  };
  const speeds: Range = [0, editLimits(editor.engine).speed[1]];
  const fields: NumberFieldProps[] = [
    { label: 'Speed', value: now.speed, quantity: SPEED, range: speeds, onChange: (speed) => put({ speed }) },
    { label: 'Direction', value: now.direction, ...TURN, onChange: (direction) => put({ direction }) },
    { label: 'Rise', value: now.rise, quantity: ANGLE, range: [-90, 90], onChange: (rise) => put({ rise }) },
  ];
  return <FieldRow fields={fields} />;
}

/** Anticlockwise, seen from above, as a piece's is. */
function TurnField({ editor, index }: Props): JSX.Element {
  const [w, , , z] = bodiesOf(editor)[index].start.rotation ?? [1, 0, 0, 0];
  const turnTo = (turn: number): void => {
    const half = radians(turn) / 2;
    editor.edit(withBodyStart(editor, index, { rotation: [tidy(Math.cos(half), 7), 0, 0, tidy(Math.sin(half), 7)] }));
  };
  const turn = wrapDegrees(tidy(degrees(2 * Math.atan2(z, w)), 1));
  return <NumberField label="Turn" value={turn} {...TURN} onChange={turnTo} />;
}

/** Why a body is never on the stage. */
function Absence({ body: { name, enters = 0 } }: { body: Body }): JSX.Element | null {
  const { result, stale } = useStore();
  const film = stale.value ? undefined : result.value?.crowd?.a;
  if (film && enters > film.last) {
    return <p class="caption">The run ends before it enters.</p>;
  }
  return film && !film.poseAt(name, enters) ? (
    <Warning class="caption">There is no room for it at its start, so on side A it never enters.</Warning>
  ) : null;
}

function OwnFields({ editor, index }: Props): JSX.Element {
  const body = bodiesOf(editor)[index];
  const kind = kindOf(body);
  const { ticks, scale: scales } = editLimits(editor.engine);
  const put = (change: Partial<Body>): void => editor.edit(withBody(editor, index, change));
  // A body can become only a kind that takes the same keys.
  const kinds: BodyKind[] = isMissile(kind) ? ['arrow', 'spell'] : isWalker(kind) ? ['creature', 'player'] : [];
  const { enters = 0, scale = 1 } = body;
  const fields: NumberFieldProps[] = [
    { label: 'Enters at tick', value: enters, quantity: COUNT, range: ticks, onChange: (enters) => put({ enters }) },
    { label: 'Scale', value: scale, quantity: FACTOR, range: scales, onChange: (scale) => put({ scale }) },
  ];
  return (
    <>
      <Absence body={body} />
      <div class="field-row halves">
        <NameField editor={editor} index={index} />
        {kind === 'fixture' && <TurnField editor={editor} index={index} />}
        {kinds.length > 0 && (
          <Menu label="Kind" options={byName(kinds)} value={kind} onChange={(kind) => put({ kind })} />
        )}
      </div>
      <SpotFields
        scene={editor}
        owner={body.name}
        spot={body.start}
        onChange={(spot) => editor.edit(withBodyStart(editor, index, spot))}
      />
      {isShot(body) && <LaunchFields editor={editor} index={index} />}
      <FieldRow fields={fields}>
        {isMissile(kind) && (
          <Menu
            label="Can hit"
            options={[['', 'anyone'], ...byName(walkersIn(editor.doc.scenario))]}
            value={body.target ?? ''}
            onChange={(target) => put({ target: target || undefined })}
          />
        )}
      </FieldRow>
      {!isMissile(kind) && (
        <Toggle checked={body.ethereal ?? false} onChange={(ethereal) => put({ ethereal })}>
          {kind === 'fixture' ? 'Starts open, and blocks no one' : 'Starts ethereal, and blocks no one'}
        </Toggle>
      )}
      {isWalker(kind) && <InputFields editor={routeEditor(editor, index)} />}
    </>
  );
}

function BodyRow({ editor, index }: Props): JSX.Element {
  const body = bodiesOf(editor)[index];
  const caption = (
    <>
      {kindOf(body)} in <code>{cellText(Number(body.start.cell))}</code>
    </>
  );
  return (
    <Item editor={editor} kind="body" index={index} title={body.name} caption={caption}>
      {() => <OwnFields editor={editor} index={index} />}
    </Item>
  );
}

export function BodyFields({ editor }: { editor: Editor }): JSX.Element {
  const bodies = bodiesOf(editor);
  const selected = selectedIndex('body');
  const [wanted, show] = useState(selected ?? 0);
  useEffect(() => show((before) => selected ?? before), [selected]);
  const page = pageWith(wanted, bodies.length, BODIES_A_PAGE);
  return (
    <>
      <BodyStrip editor={editor} />
      {bodies.length === 0 && <p class="tone-muted">No other bodies yet. Add a door, a creature or a shot.</p>}
      <Pager noun="bodies" page={page} onShow={show} />
      <ul class="piece-list">
        {bodies.slice(page.first, page.end).map((_, row) => (
          <BodyRow key={page.first + row} editor={editor} index={page.first + row} />
        ))}
      </ul>
      <EventFields editor={editor} />
    </>
  );
}
