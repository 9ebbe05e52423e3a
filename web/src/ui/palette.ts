const TOKENS = [
  'paper',
  'panel',
  'ink',
  'muted',
  'line',
  'a',
  'b',
  'alert',
  'ground',
  'steep',
  'wall',
  'water',
  'cell-0',
  'cell-1',
  'cell-2',
  'cell-3',
] as const;

export type Token = (typeof TOKENS)[number];
export type Palette = Record<Token, string> & { dark: boolean };

export const darkScheme = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

/** The theme's colours, for what is drawn on a canvas. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const colours = Object.fromEntries(TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`).trim()]));
  return { ...(colours as Record<Token, string>), dark: darkScheme().matches };
}
