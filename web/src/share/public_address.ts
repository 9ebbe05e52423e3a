// Where the links that this page gives out lead.
import { signal } from '@preact/signals';
import { readSaved, writeSaved } from '../ui/saved.ts';

const SAVED_KEY = 'footfall.address/1';

/** A copy of the page that other people can reach, which this browser remembers. Empty for none. */
export const publicAddress = signal(String(readSaved('localStorage', SAVED_KEY) ?? ''));

export function setPublicAddress(address: string): void {
  publicAddress.value = address;
  writeSaved('localStorage', SAVED_KEY, address);
}

export function ownAddress(): string {
  return location.href.split(/[?#]/)[0];
}
