// What the page keeps in the browser is a convenience. Storage may be full or forbidden, and the page works without it.
import { type Signal, signal } from '@preact/signals';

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

/** A setting that this browser remembers. */
export function savedSetting(key: string, usual: boolean): Signal<boolean> {
  const setting = signal(readSaved<boolean>('localStorage', key) ?? usual);
  setting.subscribe((value) => writeSaved('localStorage', key, value));
  return setting;
}
