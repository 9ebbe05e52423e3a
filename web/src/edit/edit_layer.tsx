import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Vec3 } from '../engine/values.ts';
import type { Store } from '../state/store.ts';
import { useStore } from '../ui/hooks.ts';
import { length, raised, subtract } from '../ui/vectors.ts';
import { type Editor, select, selectedIndex, useEditor } from './editor.ts';
import { releaseCamera } from './held_camera.ts';
import { keepFieldsClear } from './keep_clear.ts';
import { PieceDimensions, PieceHandle } from './piece_handles.tsx';
import { PieceStrip } from './piece_strip.tsx';
import { footprintOf, pieceIndexOfShape } from './pieces.ts';
import { RouteHandles, waypointsNear } from './route_handles.tsx';
import './edit.css';

/** Past this many, only the selected piece has a handle. The others are clicked on, or chosen in the inspector. */
const MOST_PIECE_HANDLES = 24;
/** Metres from the start. To take in more would make the run too small to see. */
const FRAMED_RADIUS = 20;

function selectClicked({ stage, result }: Store): () => void {
  stage.onClick = (picked) => {
    const shape = picked && result.peek()?.scenery.instances[picked.instance]?.shape;
    const index = shape ? pieceIndexOfShape(shape) : undefined;
    select(index === undefined ? undefined : { kind: 'piece', index });
  };
  return () => {
    stage.onClick = undefined;
  };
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

/** The first waypoints, and the pieces near the start with room for their dimensions. */
function pointsToFrame(editor: Editor): Vec3[] {
  const start = editor.doc.scenario.start.position;
  const corners = editor.pieces.flatMap((piece) =>
    footprintOf(piece, editor.frame).flatMap((corner) => [raised(corner, -0.5), raised(corner, piece.height + 0.5)]),
  );
  const points = [...waypointsNear(editor, 0).map(({ at }) => at), ...corners];
  return points.filter((point) => length(subtract(point, start)) < FRAMED_RADIUS);
}

function useFraming(editor: Editor): void {
  const { stage } = useStore();
  useLayoutEffect(() => {
    stage.alsoFramed.value = pointsToFrame(editor);
  }, [stage, editor.doc]);
  useLayoutEffect(
    () => () => {
      stage.alsoFramed.value = [];
      releaseCamera(stage);
    },
    [stage],
  );
}

export function EditLayer(): JSX.Element {
  const store = useStore();
  const editor = useEditor();
  useEffect(() => selectClicked(store), [store]);
  useFraming(editor);
  return (
    <div class="edit-layer">
      <PieceStrip editor={editor} />
      <Handles editor={editor} />
    </div>
  );
}
