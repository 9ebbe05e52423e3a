import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../engine/module.ts';
import { Alert } from '../ui/controls.tsx';

interface LinkFormProps {
  label: string;
  action: string;
  placeholder: string;
  initial?: string;
  /** What it throws is shown under the field. */
  onSubmit: (text: string) => void;
  /** A caption. */
  children: ComponentChildren;
}

export function LinkForm({ label, action, placeholder, initial = '', onSubmit, children }: LinkFormProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState(initial);
  const [fault, setFault] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      onSubmit(text.trim());
      setFault(undefined);
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <form class="link-form" onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-note`}
        placeholder={placeholder}
        inputMode="url"
        spellcheck={false}
        autocomplete="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button outlined">
        {action}
      </button>
      <p id={`${id}-note`} class="caption" aria-live="polite">
        {fault ? <Alert>{fault}</Alert> : children}
      </p>
    </form>
  );
}
