import type { Mark, Tone } from '../state/marks.ts';
import type { Viewport } from '../state/stage_state.ts';
import type { Point } from '../ui/figure.tsx';
import type { Palette } from '../ui/palette.ts';
import { freeShift, type Rectangle, rectangleAround, shifted } from '../ui/placing.ts';
import { mix } from '../ui/vectors.ts';

export interface Label {
  /** Its centre, in CSS pixels. */
  x: number;
  y: number;
  width: number;
  kind: 'label' | 'id' | 'badge' | 'name';
  text: string;
  tone: Tone;
}

/** No label goes under a control, and no cell's id or body's name over a mover. */
export interface Obstacles {
  controls: Rectangle[];
  movers: Rectangle[];
}

const HEIGHT = 20;
const LETTER_WIDTH = 7.2;
const NAME_LETTER_WIDTH = 6.2;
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
/** A dimension's text is under its line, and goes up far enough to clear it. */
const DIMENSION_SHIFTS = SHIFTS.map(([x, y]) => [x, y < 0 ? -1.5 : y]);
/** A name stays close, or it would seem to be another body's. */
const NAME_SHIFTS = [
  [0, 0],
  [0.5, 0],
  [-0.5, 0],
  [0, -1],
  [0.5, -1],
  [-0.5, -1],
  [0, -2],
];

function wanted(mark: Mark, viewport: Viewport): Label | undefined {
  if (!('text' in mark)) {
    return undefined;
  }
  const at = viewport.project(mark.kind === 'dimension' ? mix(mark.from, mark.to, 0.5) : mark.at);
  const kind = mark.kind === 'dimension' ? 'label' : mark.kind;
  const width =
    kind === 'badge'
      ? HEIGHT
      : mark.text.length * (kind === 'name' ? NAME_LETTER_WIDTH : LETTER_WIDTH) + (kind === 'name' ? 12 : 6);
  const rise = { badge: -16, name: -16, dimension: 16, label: 0, id: 0 }[mark.kind];
  return at && { kind, text: mark.text, tone: mark.tone, x: at[0], y: at[1] + rise, width };
}

/** Earlier marks have first claim. A label with no room is left out. */
export function layOutLabels(marks: readonly Mark[], viewport: Viewport, { controls, movers }: Obstacles): Label[] {
  const frame = { left: 0, top: 0, right: viewport.width, bottom: viewport.height };
  const taken = [...controls];
  return marks.flatMap((mark) => {
    const label = wanted(mark, viewport);
    if (!label) {
      return [];
    }
    const box = rectangleAround([label.x, label.y], label.width, HEIGHT);
    const places = { name: NAME_SHIFTS, dimension: DIMENSION_SHIFTS }[String(mark.kind)] ?? SHIFTS;
    const shifts = places.map(([x, y]): Point => [x * (label.width + 2), y * HEIGHT]);
    const obstacles = label.kind === 'id' || label.kind === 'name' ? [...taken, ...movers] : taken;
    const shift = freeShift(box, shifts, frame, obstacles);
    taken.push(...(shift ? [shifted(box, shift)] : []));
    return shift ? [{ ...label, x: label.x + shift[0], y: label.y + shift[1] }] : [];
  });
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
    pen.font = kind === 'id' ? '12px "IBM Plex Mono"' : `${kind === 'name' ? 400 : 600} 12px "IBM Plex Sans"`;
    pen.fillStyle = solid ? palette.paper : palette[tone];
    pen.fillText(text, x, y + 0.5);
  }
}
