// Only this folder may import this file, so the rest of the page can change state only by calling an action.
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';

/** A signal that anyone may read, and that only `write` changes. */
export const state: <Value>(initial: Value) => ReadonlySignal<Value> = signal;

export function write<Value>(target: ReadonlySignal<Value>, value: NoInfer<Value>): void {
  (target as Signal<Value>).value = value;
}
