import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AccountBar } from '../files/account_bar.tsx';
import { EngineTrouble, EngineWait } from '../live/engine_notice.tsx';
import { IconButton, LinkButton, Warning } from '../ui/controls.tsx';
import { countText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';

function Problem(): JSX.Element | null {
  const store = useStore();
  const { problem } = store;
  return problem.value === undefined ? null : (
    <div class="notice">
      <Warning role="alert">{problem.value}</Warning>
      <IconButton icon="close" label="Dismiss" onClick={() => store.dismissProblem()} />
    </div>
  );
}

function Work(): JSX.Element | null {
  const store = useStore();
  const { runner } = store;
  const progress = runner.progress.value;
  const outOfDate = store.result.value ? 'What is shown is out of date.' : '';
  if (progress) {
    return (
      <div class="notice working">
        <progress aria-label="Ticks run" value={progress.done} max={progress.total} />
        <p>
          Ran {countText(progress.done)} of {countText(progress.total)} ticks. {outOfDate}
        </p>
        <LinkButton onClick={() => runner.cancel()}>Cancel</LinkButton>
      </div>
    );
  }
  return store.stale.value && !store.blocker.value && !runner.awaitsEngine.value ? (
    <div class="notice">
      <p role="status">The run did not finish. {outOfDate}</p>
      <LinkButton onClick={() => store.runAgain()}>Run again</LinkButton>
    </div>
  ) : null;
}

function PartlyDrawn(): JSX.Element | null {
  const scenery = useStore().result.value?.scenery;
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => setDismissed(false), [scenery?.whole]);
  return !scenery || scenery.whole || dismissed ? null : (
    <div class="notice">
      <p role="status">
        This world is too large to draw whole, so only its nearest part is shown. The run used all of it.
      </p>
      <IconButton icon="close" label="Dismiss" onClick={() => setDismissed(true)} />
    </div>
  );
}

/** Bars under the verdict. Those that come unasked lie over the stage, so that nothing moves when they come. */
export function Notices({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <AccountBar />
      <EngineTrouble />
      <div class="notices">
        <Problem />
        <EngineWait />
        <Work />
        <PartlyDrawn />
        {children}
      </div>
    </>
  );
}
