import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TABS } from '../state/moment.ts';
import { stepSubStep } from '../state/navigation.ts';
import { Badge, IconButton } from '../ui/controls.tsx';
import { countText, letter } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { onDemand } from '../ui/on_demand.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { hovered, type Subject, useSubject } from './subject.ts';
import './inspector.css';

const OffsetTab = onDemand(async () => (await import('./offset_tab.tsx')).OffsetTab);
const CellsTab = onDemand(async () => (await import('./cells_tab.tsx')).CellsTab);
const SlopesTab = onDemand(async () => (await import('./slopes_tab.tsx')).SlopesTab);
const StepsTab = onDemand(async () => (await import('./steps_tab.tsx')).StepsTab);

function SideChoice({ subject }: { subject: Subject }): JSX.Element {
  const store = useStore();
  return (
    <fieldset class="side-choice" aria-label="Side to inspect">
      {(['a', 'b'] as const).map((side) => (
        <button
          key={side}
          type="button"
          class="button"
          aria-pressed={side === subject.side}
          title={`Inspect ${letter(side)}`}
          onClick={() => store.setLook({ side })}
        >
          <Badge side={side} />
        </button>
      ))}
    </fieldset>
  );
}

function Title({ subject }: { subject: Subject }): JSX.Element {
  const store = useStore();
  const { tick, subStep, subSteps } = subject;
  return (
    <div class="inspector-title">
      <h2>
        Tick {countText(tick)}, {tick === 0 ? 'placement, trial' : 'sub-step'} {subStep + 1} of {subSteps}
      </h2>
      <IconButton icon="left" label="Previous sub-step" onClick={() => stepSubStep(store, -1)} />
      <IconButton icon="right" label="Next sub-step" onClick={() => stepSubStep(store, 1)} />
      {subject.a && subject.b && <SideChoice subject={subject} />}
    </div>
  );
}

export function Inspector({ cellsFooter }: { cellsFooter: ComponentChildren }): JSX.Element {
  const store = useStore();
  const tab = store.tab.value;
  const subject = useSubject();
  // What was under the pointer may have gone without saying so.
  useLayoutEffect(() => {
    hovered.value = undefined;
  }, [tab, subject?.tick, subject?.subStep]);
  return (
    <>
      <Tabs label="Inspector" titles={TABS} tab={tab} onChoose={(chosen) => store.showTab(chosen)} />
      <div
        key={store.visit.value}
        id="tab-panel"
        class="tab-panel"
        role="tabpanel"
        aria-labelledby={`tab-${tab}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        tabIndex={0}
      >
        {subject && tab !== 'slopes' && <Title subject={subject} />}
        {subject && tab === 'offset' && <OffsetTab subject={subject} />}
        {subject && tab === 'steps' && <StepsTab subject={subject} />}
        {subject && tab === 'cells' && <CellsTab subject={subject} />}
        {tab === 'cells' && cellsFooter}
        {tab === 'slopes' && <SlopesTab />}
      </div>
    </>
  );
}
