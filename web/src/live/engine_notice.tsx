import type { JSX } from 'preact';
import { type LiveEngine, liveSideOf } from '../state/live_side.ts';
import { Alert, LinkButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import './live.css';

/** The live engine, while it is a side of what is shown. */
function useLiveSide(): LiveEngine | undefined {
  const { live, doc, blocker } = useStore();
  return liveSideOf(doc.value) && !blocker.value ? live : undefined;
}

export function EngineWait(): JSX.Element | null {
  const store = useStore();
  return useLiveSide()?.slow.value ? (
    <div class="notice">
      <p role="status">Waiting for your engine…</p>
      <LinkButton onClick={() => store.stopEngine()}>Stop it</LinkButton>
    </div>
  ) : null;
}

/** It stays for as long as the trouble does, so it takes room of its own and covers nothing. */
export function EngineTrouble(): JSX.Element | null {
  const store = useStore();
  const live = useLiveSide();
  const trouble = live?.trouble.value;
  if (!trouble) {
    return live?.lacksBodies.value ? (
      <div class="notice engine-notice">
        <p role="status">
          Your engine’s rows have no bodies, so it may have played without them. If it cannot play them, it should
          decline.
        </p>
      </div>
    ) : null;
  }
  const sentence = `Your engine ${trouble.cause.replace(/[.\s]*$/, '.')}`;
  const stderr = trouble.stderr.trim();
  return (
    <div class="notice engine-notice">
      <p role="alert">{trouble.kind === 'fault' || trouble.kind === 'error' ? <Alert>{sentence}</Alert> : sentence}</p>
      <LinkButton onClick={() => store.restartEngine()}>Start it again</LinkButton>
      {stderr && trouble.kind !== 'decline' && (
        <details open>
          <summary class="caption">The end of its standard error</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
          <pre tabIndex={0}>{stderr}</pre>
        </details>
      )}
    </div>
  );
}
