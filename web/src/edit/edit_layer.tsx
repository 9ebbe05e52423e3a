import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Store } from '../state/store.ts';
import { useStore } from '../ui/hooks.ts';
import { type Editor, select, selectedIndex, useEditor } from './editor.ts';
import { releaseCamera } from './held_camera.ts';
import { PieceDimensions, PieceHandle } from './piece_handles.tsx';
import { PieceStrip } from './piece_strip.tsx';
import { pieceIndexOfShape } from './pieces.ts';
import { RouteHandles } from './route_handles.tsx';
import './edit.css';

/** Past this many, only the selected piece has a handle. The others are clicked on, or chosen in the inspector. */
const MOST_PIECE_HANDLES = 24;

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
  return viewport ? (
    <div class="handles">
      <RouteHandles editor={editor} viewport={viewport} />
      {shown.map((piece) => (
        <PieceHandle key={piece.index} editor={editor} viewport={viewport} piece={piece} selected={piece === chosen} />
      ))}
      {chosen && <PieceDimensions editor={editor} viewport={viewport} piece={chosen} />}
    </div>
  ) : null;
}

export function EditLayer(): JSX.Element {
  const store = useStore();
  const editor = useEditor();
  useEffect(() => selectClicked(store), [store]);
  useEffect(() => () => releaseCamera(store.stage), [store]);
  return (
    <div class="edit-layer">
      <PieceStrip editor={editor} />
      <Handles editor={editor} />
    </div>
  );
}
