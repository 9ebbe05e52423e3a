import type { JSX } from 'preact';
import { sidesOf } from '../engine/comparison.ts';
import { shortTickWarning } from '../engine/rules.ts';
import { Warning } from '../ui/controls.tsx';
import { capitalised } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';

/** What is wrong with the scenario itself, and would make its result a puzzle. It is shown in every mode. */
export function RunNotes(): JSX.Element {
  const { engine, result } = useStore();
  const comparison = result.value;
  const failures = comparison
    ? sidesOf(comparison).map(([, { failure }]) => failure && `${capitalised(failure)}.`)
    : [];
  const notes = [...new Set(failures), comparison && shortTickWarning(engine.core, comparison.doc)].filter(Boolean);
  return (
    <div class="run-notes caption" role="status">
      {notes.map((note) => (
        <Warning key={note}>{note}</Warning>
      ))}
      {comparison?.doc.trimmed && <p>This world came in a link, which held only the geometry near its own paths.</p>}
    </div>
  );
}
