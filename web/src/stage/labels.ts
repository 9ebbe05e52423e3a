import type { Mark, Tone } from '../state/marks.ts';
import type { Viewport } from '../state/stage_state.ts';
import type { Palette } from '../ui/palette.ts';
import { mix } from '../ui/vectors.ts';

/** A rectangle on the stage, by its centre in CSS pixels. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Label extends Patch {
  kind: 'label' | 'id' | 'badge';
  text: string;
  tone: Tone;
}

/** No label goes under a control, and no cell's id over a mover. */
export interface Obstacles {
  controls: Patch[];
  movers: Patch[];
}

const HEIGHT = 20;
const LETTER_WIDTH = 7.2;
/** Places to try, in label sizes from the anchor. */
const SHIFTS = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [2, 0],
  [-2, 0],
];

function wanted(mark: Mark, viewport: Viewport): Label | undefined {
  if (!('text' in mark)) {
    return undefined;
  }
  const at = viewport.project(mark.kind === 'dimension' ? mix(mark.from, mark.to, 0.5) : mark.at);
  const kind = mark.kind === 'dimension' ? 'label' : mark.kind;
  const width = kind === 'badge' ? HEIGHT : mark.text.length * LETTER_WIDTH + 6;
  const rise = { badge: -16, dimension: 16, label: 0, id: 0 }[mark.kind];
  return at && { kind, text: mark.text, tone: mark.tone, x: at[0], y: at[1] + rise, width, height: HEIGHT };
}

function overlap(one: Patch, other: Patch): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2
  );
}

/** Earlier marks have first claim. A label with no room is left out. */
export function layOutLabels(marks: readonly Mark[], viewport: Viewport, { controls, movers }: Obstacles): Label[] {
  const placed: Label[] = [];
  const fits = (label: Label): boolean =>
    Math.abs(label.x - viewport.width / 2) < (viewport.width - label.width) / 2 &&
    Math.abs(label.y - viewport.height / 2) < (viewport.height - HEIGHT) / 2 &&
    ![...placed, ...controls, ...(label.kind === 'id' ? movers : [])].some((other) => overlap(label, other));
  for (const label of marks.flatMap((mark) => wanted(mark, viewport) ?? [])) {
    const tries = SHIFTS.map(([dx, dy]) => ({
      ...label,
      x: label.x + dx * (label.width + 2),
      y: label.y + dy * HEIGHT,
    }));
    placed.push(...tries.filter(fits).slice(0, 1));
  }
  return placed;
}

/** For a picture. On the page they are HTML. */
export function paintLabels(pen: CanvasRenderingContext2D, labels: Label[], palette: Palette): void {
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const { kind, text, tone, x, y, width } of labels) {
    const solid = kind === 'badge' && tone === 'a';
    pen.beginPath();
    pen.roundRect(x - width / 2, y - HEIGHT / 2, width, HEIGHT, HEIGHT / 2);
    pen.fillStyle = solid ? palette.a : palette.paper;
    pen.strokeStyle = kind === 'badge' ? palette[tone] : 'transparent';
    pen.lineWidth = 1.5;
    pen.fill();
    pen.stroke();
    pen.font = kind === 'id' ? '12px "IBM Plex Mono"' : '600 12px "IBM Plex Sans"';
    pen.fillStyle = solid ? palette.paper : palette[tone];
    pen.fillText(text, x, y + 0.5);
  }
}
