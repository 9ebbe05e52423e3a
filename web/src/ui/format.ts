// Numbers as the page words them: a true minus, a unit on each, and lengths under a metre in mm.
import type { SideName, Vec3 } from '../engine/values.ts';
import { coreLengthText } from '../engine/wording.ts';

export function fixed(value: number, decimals: number): string {
  const text = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

export const lengthText = (metres: number): string => coreLengthText(metres).replace('-', '−');
export const speedText = (speed: number): string => `${fixed(speed, 2)} m/s`;
export const angleText = (angle: number): string => `${fixed(angle, 1).replace(/\.0$/, '')}°`;
export const countText = (count: number): string => count.toLocaleString('en');
export const vectorText = (vector: Vec3, decimals = 3): string => vector.map((x) => fixed(x, decimals)).join(', ');
export const letter = (side: SideName): string => side.toUpperCase();

/** Keeps each length and its unit on one line. */
export const unbroken = (text: string): string => text.replace(/(?<=\d) (?=mm?\b)/g, '\u00a0');

export function plural(count: number, noun: string): string {
  return `${countText(count)} ${noun}${count === 1 ? '' : 's'}`;
}

const hex4 = (value: number): string => value.toString(16).toUpperCase().padStart(4, '0');

/** The last four digits. */
export const cellText = (cell: number): string => hex4(cell & 0xffff);
export const landblockText = (cell: number): string => hex4(cell >>> 16);
/** All eight digits, as a file has them. */
export const idText = (id: number): string => `0x${landblockText(id)}${cellText(id)}`;

/** The greatest of 1, 2, 5, 10, 20… times a power of ten that is at most `limit`. */
export function roundStep(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((multiple) => multiple * power <= limit) ?? 1);
}

export const rulesText = (rules: string): string => rules.replaceAll(',', ', ');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
