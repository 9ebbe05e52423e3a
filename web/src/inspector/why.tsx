// The part of a tab that explains a moment, and how "Show why" brings it into view.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Divergence } from '../engine/comparison.ts';
import { SideWord } from '../ui/controls.tsx';
import { rulesText, unbroken } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import type { Subject } from './subject.ts';

/** How many of the rows that bear an explanation out are worth scrolling to. */
const MOST_DETAILS = 2;

/** A recording has no sub-steps, so those that are shown for it must not pass for its own. */
function FittedCaption({ subject: { comparison, whole } }: { subject: Subject }): JSX.Element | null {
  const { diagnosis } = comparison;
  return diagnosis && whole[diagnosis.side] && !comparison[diagnosis.side]?.replayable ? (
    <p class="caption" data-fitted>
      <SideWord side={diagnosis.side} /> is a recording, shown here as Footfall plays {rulesText(diagnosis.rules)}.
    </p>
  ) : null;
}

/** What the core says of this sub-step, if the verdict is about it or the sides first differ in it. */
export function partingAt({ comparison, tick, subStep }: Subject): Divergence | undefined {
  const { turningPoint, divergence } = comparison;
  return [turningPoint, divergence].find(
    (one) => one?.tick === tick && one.subStep === subStep && one.body === comparison.subject,
  );
}

/** It may begin with the name of a retail function. */
export function Explanation({ parting: { explanation } }: { parting: Divergence }): JSX.Element {
  const [name = ''] = /^[a-z]+_[a-z_]+/.exec(explanation) ?? [];
  return (
    <p data-explanation>
      <code>{name}</code>
      {unbroken(explanation.slice(name.length))}
    </p>
  );
}

/** Shows as much of the tab as fits. If not all does, the details come before the figure, and `why` before both. */
function reveal(why: HTMLElement): void {
  const panel = why.closest('.panel');
  const details = panel?.querySelectorAll('[data-detail]') ?? [];
  panel?.querySelector('.tab-panel')?.scrollTo(0, 0);
  for (const part of [details[Math.min(details.length, MOST_DETAILS) - 1], why]) {
    part?.scrollIntoView({ block: 'nearest' });
  }
  why.focus({ preventScroll: true });
}

/** A tab has one. Rows elsewhere in it that bear the explanation out are marked `data-detail`. */
export function Why({ subject, children }: { subject: Subject; children: ComponentChildren }): JSX.Element {
  const { stage, cursor } = useStore();
  const element = useRef<HTMLDivElement>(null);
  const isDue = stage.explaining.value === 'asked' && subject.tick === cursor.tick.value;
  useLayoutEffect(() => {
    if (isDue && element.current) {
      reveal(element.current);
      stage.explain('shown');
    }
  }, [stage, isDue]);
  return (
    <div ref={element} class="why" tabIndex={-1}>
      {children}
      <FittedCaption subject={subject} />
    </div>
  );
}
