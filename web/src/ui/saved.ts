// What the page keeps in the browser is a convenience. Storage may be full or forbidden, and the page works without it.

type StorageName = 'localStorage' | 'sessionStorage';

export function readSaved<Value>(storage: StorageName, key: string): Value | undefined {
  try {
    return JSON.parse(window[storage].getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if it could not be kept. */
export function writeSaved(storage: StorageName, key: string, value: unknown): boolean {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
