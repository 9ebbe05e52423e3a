import type { JSX } from 'preact';
import { liveSideOf } from '../state/live_side.ts';
import { Alert, LinkButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import './live.css';

/** Says that the live engine is slow, stopped or in trouble, for as long as it is. */
export function EngineNotice(): JSX.Element | null {
  const store = useStore();
  const { live } = store;
  if (!live || !liveSideOf(store.doc.value) || store.blocker.value) {
    return null;
  }
  if (live.slow.value) {
    return (
      <div class="notice">
        <p role="status">Waiting for your engine…</p>
        <LinkButton onClick={() => store.stopEngine()}>Stop it</LinkButton>
      </div>
    );
  }
  const trouble = live.trouble.value;
  if (!trouble) {
    return null;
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
