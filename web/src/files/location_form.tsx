import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../engine/module.ts';
import { Alert } from '../ui/controls.tsx';

interface LocationFormProps {
  label: string;
  action: string;
  /** What it throws is shown under the field. */
  onSubmit: (location: string) => Promise<void>;
}

export function LocationForm({ label, action, onSubmit }: LocationFormProps): JSX.Element {
  const faultId = useId();
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    setFault(undefined);
    onSubmit(text).catch((error: unknown) => setFault(messageOf(error)));
  };
  return (
    <form class="location-form" onSubmit={submit}>
      <input
        class="field"
        aria-label={label}
        aria-invalid={fault !== undefined}
        aria-describedby={faultId}
        placeholder="/loc, @teleloc or 42.1N, 33.6E"
        spellcheck={false}
        autocomplete="off"
        required
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button outlined">
        {action}
      </button>
      <p id={faultId} role="alert">
        {fault && <Alert>{fault}</Alert>}
      </p>
    </form>
  );
}
