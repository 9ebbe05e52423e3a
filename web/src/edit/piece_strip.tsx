import type { JSX } from 'preact';
import type { Doc } from '../engine/document.ts';
import { editLimits, type PieceKind } from '../engine/editing.ts';
import { sampledRows } from '../engine/track.ts';
import { pointAt } from '../engine/values.ts';
import { capitalised } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { bodiesOf } from './bodies.ts';
import { type Editor, select, selectedIndex } from './editor.ts';
import { NEW_BODIES, type NewBody, withNewBody } from './new_body.ts';
import { newPiece } from './new_piece.ts';
import { doorwayCells, limitsOf, piecesOf, withPieces } from './pieces.ts';

const MOST_TRAIL_POINTS = 100;

interface StripProps<Kind> {
  noun: 'piece' | 'body';
  kinds: readonly Kind[];
  /** The document with one more, and its index there. */
  added: (kind: Kind) => [doc: Doc, index: number];
}

function Strip<Kind extends PieceKind | NewBody>({ noun, kinds, added }: StripProps<Kind>): JSX.Element {
  const store = useStore();
  const add = (kind: Kind): void => {
    const [doc, index] = added(kind);
    store.stage.releaseCamera();
    store.edit(doc);
    select({ kind: noun, index });
  };
  return (
    <fieldset class={noun === 'body' ? 'piece-strip body-strip' : 'piece-strip'} aria-label={`Add a ${noun}`}>
      <span class="caption" aria-hidden="true">
        Add
      </span>
      {kinds.map((kind) => (
        <button key={kind} type="button" class="button" onClick={() => store.attempt(() => add(kind))}>
          <Icon name={kind === 'doorway' ? 'hut' : kind} />
          {capitalised(kind)}
        </button>
      ))}
    </fieldset>
  );
}

export function PieceStrip({ editor }: { editor: Editor }): JSX.Element {
  const kinds = editLimits(editor.engine).pieces.map(({ usual }) => usual.kind);
  const added = (kind: PieceKind): [Doc, number] => {
    const piece = newPiece(limitsOf(editor.engine, kind).usual, editor);
    const doc = withPieces(editor, [...editor.pieces, piece]);
    return [doc, piecesOf(doc.world).findLastIndex(({ landblock }) => landblock === piece.landblock)];
  };
  return <Strip noun="piece" kinds={kinds} added={added} />;
}

export function BodyStrip({ editor }: { editor: Editor }): JSX.Element {
  const { result } = useStore();
  const added = (noun: NewBody): [Doc, number] => {
    const track = result.peek()?.a.track;
    const trail = track ? sampledRows(track.rows, MOST_TRAIL_POINTS).map((row) => pointAt(track.path, row)) : [];
    const piece = editor.pieces[selectedIndex('piece') ?? -1];
    const doorway = piece && doorwayCells([piece]).at(0);
    return [withNewBody(editor, noun, trail, doorway), bodiesOf(editor).length];
  };
  return <Strip noun="body" kinds={NEW_BODIES} added={added} />;
}
