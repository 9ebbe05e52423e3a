import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { messageOf } from '../engine/module.ts';
import type { Arrival } from '../engine/places.ts';
import { Alert, Warning } from './controls.tsx';

interface LocationFormProps {
  label: string;
  action: string;
  /** Each new one is put in the field and submitted. An empty text only clears the form. */
  given?: { text: string };
  /** What it gives back or throws is shown under the field. */
  onSubmit: (location: string) => Promise<Arrival | undefined>;
}

/** How a pasted location was read, and what is doubtful about it. */
export function ReadAs({ place }: { place: Pick<Arrival, 'readAs' | 'warnings'> }): JSX.Element {
  return (
    <>
      <p class="tone-muted">
        Read as <code>{place.readAs}</code>
      </p>
      {place.warnings.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
    </>
  );
}

export function LocationForm({ label, action, given, onSubmit }: LocationFormProps): JSX.Element {
  const faultId = useId();
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string>();
  const [arrival, setArrival] = useState<Arrival>();
  const send = (location: string): void => {
    setText(location);
    setFault(undefined);
    setArrival(undefined);
    if (location) {
      onSubmit(location).then(setArrival, (error: unknown) => setFault(messageOf(error)));
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    send(text);
  };
  useEffect(() => given && send(given.text), [given]);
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
      <div role="status">{arrival && <ReadAs place={arrival} />}</div>
    </form>
  );
}
