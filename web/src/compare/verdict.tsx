import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Comparison, placedSides, sidesOf } from '../engine/comparison.ts';
import { placeOfVerdict, showWhy } from '../state/navigation.ts';
import { Alert, OutlinedButton, Popover } from '../ui/controls.tsx';
import { letter } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { onDemand } from '../ui/on_demand.tsx';
import { VerdictWords } from '../ui/verdict_words.tsx';
import { DiagnosisNote } from './diagnosis_note.tsx';
import { EngineButton } from './engine_controls.tsx';
import { ReasonNote } from './reason_note.tsx';
import { SideChip } from './side_chip.tsx';
import './compare.css';

const Effects = onDemand(async () => (await import('./which_switch.tsx')).Effects);
const JumpNeeds = onDemand(async () => (await import('./jump_need.tsx')).JumpNeeds);

function Sentence({ comparison }: { comparison: Comparison }): JSX.Element {
  const { cursor } = useStore();
  return (
    <p class="verdict-text dims" data-verdict>
      <VerdictWords verdict={comparison.verdict} onSeek={(tick) => cursor.seek(tick)} />
    </p>
  );
}

/** The verdict for a screen reader, held back while a drag is changing it. */
function Announcement(): JSX.Element {
  const { result, history } = useStore();
  const text = useRef('');
  if (history.value.gesture === undefined) {
    text.current = result.value?.verdict.text ?? '';
  }
  return (
    <p class="visually-hidden" aria-live="polite">
      {text.current}
    </p>
  );
}

function ReplayCheck({ comparison }: { comparison: Comparison }): JSX.Element | null {
  const { authorHash, stale } = useStore();
  if (!authorHash.value || stale.value) {
    return null;
  }
  // A recording comes whole in the link, so its hash matches whether or not this build can reproduce it.
  const foreign = sidesOf(comparison).flatMap(([side, run]) => (run.reproduced ? [] : [letter(side)]));
  return (
    <p class="replay-check caption" role="status">
      {authorHash.value === comparison.hash ? (
        <>
          <Icon name="check" />{' '}
          {foreign.length === 0
            ? 'Reproduced exactly'
            : `As its author saw it. Recorded, not reproduced: ${foreign.join(' and ')}`}
        </>
      ) : (
        <Alert>This build gives a different result from the author’s</Alert>
      )}
    </p>
  );
}

function WhichSwitch({ comparison }: { comparison: Comparison }): JSX.Element {
  return (
    <Popover
      face={<span class="link">Which switch?</span>}
      label="Which switch?"
      buttonClass="button which-switch-button"
      width={440}
    >
      {(close) => <Effects comparison={comparison} close={close} />}
    </Popover>
  );
}

function JumpQuestion({ comparison }: { comparison: Comparison }): JSX.Element | null {
  const question = 'What does this jump need?';
  return comparison.jumpPresses.length > 0 && placedSides(comparison).some(([, run]) => run.reproduced) ? (
    <Popover
      face={<span class="link">{question}</span>}
      label={question}
      buttonClass="button jump-question"
      width={440}
    >
      {(close) => <JumpNeeds comparison={comparison} close={close} />}
    </Popover>
  ) : null;
}

/** Says that the page is about one body, and leads back to the whole scene. */
function SubjectChip({ comparison }: { comparison: Comparison }): JSX.Element | null {
  const store = useStore();
  return comparison.doc.subject === undefined ? null : (
    <button
      type="button"
      class="button subject-chip"
      title="Speak of the whole scene again"
      onClick={() => store.setSubject(undefined)}
    >
      About {comparison.subjectText} <Icon name="close" />
    </button>
  );
}

function Sides({ comparison }: { comparison?: Comparison }): JSX.Element {
  const store = useStore();
  const { a, b } = store.doc.value;
  const swap = (): void => b && store.edit({ ...store.doc.peek(), a: b, b: a });
  return (
    <div class="sides">
      <SideChip name="a" />
      <SideChip name="b" />
      {b && (
        <button type="button" class="button tone-muted" aria-label="Swap A and B" title="Swap A and B" onClick={swap}>
          <Icon name="swap" />
        </button>
      )}
      {comparison && sidesOf(comparison).length > 1 && <WhichSwitch comparison={comparison} />}
      {comparison && store.mode.value !== 'drive' && <JumpQuestion comparison={comparison} />}
      {comparison && <SubjectChip comparison={comparison} />}
      <EngineButton />
      {comparison && <ReplayCheck comparison={comparison} />}
    </div>
  );
}

export function Verdict(): JSX.Element {
  const store = useStore();
  const comparison = store.result.value;
  return (
    <div class="verdict">
      <div class="verdict-line">
        {comparison ? <Sentence comparison={comparison} /> : <p class="verdict-text tone-muted">No result yet.</p>}
        {comparison && placeOfVerdict(comparison) && (
          <OutlinedButton class="show-why" onClick={() => showWhy(store)}>
            Show why <Icon name="right" />
          </OutlinedButton>
        )}
      </div>
      {comparison?.reason && store.mode.value === 'compare' && <ReasonNote reason={comparison.reason} />}
      {comparison && store.mode.value === 'compare' && <DiagnosisNote comparison={comparison} />}
      <Sides comparison={comparison} />
      <Announcement />
    </div>
  );
}
