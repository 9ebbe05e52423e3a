// What is offered only in a page that was served with a live engine.
import type { JSX } from 'preact';
import type { SideName } from '../engine/values.ts';
import { againstEngine, liveSideOf } from '../state/live_side.ts';
import { LinkButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';

/** Beside the sides' chips. */
export function EngineButton(): JSX.Element | null {
  const store = useStore();
  const isSide = liveSideOf(store.doc.value) !== undefined;
  const act = (): void => (isSide ? store.restartEngine() : store.edit(againstEngine(store.doc.peek())));
  return store.live ? (
    <button type="button" class="button engine-button" onClick={() => store.attempt(act)}>
      <span class="link">{isSide ? 'Restart engine' : 'Use your engine as B'}</span>
    </button>
  ) : null;
}

/** At the top of the live side's menu. */
export function EngineNote({
  name,
  rules,
  close,
}: {
  name: SideName;
  rules: string;
  close: () => void;
}): JSX.Element | null {
  const store = useStore();
  const closeAnd = (act: () => void) => (): void => {
    close();
    store.attempt(act);
  };
  return store.live ? (
    <>
      <p>
        Your engine is sent the rules below with each scenario, and may ignore them.
        <code class="engine-command caption">{store.live.command}</code>
      </p>
      <p class="caption">
        <LinkButton onClick={closeAnd(() => store.stopEngine())}>Stop it</LinkButton> for a rebuild, or{' '}
        <LinkButton onClick={closeAnd(() => store.setSide(name, { rules }))}>use Footfall’s own physics</LinkButton>.
      </p>
    </>
  ) : null;
}
