import type { JSX } from 'preact';
import { doorWidths, editLimits, worldWarnings } from '../engine/editing.ts';
import { Warning } from '../ui/controls.tsx';
import { capitalised } from '../ui/format.ts';
import { FieldRow, type NumberFieldProps } from '../ui/number_field.tsx';
import { ANGLE, COUNT, LENGTH, tidy } from '../ui/quantities.ts';
import { degrees, radians } from '../ui/vectors.ts';
import type { Editor } from './editor.ts';
import { Item, pointFields, TURN } from './fields.tsx';
import { PieceStrip } from './piece_strip.tsx';
import {
  type Dimension,
  dimensionsOf,
  IN_LANDBLOCK,
  limitsOf,
  movedTo,
  type PlacedPiece,
  pieceTitle,
  resized,
  sizeOf,
  turnedTo,
  withPiece,
} from './pieces.ts';

const MOST_WARNINGS = 5;

function put(editor: Editor, piece: PlacedPiece): void {
  editor.edit(withPiece(editor, piece));
}

export function sizeField(editor: Editor, piece: PlacedPiece, dimension: Dimension): NumberFieldProps {
  return {
    label: capitalised(dimension),
    value: sizeOf(piece, dimension),
    quantity: LENGTH,
    range: limitsOf(editor.engine, piece.kind).size,
    onChange: (size) => put(editor, resized(editor.engine, piece, dimension, size)),
  };
}

export function turnField(editor: Editor, piece: PlacedPiece): NumberFieldProps {
  const onChange = (turn: number): void => put(editor, turnedTo(piece, editor, turn));
  return { label: 'Turn', value: piece.turn ?? 0, ...TURN, onChange };
}

function positionFields(editor: Editor, piece: PlacedPiece): NumberFieldProps[] {
  return pointFields(piece.position, IN_LANDBLOCK, editLimits(editor.engine).coordinate, ([x, y, z], axis) =>
    put(editor, axis === 2 ? { ...piece, position: [x, y, z] } : movedTo(piece, editor, x, y)),
  );
}

/** A ramp's slope and a step's rise are other ways of giving the height. */
function kindFields(editor: Editor, piece: PlacedPiece): NumberFieldProps[] {
  const { engine } = editor;
  const { kind, height, length = 0, steps = 1, door = 0 } = piece;
  const [least, most] = limitsOf(engine, kind).size;
  const setHeight = (value: number): void => put(editor, resized(engine, piece, 'height', tidy(value)));
  if (kind === 'ramp') {
    const onChange = (angle: number): void => setHeight(length * Math.tan(radians(angle)));
    const slope = tidy(degrees(Math.atan2(height, length)), 1);
    return [{ label: 'Slope', value: slope, quantity: ANGLE, range: [1, 85], onChange }];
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
  const dimensions = dimensionsOf(piece);
  const caption = `${dimensions.map((dimension) => sizeOf(piece, dimension)).join(' × ')} m`;
  return (
    <Item editor={editor} kind="piece" index={piece.index} title={pieceTitle(piece)} caption={caption}>
      {() => (
        <>
          <FieldRow fields={dimensions.map((dimension) => sizeField(editor, piece, dimension))} />
          <FieldRow fields={positionFields(editor, piece)} />
          <FieldRow fields={[turnField(editor, piece), ...kindFields(editor, piece)]} />
        </>
      )}
    </Item>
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
