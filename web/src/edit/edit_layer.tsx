import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Vec3 } from '../engine/values.ts';
import { useStore } from '../ui/hooks.ts';
import { length, raised, subtract } from '../ui/vectors.ts';
import { type Editor, select, selectedIndex, selection, useEditor } from './editor.ts';
import { keepFieldsClear } from './keep_clear.ts';
import { PieceDimensions, PieceHandle } from './piece_handles.tsx';
import { PieceStrip } from './piece_strip.tsx';
import { footprintOf, type PlacedPiece, pieceAt, withoutPiece } from './pieces.ts';
import { withoutInput } from './route.ts';
import { RouteHandles, waypointsNear } from './route_handles.tsx';
import './edit.css';

/** Past this many, only the selected piece has a handle. The others are clicked on, or chosen in the inspector. */
const MOST_PIECE_HANDLES = 24;
/** Metres from the start. To take in more would make the run too small to see. */
const FRAMED_RADIUS = 20;

/** Removes the selected piece or input, if there is one. */
function removeSelected(editor: Editor): boolean {
  const { scenario } = editor.doc;
  const chosen = selection.peek();
  if (chosen?.kind === 'piece' && editor.pieces[chosen.index]) {
    editor.edit(withoutPiece(editor, chosen.index));
  } else if (chosen?.kind === 'input' && scenario.inputs[chosen.index]) {
    editor.edit(editor.withScenario(withoutInput(scenario, chosen.index)));
  } else {
    return false;
  }
  select(undefined);
  return true;
}

/** A click on a piece selects it, and Delete removes the selection from anywhere but a field or a menu. */
function useSelecting(editor: Editor): void {
  const { stage, galleryOpen } = useStore();
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const isElsewhere = galleryOpen.peek() || target.closest('input, [contenteditable=true], [popover]');
      if ((event.key === 'Delete' || event.key === 'Backspace') && !isElsewhere && removeSelected(editor)) {
        event.preventDefault();
        document.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
      }
    };
    const stopHearing = stage.hearClicks((picked) => {
      const piece = picked && pieceAt(editor, picked);
      select(piece && { kind: 'piece', index: piece.index });
    });
    addEventListener('keydown', onKeyDown);
    return () => {
      stopHearing();
      removeEventListener('keydown', onKeyDown);
    };
  });
}

/** Apart from the strip, because it is made again on each frame that the camera moves. */
function Handles({ editor }: { editor: Editor }): JSX.Element | null {
  const viewport = useStore().stage.viewport.value;
  const chosen = editor.pieces[selectedIndex('piece') ?? -1];
  const shown = editor.pieces.filter((piece) => piece === chosen || editor.pieces.length <= MOST_PIECE_HANDLES);
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = chosen && layer.current?.closest('.stage');
    if (stage) {
      keepFieldsClear(stage);
    }
  });
  return viewport ? (
    <div ref={layer} class="handles">
      <RouteHandles editor={editor} viewport={viewport} />
      {shown.map((piece) => (
        <PieceHandle key={piece.index} editor={editor} viewport={viewport} piece={piece} selected={piece === chosen} />
      ))}
      {chosen && <PieceDimensions editor={editor} viewport={viewport} piece={chosen} />}
    </div>
  ) : null;
}

/** The first waypoints and the pieces near the start, and the selected piece wherever it is. */
function pointsToFrame(editor: Editor, chosen: PlacedPiece | undefined): Vec3[] {
  const start = editor.doc.scenario.start.position;
  // With room for its dimensions.
  const cornersOf = (piece: PlacedPiece): Vec3[] =>
    footprintOf(piece, editor.frame).flatMap((corner) => [raised(corner, -0.5), raised(corner, piece.height + 0.5)]);
  const points = [...waypointsNear(editor, 0).map(({ at }) => at), ...editor.pieces.flatMap(cornersOf)];
  return [
    ...points.filter((point) => length(subtract(point, start)) < FRAMED_RADIUS),
    ...(chosen ? cornersOf(chosen) : []),
  ];
}

function useFraming(editor: Editor): void {
  const { stage } = useStore();
  const chosen = editor.pieces[selectedIndex('piece') ?? -1];
  useLayoutEffect(() => stage.frameAlso(pointsToFrame(editor, chosen)), [stage, editor.doc, chosen]);
  useLayoutEffect(
    () => () => {
      stage.frameAlso([]);
      stage.releaseCamera();
    },
    [stage],
  );
}

export function EditLayer(): JSX.Element {
  const editor = useEditor();
  useSelecting(editor);
  useFraming(editor);
  return (
    <div class="edit-layer">
      <PieceStrip editor={editor} />
      <Handles editor={editor} />
    </div>
  );
}
