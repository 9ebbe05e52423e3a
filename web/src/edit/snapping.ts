import { tidy } from '../ui/quantities.ts';

/** How finely a drag counts. */
export interface Snap {
  length(metres: number): number;
  angle(degrees: number): number;
}

export const LENGTH_STEP = 0.05;

export const COARSE: Snap = {
  length: (metres) => tidy(Math.round(metres / LENGTH_STEP) * LENGTH_STEP),
  angle: (degrees) => tidy(degrees, 0),
};

/** While Alt is held. */
export const FINE: Snap = {
  length: (metres) => tidy(metres, 3),
  angle: (degrees) => tidy(degrees, 1),
};

/** Above −180 and up to 180. */
export function wrapDegrees(degrees: number): number {
  return tidy(degrees - 360 * Math.ceil((degrees - 180) / 360));
}
