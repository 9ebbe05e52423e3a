import { type Comparison, sidesOf } from '../engine/comparison.ts';
import { messageOf } from '../engine/module.ts';
import { fixed, letter } from '../ui/format.ts';
import { readPalette } from '../ui/palette.ts';

const MARGIN = 24;
const CAPTION_HEIGHT = 120;
const NARROWEST_PICTURE = 900;

/** A file name's stem from a scenario's name, which is a user's text. */
export function stemOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['footfall'];
  return words.join('-').slice(0, 60);
}

export async function download(name: string, make: () => Promise<Blob | string>): Promise<void> {
  const content = await make().catch((error: unknown) => {
    throw new Error(`${name} could not be saved: ${messageOf(error)}.`);
  });
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

interface Run {
  text: string;
  colour: string;
  font: string;
}

/** Writes runs of text on one line, made smaller if they would not fit. */
function writeLine(pen: CanvasRenderingContext2D, runs: Run[], y: number, width: number): void {
  const widths = runs.map(({ text, font }) => Object.assign(pen, { font }).measureText(text).width);
  const shrink = Math.min(1, width / widths.reduce((sum, part) => sum + part, 0));
  pen.save();
  pen.transform(shrink, 0, 0, shrink, MARGIN, y);
  runs.forEach(({ text, colour, font }, index) => {
    Object.assign(pen, { font, fillStyle: colour }).fillText(text, 0, 0);
    pen.translate(widths[index], 0);
  });
  pen.restore();
}

function writeCaption(pen: CanvasRenderingContext2D, comparison: Comparison, tick: number, width: number): void {
  const palette = readPalette();
  const run = (text: string, colour: string, size: number, weight = 400): Run => ({
    text,
    colour,
    font: `${weight} ${size}px "IBM Plex Sans"`,
  });
  const verdict = comparison.verdict.parts.map(({ text, role }) =>
    role === 'a' || role === 'b' ? run(text, palette[role], 24, 600) : run(text, palette.ink, 24),
  );
  const sides = sidesOf(comparison).flatMap(([side, { name }]) => [
    run(`${letter(side)}  `, palette[side], 14, 600),
    run(`${name}      `, palette.ink, 14),
  ]);
  const time = comparison.byTime ? `, at ${fixed(tick * comparison.doc.scenario.dt, 2)} s` : '';
  writeLine(pen, [run(comparison.title, palette.muted, 14)], 36, width);
  writeLine(pen, verdict, 70, width);
  writeLine(pen, [...sides, run(`Tick ${tick} of ${comparison.lastTick}${time}`, palette.muted, 14)], 100, width);
}

/** The stage under the title, the verdict and both sides' names. */
export function picture(stage: HTMLCanvasElement, comparison: Comparison, tick: number): Promise<Blob> {
  const ratio = Math.min(devicePixelRatio, 2, stage.width / NARROWEST_PICTURE);
  const top = Math.round(CAPTION_HEIGHT * ratio);
  const canvas = Object.assign(document.createElement('canvas'), { width: stage.width, height: stage.height + top });
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.fillStyle = readPalette().paper;
    pen.fillRect(0, 0, canvas.width, top);
    pen.drawImage(stage, 0, top);
    pen.scale(ratio, ratio);
    writeCaption(pen, comparison, tick, canvas.width / ratio - 2 * MARGIN);
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The browser could not make a PNG.'))));
  });
}
