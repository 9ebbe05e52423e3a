// Marks, drawn flat over the scene so that they are crisp and never hidden. Their words are labels: see labels.ts.

import type { Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { type Point, pixelsBetween, towards } from '../ui/figure.tsx';
import type { Palette } from '../ui/palette.ts';
import { clipPolygon } from '../ui/vectors.ts';
import type { StageViewport } from './viewport.ts';

type Pen = CanvasRenderingContext2D;

function trace(pen: Pen, points: Point[]): void {
  pen.beginPath();
  for (const [x, y] of points) {
    pen.lineTo(x, y);
  }
}

function drawArrow(pen: Pen, tail: Point, tip: Point): void {
  const head = Math.min(9, pixelsBetween(tail, tip) / 2);
  trace(pen, [tail, towards(tip, tail, head * 0.8)]);
  pen.stroke();
  trace(pen, [tip, towards(tip, tail, head, head * 0.42), towards(tip, tail, head, -head * 0.42)]);
  pen.fill();
}

function drawDimension(pen: Pen, from: Point, to: Point): void {
  for (const stroke of [
    [from, to],
    [towards(to, from, 0, 5), towards(to, from, 0, -5)],
    [towards(from, to, 0, 5), towards(from, to, 0, -5)],
  ]) {
    trace(pen, stroke);
    pen.stroke();
  }
}

/** A small cone that opens towards what it looks at. */
function drawCamera(pen: Pen, at: Point, seen: Point, paper: string): void {
  const ahead: Point = pixelsBetween(at, seen) > 1 ? seen : [at[0] + 1, at[1]];
  trace(pen, [at, towards(at, ahead, 14, 7), towards(at, ahead, 14, -7)]);
  pen.closePath();
  pen.save();
  pen.fillStyle = paper;
  pen.lineWidth = 1.25;
  pen.fill();
  pen.stroke();
  pen.restore();
  drawSymbol(pen, 'dot', at, paper);
}

function drawBurst(pen: Pen, [x, y]: Point): void {
  pen.lineWidth = 1.5;
  for (let ray = 0; ray < 8; ray++) {
    const along = (pixels: number): Point => [
      x + pixels * Math.cos((ray * Math.PI) / 4),
      y + pixels * Math.sin((ray * Math.PI) / 4),
    ];
    trace(pen, [along(5), along(ray % 2 ? 8 : 10)]);
    pen.stroke();
  }
}

function drawSymbol(pen: Pen, kind: 'dot' | 'cross' | 'diamond', [x, y]: Point, paper: string): void {
  if (kind === 'cross') {
    trace(pen, [
      [x - 4, y - 4],
      [x + 4, y + 4],
      [x, y],
      [x + 4, y - 4],
      [x - 4, y + 4],
    ]);
    pen.stroke();
    return;
  }
  if (kind === 'dot') {
    pen.beginPath();
    pen.arc(x, y, 3.5, 0, 2 * Math.PI);
  } else {
    trace(pen, [
      [x - 6, y],
      [x, y - 6],
      [x + 6, y],
      [x, y + 6],
    ]);
    pen.closePath();
  }
  pen.strokeStyle = paper;
  pen.stroke();
  pen.fill();
}

function drawMark(pen: Pen, mark: Mark, viewport: StageViewport, paper: string): void {
  const onScreen = (...points: readonly Vec3[]): Point[] =>
    points.map(viewport.project).filter((at) => at !== undefined);
  switch (mark.kind) {
    case 'arrow':
    case 'dimension': {
      const [from, to] = onScreen(mark.from, mark.to);
      if (to) {
        (mark.kind === 'arrow' ? drawArrow : drawDimension)(pen, from, to);
      }
      return;
    }
    case 'camera':
      for (const at of onScreen(mark.from)) {
        drawCamera(pen, at, onScreen(mark.to).at(0) ?? at, paper);
      }
      return;
    case 'burst':
      for (const at of onScreen(mark.at)) {
        drawBurst(pen, at);
      }
      return;
    case 'line':
      trace(pen, onScreen(...(mark.closed ? clipPolygon(mark.points, viewport.nearPlane) : mark.points)));
      if (mark.closed) {
        pen.closePath();
      }
      pen.stroke();
      pen.globalAlpha *= mark.filled ? 0.1 : 0;
      pen.fill();
      return;
    case 'sphere':
      for (const [x, y] of onScreen(mark.center)) {
        pen.beginPath();
        pen.arc(x, y, mark.radius * viewport.pixelsPerMetre(mark.center), 0, 2 * Math.PI);
        pen.stroke();
      }
      return;
    case 'dot':
    case 'cross':
    case 'diamond':
      for (const at of onScreen(mark.at)) {
        drawSymbol(pen, mark.kind, at, paper);
      }
  }
}

/** The pen's units are CSS pixels. */
export function drawMarks(pen: Pen, marks: readonly Mark[], viewport: StageViewport, palette: Palette): void {
  pen.lineJoin = 'round';
  for (const mark of marks) {
    pen.strokeStyle = pen.fillStyle = palette[mark.tone];
    pen.lineWidth = mark.thin ? 1 : 2;
    pen.globalAlpha = mark.faint ? 0.35 : 1;
    pen.setLineDash(mark.dashed ? [4, 3] : []);
    drawMark(pen, mark, viewport, palette.paper);
  }
  pen.globalAlpha = 1;
  pen.setLineDash([]);
}
