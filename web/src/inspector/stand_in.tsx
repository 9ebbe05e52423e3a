import type { JSX } from 'preact';
import { useStore } from '../ui/hooks.ts';
import { Plan } from './plan.tsx';
import { StrideFigure } from './stride_figure.tsx';
import { offsetOf, useSubject } from './subject.ts';

/** The figure that takes the stage when there is no WebGL: the section if there is one, and otherwise the plan. */
export function StandIn(): JSX.Element | null {
  const tab = useStore().tab.value;
  const subject = useSubject();
  if (!subject) {
    return null;
  }
  const event = offsetOf(subject, subject.side);
  const inSection = event?.groundNormal && tab !== 'cells' && subject.comparison.scenery.cells.length === 0;
  return inSection ? <StrideFigure subject={subject} event={event} /> : <Plan subject={subject} />;
}
