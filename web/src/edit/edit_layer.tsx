import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Vec3 } from '../engine/values.ts';
import { useStore } from '../ui/hooks.ts';
import { length, raised, subtract } from '../ui/vectors.ts';
import { aimLineOf, bodiesOf, isShot, withoutBody } from './bodies.ts';
import { BodyHandles } from './body_handles.tsx';
import { type Editor, routeEditor, select, selectedIndex, selection, useEditor } from './editor.ts';
import { keepFieldsClear } from './keep_clear.ts';
import { PieceDimensions, PieceHandle } from './piece_handles.tsx';
import { BodyStrip, PieceStrip } from './piece_strip.tsx';
import { footprintOf, type PlacedPiece, pieceAt, withoutPiece } from './pieces.ts';
import { withoutInput } from './route.ts';
import { RouteHandles, waypointsNear } from './route_handles.tsx';
import './edit.css';

/** Past this many, only the selected piece has a handle. The others are clicked on, or chosen in the inspector. */
const MOST_PIECE_HANDLES = 24;
/** Metres from the start. To take in more would make the run too small to see. */
const FRAMED_RADIUS = 20;

/** Removes the selected piece, body or input, if there is one. */
function removeSelected(editor: Editor): boolean {
  const chosen = selection.peek();
  const owner = chosen?.kind === 'input' ? chosen.body : undefined;
  const route = owner === undefined ? editor : bodiesOf(editor)[owner] && routeEditor(editor, owner);
  if (chosen?.kind === 'piece' && editor.pieces[chosen.index]) {
    editor.edit(withoutPiece(editor, chosen.index));
  } else if (chosen?.kind === 'body' && bodiesOf(editor)[chosen.index]) {
    editor.edit(withoutBody(editor, chosen.index));
  } else if (chosen?.kind === 'input' && route?.doc.scenario.inputs[chosen.index]) {
    editor.edit(route.withScenario(withoutInput(route.doc.scenario, chosen.index)));
  } else {
    return false;
  }
  select(chosen.body === undefined ? undefined : { kind: 'body', index: chosen.body });
  return true;
}

/** A click on a piece or a body selects it, and Delete removes the selection from anywhere but a field or a menu. */
function useSelecting(editor: Editor): void {
  const { stage, galleryOpen } = useStore();
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const isElsewhere =
        event.defaultPrevented ||
        galleryOpen.peek() ||
        target.closest('input, select, [contenteditable=true], [popover]');
      if ((event.key === 'Delete' || event.key === 'Backspace') && !isElsewhere && removeSelected(editor)) {
        event.preventDefault();
        document.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
      }
    };
    const stopHearing = stage.hearClicks((picked, body) => {
      const piece = picked && pieceAt(editor, picked);
      const index = bodiesOf(editor).findIndex(({ name }) => name === body);
      select(index >= 0 ? { kind: 'body', index } : piece && { kind: 'piece', index: piece.index });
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
      <BodyHandles editor={editor} viewport={viewport} />
      {chosen && <PieceDimensions editor={editor} viewport={viewport} piece={chosen} />}
    </div>
  ) : null;
}

function handlesOf(editor: Editor, body: number): Vec3[] {
  const route = routeEditor(editor, body);
  return isShot(bodiesOf(editor)[body])
    ? aimLineOf(editor, body)
    : [route.doc.scenario.start.position, ...waypointsNear(route, 0).map(({ at }) => at)];
}

/** The first waypoints and the pieces near the start, and the selected piece or body wherever it is. */
function pointsToFrame(editor: Editor, chosen: PlacedPiece | undefined, body: number): Vec3[] {
  const start = editor.doc.scenario.start.position;
  // With room for its dimensions.
  const cornersOf = (piece: PlacedPiece): Vec3[] =>
    footprintOf(piece, editor.frame).flatMap((corner) => [raised(corner, -0.5), raised(corner, piece.height + 0.5)]);
  const points = [...waypointsNear(editor, 0).map(({ at }) => at), ...editor.pieces.flatMap(cornersOf)];
  return [
    ...points.filter((point) => length(subtract(point, start)) < FRAMED_RADIUS),
    ...(chosen ? cornersOf(chosen) : []),
    ...(bodiesOf(editor)[body] ? handlesOf(editor, body).flatMap((point) => [point, raised(point, 2)]) : []),
  ];
}

function useFraming(editor: Editor): void {
  const { stage } = useStore();
  const chosen = editor.pieces[selectedIndex('piece') ?? -1];
  const body = selectedIndex('body') ?? -1;
  useLayoutEffect(() => stage.frameAlso(pointsToFrame(editor, chosen, body)), [stage, editor.doc, chosen, body]);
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
      <div class="edit-strips">
        <PieceStrip editor={editor} />
        <BodyStrip editor={editor} />
      </div>
      <Handles editor={editor} />
    </div>
  );
}
