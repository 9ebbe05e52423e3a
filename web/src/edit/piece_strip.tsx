import type { JSX } from 'preact';
import { editLimits, type Piece, type PieceKind } from '../engine/editing.ts';
import { sampledRows } from '../engine/track.ts';
import { pointAt } from '../engine/values.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { bodiesOf } from './bodies.ts';
import { type Editor, select, selectedIndex } from './editor.ts';
import { NEW_BODIES, type NewBody, withNewBody } from './new_body.ts';
import { newPiece } from './new_piece.ts';
import { kindTitle, piecesOf, withPieces } from './pieces.ts';

const MOST_TRAIL_POINTS = 100;

const OUTLINES: Record<PieceKind, string> = {
  ramp: 'M1.5 12.5h13v-8z',
  stairs: 'M1.5 12.5v-3h4.3v-3h4.4v-3h4.3v9z',
  wall: 'M6.25 2.5h3.5v11h-3.5z',
  ledge: 'M1.5 7.5h13v5h-13z',
  pillar: 'M5 3.5c0-1.6 6-1.6 6 0s-6 1.6-6 0v9c0 1.6 6 1.6 6 0v-9',
  doorway: 'M2.5 13.5v-11h11v11h-3.25v-7h-4.5v7z',
};

export function PieceStrip({ editor }: { editor: Editor }): JSX.Element {
  const store = useStore();
  const addPiece = (usual: Piece): void => {
    const piece = newPiece(usual, editor);
    const doc = withPieces(editor, [...editor.pieces, piece]);
    store.stage.releaseCamera();
    store.edit(doc);
    select({
      kind: 'piece',
      index: piecesOf(doc.world).findLastIndex(({ landblock }) => landblock === piece.landblock),
    });
  };
  return (
    <fieldset class="piece-strip" aria-label="Add a piece">
      <span class="caption" aria-hidden="true">
        Add
      </span>
      {editLimits(editor.engine).pieces.map(({ usual }) => (
        <button key={usual.kind} type="button" class="button" onClick={() => store.attempt(() => addPiece(usual))}>
          <svg class="icon" width="16" height="16" viewBox="0 0 16 16" aria-hidden="true">
            <path d={OUTLINES[usual.kind]} />
          </svg>
          {kindTitle(usual.kind)}
        </button>
      ))}
    </fieldset>
  );
}

export function BodyStrip({ editor }: { editor: Editor }): JSX.Element {
  const store = useStore();
  const addBody = (noun: NewBody): void => {
    const track = store.result.peek()?.a.track;
    const trail = track ? sampledRows(track.rows, MOST_TRAIL_POINTS).map((row) => pointAt(track.path, row)) : [];
    const piece = editor.pieces[selectedIndex('piece') ?? -1];
    const doc = withNewBody(
      editor,
      noun,
      trail,
      piece?.cell ? piece.landblock * 0x10000 + Number(piece.cell) : undefined,
    );
    store.stage.releaseCamera();
    store.edit(doc);
    select({ kind: 'body', index: bodiesOf(editor).length });
  };
  return (
    <fieldset class="piece-strip body-strip" aria-label="Add a body">
      <span class="caption" aria-hidden="true">
        Add
      </span>
      {(Object.keys(NEW_BODIES) as NewBody[]).map((noun) => (
        <button key={noun} type="button" class="button" onClick={() => store.attempt(() => addBody(noun))}>
          <Icon name={noun} />
          {NEW_BODIES[noun]}
        </button>
      ))}
    </fieldset>
  );
}
