import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../engine/module.ts';
import { Alert, LinkButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import type { JsonSession } from './json_session.ts';

export function JsonTab(): JSX.Element {
  const store = useStore();
  const host = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<JsonSession>();
  const [fault, setFault] = useState<string>();

  useEffect(() => {
    const mounted = new AbortController();
    // The text editor is a large part of the page's weight, so it is fetched when it is first wanted.
    import('./json_session.ts').then(
      ({ JsonSession }) => {
        if (host.current && !mounted.signal.aborted) {
          setSession(new JsonSession(store, host.current, mounted.signal));
        }
      },
      (error: unknown) => setFault(`The editor could not be loaded. ${messageOf(error)}`),
    );
    return () => mounted.abort();
  }, [store]);

  const error = session?.error.value;
  return (
    <div class="json-tab">
      <div ref={host} class="json-host" />
      <p class="json-status caption" role="status">
        {fault && <Alert>{fault}</Alert>}
        {error && (
          <>
            <Alert>{error}</Alert> The last good run is shown.{' '}
            {store.draft.value?.over && 'What you have changed since typing this is kept when you finish it. '}
            {session.reshapesPlace.value && (
              <>
                <LinkButton onClick={() => session.applyAsOwnWorld()}>
                  Apply it, and put the geometry in links
                </LinkButton>{' '}
              </>
            )}
            <LinkButton onClick={() => store.discardDraft()}>Discard this text</LinkButton>
          </>
        )}
        {!fault &&
          !error &&
          (session?.readings.value.join('; ') || 'The scenario file, with side A’s rules. It runs as you type.')}
      </p>
    </div>
  );
}
