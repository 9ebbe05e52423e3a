// Ctrl+Z, wherever the focus is. The browser's own undo is never used on the scenario's fields: it would put an old
// number back in a field while the run kept the new one.
import type { Store } from '../state/store.ts';

type Direction = 'undo' | 'redo';

const MENU_COMMANDS: Record<string, Direction | undefined> = { historyUndo: 'undo', historyRedo: 'redo' };

function directionOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Direction | undefined {
  const keys: Record<string, Direction | undefined> = { z: shiftKey ? 'redo' : 'undo', y: 'redo' };
  // On Windows, AltGr types letters and reads as Ctrl with Alt.
  return (ctrlKey || metaKey) && !altKey ? keys[key.toLowerCase()] : undefined;
}

/** Text that was typed in a field and has not yet taken effect is taken back first. After that, the store undoes. */
export function listenForUndo(store: Store, signal: AbortSignal): void {
  let typing: { field: HTMLInputElement; before: string; step: number } | undefined;
  const step = (): number => store.history.peek().present.id;
  const pendingIn = (target: EventTarget | null): typeof typing =>
    typing?.field === target && typing.step === step() && typing.field.value !== typing.before ? typing : undefined;

  const obey = (direction: Direction, event: Event): void => {
    const pending = direction === 'undo' && pendingIn(event.target);
    event.preventDefault();
    if (pending) {
      pending.field.value = pending.before;
      pending.field.dispatchEvent(new Event('input', { bubbles: true }));
    } else {
      store.attempt(() => store[direction]());
    }
  };
  // A search field is no part of the user's work, and keeps the browser's undo.
  const isOurs = ({ target }: Event): boolean => !(target instanceof HTMLInputElement && target.type === 'search');
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = directionOf(event);
    if (direction && isOurs(event)) {
      obey(direction, event);
    }
  };
  const onBeforeInput = (event: InputEvent): void => {
    const { target: field, inputType } = event;
    const direction = MENU_COMMANDS[inputType];
    if (direction && isOurs(event)) {
      obey(direction, event);
    } else if (field instanceof HTMLInputElement && !pendingIn(field)) {
      typing = { field, before: field.value, step: step() };
    }
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('beforeinput', onBeforeInput, { signal });
}
