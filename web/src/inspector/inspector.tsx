import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SideName } from '../engine/values.ts';
import { TABS, type Tab } from '../state/moment.ts';
import { stepSubStep } from '../state/navigation.ts';
import { Badge, IconButton } from '../ui/controls.tsx';
import { countText, letter } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { CellsTab } from './cells_tab.tsx';
import { OffsetTab } from './offset_tab.tsx';
import { Plan } from './plan.tsx';
import { SlopesTab } from './slopes_tab.tsx';
import { StepsTab } from './steps_tab.tsx';
import { StrideFigure } from './stride_figure.tsx';
import { chosenSide, hovered, offsetOf, type Subject, useSubject } from './subject.ts';
import './inspector.css';

const TAB_NAMES = Object.keys(TABS) as Tab[];

function Tabs(): JSX.Element {
  const { tab } = useStore();
  const choose = (name: Tab): void => {
    tab.value = name;
    document.getElementById(`tab-${name}`)?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: TAB_NAMES.length - 1, ArrowRight: 1 }[event.key];
    if (step && !event.shiftKey) {
      event.preventDefault();
      choose(TAB_NAMES[(TAB_NAMES.indexOf(tab.peek()) + step) % TAB_NAMES.length]);
    }
  };
  return (
    <div class="tabs" role="tablist" aria-label="Inspector" onKeyDown={onKeyDown}>
      {TAB_NAMES.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === tab.value}
          aria-controls="tab-panel"
          tabIndex={name === tab.value ? 0 : -1}
          onClick={() => choose(name)}
        >
          {TABS[name]}
        </button>
      ))}
    </div>
  );
}

function SideChoice({ subject }: { subject: Subject }): JSX.Element {
  const choose = (side: SideName) => (): void => {
    chosenSide.value = side;
  };
  return (
    <fieldset class="side-choice" aria-label="Side to inspect">
      {(['a', 'b'] as const).map((side) => (
        <button
          key={side}
          type="button"
          class="button"
          aria-pressed={side === subject.side}
          title={`Inspect ${letter(side)}`}
          onClick={choose(side)}
        >
          <Badge side={side} />
        </button>
      ))}
    </fieldset>
  );
}

function Heading({ subject }: { subject: Subject }): JSX.Element {
  const store = useStore();
  const { tick, subStep, subSteps } = subject;
  return (
    <div class="inspector-heading">
      <h2>
        Tick {countText(tick)}, {tick === 0 ? 'placement, trial' : 'sub-step'} {subStep + 1} of {subSteps}
      </h2>
      <IconButton icon="left" label="Previous sub-step" onClick={() => stepSubStep(store, -1)} />
      <IconButton icon="right" label="Next sub-step" onClick={() => stepSubStep(store, 1)} />
      {subject.a && subject.b && store.tab.value !== 'steps' && <SideChoice subject={subject} />}
    </div>
  );
}

export function Inspector({ cellsFooter }: { cellsFooter: ComponentChildren }): JSX.Element {
  const tab = useStore().tab.value;
  const subject = useSubject();
  // What was under the pointer may have gone without saying so.
  useLayoutEffect(() => {
    hovered.value = undefined;
  }, [tab, subject?.tick, subject?.subStep]);
  return (
    <>
      <Tabs />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div id="tab-panel" class="tab-panel" role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
        {subject && tab !== 'slopes' && <Heading subject={subject} />}
        {subject && tab === 'offset' && <OffsetTab subject={subject} />}
        {subject && tab === 'steps' && <StepsTab subject={subject} />}
        {subject && tab === 'cells' && <CellsTab subject={subject} />}
        {tab === 'cells' && cellsFooter}
        {tab === 'slopes' && <SlopesTab />}
      </div>
    </>
  );
}

/** The figure that takes the stage when there is no WebGL: the section if there is one, and otherwise the plan. */
export function StandIn(): JSX.Element | null {
  const tab = useStore().tab.value;
  const subject = useSubject();
  if (!subject) {
    return null;
  }
  const event = offsetOf(subject, subject.side);
  const inSection = event?.contact && tab !== 'cells' && subject.comparison.scenery.cells.length === 0;
  return inSection ? <StrideFigure subject={subject} event={event} /> : <Plan subject={subject} />;
}
