import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import type { Viewport } from '../state/stage_state.ts';
import type { Point } from '../ui/figure.tsx';
import { useMarks } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { NumberField } from '../ui/number_field.tsx';
import { tidy } from '../ui/quantities.ts';
import { add, bearingOf, dot, mix, scale, subtract, UP } from '../ui/vectors.ts';
import { select } from './editor.ts';
import { Handle, pinnedStyle, SlidingHandle, type StageProps } from './handle.tsx';
import { isForeshortened, onScreen } from './motion.ts';
import { sizeField, turnField } from './piece_fields.tsx';
import {
  axesOf,
  type Dimension,
  dimensionsOf,
  groundUnder,
  movedTo,
  type PlacedPiece,
  pieceTitle,
  pointOn,
  resized,
  sizeOf,
  turnedTo,
  withPiece,
} from './pieces.ts';
import { LENGTH_STEP, wrapDegrees } from './snapping.ts';

interface Props extends StageProps {
  piece: PlacedPiece;
}

/** A dimension line, set off from an edge. Its handle is at `to`. */
interface Ruler {
  dimension: Dimension;
  edge: [Vec3, Vec3];
  outward: Vec3;
  from: Vec3;
  to: Vec3;
}

/** Metres between an edge and its dimension line, and between the top and the handle that turns. */
const SET_OFF = 0.45;
const TURN_ARM = 0.9;
/** The route usually runs down a piece's middle, so its handle and its width stand this share of the way to a side. */
const OFF_ROUTE = -0.6;
/** Half a field's width and height in pixels, and a little more. */
const FIELD_REACH: Point = [46, 20];

/** On the top, which for a ramp or stairs is half-way up. `across` is −1 to 1 from side to side. */
function topOf(piece: PlacedPiece, frame: number, across = 0): Vec3 {
  return pointOn(piece, frame, [0, across, piece.kind === 'ramp' || piece.kind === 'stairs' ? 0.5 : 1]);
}

/** `side` and `end` are −1 or 1, for the faces that the camera sees. */
function rulersOf(piece: PlacedPiece, frame: number, side: number, end: number): Ruler[] {
  const axes = axesOf(piece);
  const ruler = (dimension: Dimension, first: Vec3, last: Vec3, outward: Vec3): Ruler => {
    const edge: [Vec3, Vec3] = [pointOn(piece, frame, first), pointOn(piece, frame, last)];
    const [from, to] = edge.map((point) => add(point, scale(outward, SET_OFF)));
    return { dimension, edge, outward, from, to };
  };
  // The height stands at the high end, on the side that the width's line leaves free.
  const heightSide = end > 0 ? -side : side;
  return [
    ruler('length', [-1, side, 0], [1, side, 0], scale(axes.width, side)),
    ruler('width', [end, -1, 0], [end, 1, 0], scale(axes.length, end)),
    ruler('height', [1, heightSide, 0], [1, heightSide, 1], axes.length),
  ].filter(({ dimension }) => dimensionsOf(piece).includes(dimension));
}

function rulerMarks({ edge, from, to }: Ruler): Mark[] {
  return [
    { kind: 'dimension', from, to, text: '', tone: 'ink', thin: true },
    { kind: 'line', points: [edge[0], from], tone: 'ink', thin: true, faint: true },
    { kind: 'line', points: [edge[1], to], tone: 'ink', thin: true, faint: true },
  ];
}

/** How far to move a field so that it clears a line that runs `along`, on the side of `outward`. */
function besideLine(viewport: Viewport, at: Vec3, along: Vec3, outward: Vec3): Point {
  const [alongX, alongY] = onScreen(viewport, at, along);
  const [outX, outY] = onScreen(viewport, at, outward);
  const size = Math.hypot(alongX, alongY) * (alongX * outY - alongY * outX < 0 ? -1 : 1);
  return [(-alongY / size) * FIELD_REACH[0], (alongX / size) * FIELD_REACH[1]];
}

function SizeControls({ editor, viewport, piece, ruler }: Props & { ruler: Ruler }): JSX.Element {
  const { dimension, from, to, outward } = ruler;
  const along = axesOf(piece)[dimension];
  const size = sizeOf(piece, dimension);
  const sized = (wanted: number) => withPiece(editor, resized(editor.engine, piece, dimension, wanted));
  // A pillar grows on both sides, so by twice as much as its handle moves.
  const gain = piece.kind === 'pillar' && dimension === 'width' ? 2 : 1;
  const middle = mix(from, to, dimension === 'width' && gain === 1 ? (1 + OFF_ROUTE) / 2 : 0.5);
  const style = pinnedStyle(viewport, middle, besideLine(viewport, middle, along, outward));
  return (
    <>
      <Handle
        viewport={viewport}
        at={to}
        label={`Drag the ${dimension}`}
        look="size"
        motion={{ along }}
        dragged={(shift, snap) => sized(snap.length(size + gain * dot(shift, along)))}
        nudged={(right, up) => sized(tidy(size + (right + up) * LENGTH_STEP))}
      />
      {style && (
        <div class="dimension" style={style}>
          <NumberField {...sizeField(editor, piece, dimension)} bare name={`${pieceTitle(piece)} ${dimension}`} />
        </div>
      )}
    </>
  );
}

function TurnControls({ editor, viewport, piece, at }: Props & { at: Vec3 }): JSX.Element {
  const pivot = topOf(piece, editor.frame);
  const turned = (turn: number) => withPiece(editor, turnedTo(piece, editor, wrapDegrees(turn)));
  const arm = subtract(at, pivot);
  const style = pinnedStyle(viewport, at, [0, -26]);
  return (
    <>
      <Handle
        viewport={viewport}
        at={at}
        label="Drag to turn"
        look="turn"
        motion={{ over: UP }}
        dragged={(shift, snap) => turned(snap.angle((piece.turn ?? 0) + bearingOf(add(arm, shift)) - bearingOf(arm)))}
        nudged={(right, up) => turned((piece.turn ?? 0) + up - right)}
      >
        <Icon name="undo" />
      </Handle>
      {style && (
        <div class="dimension" style={style}>
          <NumberField {...turnField(editor, piece)} bare name={`${pieceTitle(piece)} turn`} />
        </div>
      )}
    </>
  );
}

/** The selected piece's dimension lines, each with a handle and a field, and the arm that turns it. */
export function PieceDimensions({ editor, viewport, piece }: Props): JSX.Element {
  const { frame } = editor;
  const axes = axesOf(piece);
  const sight: Vec3 = [Math.cos(viewport.pose.yaw), Math.sin(viewport.pose.yaw), 0];
  const [side, end] = [axes.width, axes.length].map((axis) => (dot(axis, sight) > 0.01 ? -1 : 1));
  const rulers = rulersOf(piece, frame, side, end).filter(
    ({ dimension, to }) => !isForeshortened(viewport, to, axes[dimension]),
  );

  const pivot = topOf(piece, frame);
  const turnAt = add(pivot, scale(axes.length, -sizeOf(piece, 'length') / 2 - TURN_ARM));
  const turns = piece.kind !== 'pillar';
  const arm: Mark[] = turns ? [{ kind: 'line', points: [pivot, turnAt], tone: 'ink', thin: true, faint: true }] : [];
  useMarks('piece', [...rulers.flatMap(rulerMarks), ...arm]);
  return (
    <>
      {rulers.map((ruler) => (
        <SizeControls key={ruler.dimension} editor={editor} viewport={viewport} piece={piece} ruler={ruler} />
      ))}
      {turns && <TurnControls editor={editor} viewport={viewport} piece={piece} at={turnAt} />}
    </>
  );
}

/** Selects and moves a piece. */
export function PieceHandle({ editor, viewport, piece, selected }: Props & { selected: boolean }): JSX.Element {
  const { scenery, frame } = editor;
  const slope = useMemo(
    () => groundUnder(piece, editor, pointOn(piece, frame, [0, 0, 0])).normal,
    [scenery, piece, frame],
  );
  return (
    <SlidingHandle
      viewport={viewport}
      at={topOf(piece, frame, piece.kind === 'pillar' ? 0 : OFF_ROUTE)}
      label={pieceTitle(piece)}
      look="piece"
      selected={selected}
      slope={slope}
      from={piece.position}
      movedTo={(x, y) => withPiece(editor, movedTo(piece, editor, x, y))}
      onSelect={() => select({ kind: 'piece', index: piece.index })}
    >
      <Icon name="move" />
    </SlidingHandle>
  );
}
