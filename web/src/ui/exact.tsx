import type { JSX } from 'preact';
import { useFlash, useStore } from './hooks.ts';

/** A rounded number. A click copies the text that reads back as its exact binary32 value. */
export function Exact({ value, text }: { value: number; text: string }): JSX.Element {
  const store = useStore();
  const [flash, setFlash] = useFlash();
  const exact = store.engine.core.numberText(value);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(exact);
    setFlash('Copied');
  };
  return (
    <button type="button" class="exact" title={`Copy ${exact}`} onClick={() => store.attempt(copy)}>
      {flash ?? text}
    </button>
  );
}
