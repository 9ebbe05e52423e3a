// Numbers as a field shows and reads them. The unit is part of the text, and may be left out when typing.

export interface Quantity {
  show(value: number): string;
  /** What each unit that may be typed is worth. */
  units: Record<string, number>;
  /** What an arrow key adds. */
  step: number;
  whole?: boolean;
}

/** Without the binary tail that would make a file or a link long. Adding zero turns −0 into 0. */
export function tidy(value: number, decimals = 4): number {
  return Number(value.toFixed(decimals)) + 0;
}

const plain = (value: number): string => String(value).replace('-', '−');
const metres = (value: number): string => `${plain(value)} m`;
const LENGTH_UNITS = { m: 1, cm: 0.01, mm: 0.001 };

export const COORDINATE: Quantity = { show: metres, units: LENGTH_UNITS, step: 0.05 };
export const LENGTH: Quantity = {
  ...COORDINATE,
  show: (value) => (Math.abs(value) < 1 ? `${plain(tidy(value * 1000))} mm` : metres(value)),
};
export const ANGLE: Quantity = { show: (value) => `${plain(value)}°`, units: { '°': 1, deg: 1 }, step: 1 };
export const SPEED: Quantity = { show: (value) => `${plain(value)} m/s`, units: { 'm/s': 1 }, step: 0.5 };
export const SECONDS: Quantity = { show: (value) => `${plain(value)} s`, units: { s: 1, ms: 0.001 }, step: 0.001 };
export const PERCENT: Quantity = { show: (share) => `${plain(tidy(share * 100))}%`, units: { '%': 0.01 }, step: 0.1 };
export const FACTOR: Quantity = { show: plain, units: {}, step: 0.1 };
export const COUNT: Quantity = { show: plain, units: {}, step: 1, whole: true };

function partsOf(text: string): (string | undefined)[] {
  const match = /^\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(\S*)\s*$/.exec(text.toLowerCase().replace('−', '-'));
  return match?.slice(1) ?? [];
}

/**
 * Nothing unless the text is one number, with at most a unit of this quantity. A bare number is in the unit of `shown`,
 * the text that it was typed over.
 */
export function readQuantity(text: string, { units, whole }: Quantity, shown = ''): number | undefined {
  const [digits, typedUnit] = partsOf(text);
  const unit = typedUnit || (partsOf(shown)[1] ?? '');
  if (digits === undefined || (unit !== '' && !Object.hasOwn(units, unit))) {
    return undefined;
  }
  const value = Number((Number(digits) * (units[unit] ?? 1)).toPrecision(12));
  return whole && !Number.isInteger(value) ? undefined : value;
}
