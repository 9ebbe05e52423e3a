import type { JSX } from 'preact';
import { doorWidths, editLimits, worldWarnings } from '../engine/editing.ts';
import { IconButton, Warning } from '../ui/controls.tsx';
import { NumberField, type NumberFieldProps } from '../ui/number_field.tsx';
import { ANGLE, COORDINATE, COUNT, LENGTH, tidy } from '../ui/quantities.ts';
import { degrees, radians } from '../ui/vectors.ts';
import { type Editor, select, selectedIndex } from './editor.ts';
import { PieceStrip } from './piece_strip.tsx';
import {
  type Dimension,
  dimensionsOf,
  IN_LANDBLOCK,
  movedTo,
  type PlacedPiece,
  pieceTitle,
  resized,
  sizeOf,
  sizeRange,
  turnedTo,
  withoutPiece,
  withPiece,
} from './pieces.ts';

const DIMENSION_LABELS: Record<Dimension, string> = { length: 'Length', width: 'Width', height: 'Height' };
const MOST_WARNINGS = 5;

function put(editor: Editor, piece: PlacedPiece): void {
  editor.edit(withPiece(editor, piece));
}

export function sizeField(editor: Editor, piece: PlacedPiece, dimension: Dimension): NumberFieldProps {
  return {
    label: DIMENSION_LABELS[dimension],
    value: sizeOf(piece, dimension),
    quantity: LENGTH,
    range: sizeRange(editor.engine, piece),
    onChange: (size) => put(editor, resized(editor.engine, piece, dimension, size)),
  };
}

export function turnField(editor: Editor, piece: PlacedPiece): NumberFieldProps {
  const onChange = (turn: number): void => put(editor, turnedTo(piece, editor, turn));
  return { label: 'Turn', value: piece.turn ?? 0, quantity: ANGLE, range: [-360, 360], onChange };
}

function positionFields(editor: Editor, piece: PlacedPiece): NumberFieldProps[] {
  const [x, y, z] = piece.position;
  const level = { quantity: COORDINATE, range: IN_LANDBLOCK };
  return [
    { ...level, label: 'X', value: x, onChange: (value) => put(editor, movedTo(piece, editor, value, y)) },
    { ...level, label: 'Y', value: y, onChange: (value) => put(editor, movedTo(piece, editor, x, value)) },
    {
      label: 'Z',
      value: z,
      quantity: COORDINATE,
      range: editLimits(editor.engine).coordinate,
      onChange: (value) => put(editor, { ...piece, position: [x, y, value] }),
    },
  ];
}

/** A ramp's slope and a step's rise are other ways of giving the height. */
function kindFields(editor: Editor, piece: PlacedPiece): NumberFieldProps[] {
  const { engine } = editor;
  const { kind, height, length = 0, steps = 1, door = 0 } = piece;
  const [least, most] = sizeRange(engine, piece);
  const setHeight = (value: number): void => put(editor, resized(engine, piece, 'height', tidy(value)));
  if (kind === 'ramp') {
    const onChange = (angle: number): void => setHeight(length * Math.tan(radians(angle)));
    return [
      {
        label: 'Slope',
        value: tidy(degrees(Math.atan2(height, length)), 1),
        quantity: ANGLE,
        range: [1, 85],
        onChange,
      },
    ];
  }
  if (kind === 'stairs') {
    const setSteps = (count: number): void => put(editor, { ...piece, steps: count });
    const setRise = (rise: number): void => setHeight(rise * steps);
    return [
      { label: 'Steps', value: steps, quantity: COUNT, range: editLimits(engine).steps, onChange: setSteps },
      {
        label: 'Each rises',
        value: tidy(height / steps, 3),
        quantity: LENGTH,
        range: [least, tidy(most / steps)],
        onChange: setRise,
      },
    ];
  }
  const setDoor = (width: number): void => put(editor, { ...piece, door: width });
  return kind === 'doorway'
    ? [{ label: 'Door', value: door, quantity: LENGTH, range: doorWidths(engine, piece.width), onChange: setDoor }]
    : [];
}

function PieceRow({ editor, piece }: { editor: Editor; piece: PlacedPiece }): JSX.Element {
  const open = selectedIndex('piece') === piece.index;
  const title = pieceTitle(piece);
  const remove = (): void => {
    select(undefined);
    editor.edit(withoutPiece(editor, piece.index));
  };
  const fieldRows = (): NumberFieldProps[][] => [
    dimensionsOf(piece).map((dimension) => sizeField(editor, piece, dimension)),
    positionFields(editor, piece),
    [turnField(editor, piece), ...kindFields(editor, piece)],
  ];
  return (
    <li>
      <div class="edit-bar">
        <button
          type="button"
          class="piece-title"
          aria-expanded={open}
          onClick={() => select(open ? undefined : { kind: 'piece', index: piece.index })}
        >
          {title}
          <span class="caption">
            {dimensionsOf(piece)
              .map((dimension) => sizeOf(piece, dimension))
              .join(' × ')}{' '}
            m
          </span>
        </button>
        <IconButton icon="close" label={`Remove ${title}`} onClick={remove} />
      </div>
      {open && (
        <fieldset class="edit-group" aria-label={title}>
          {fieldRows().map((fields) => (
            <div key={fields[0].label} class="field-row">
              {fields.map((field) => (
                <NumberField key={field.label} {...field} />
              ))}
            </div>
          ))}
        </fieldset>
      )}
    </li>
  );
}

export function PieceFields({ editor }: { editor: Editor }): JSX.Element {
  const warnings = worldWarnings(editor.engine, editor.doc).filter((warning) => warning.includes('.pieces['));
  return (
    <>
      <PieceStrip editor={editor} />
      {editor.pieces.length === 0 && (
        <p class="tone-muted">No pieces yet. Add one, and it is put in the mover’s way.</p>
      )}
      <ul class="piece-list">
        {editor.pieces.map((piece) => (
          <PieceRow key={piece.index} editor={editor} piece={piece} />
        ))}
      </ul>
      {warnings.slice(0, MOST_WARNINGS).map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
    </>
  );
}
