import type { JSX } from 'preact';
import { showStall } from '../state/navigation.ts';
import { LinkButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { StallSentences } from '../ui/stall_sentences.tsx';

/** During playback, the sentence for a stall of fewer ticks would only flash. */
const READABLE_TICKS = 10;

/** "Why did it stop?", over the stage, whenever the cursor is on a stall. */
export function StallCaption(): JSX.Element | null {
  const store = useStore();
  const { cursor, inspection, mode, stale, tab } = store;
  const stalls = inspection.value?.stalls ?? {};
  const longest = Math.max(stalls.a?.ticks ?? 0, stalls.b?.ticks ?? 0);
  const previewsOther = (cursor.preview.value ?? cursor.tick.value) !== cursor.tick.value;
  const isToldBeside = mode.value === 'compare' && tab.value === 'steps' && store.stage.explaining.value !== undefined;
  const isReadable = longest >= (cursor.playing.value ? READABLE_TICKS : 1);
  if (!isReadable || previewsOther || isToldBeside || stale.value || mode.value === 'drive') {
    return null;
  }
  return (
    <section class="stall-caption" aria-label="Why it stopped">
      <StallSentences
        stalls={stalls}
        more={(reason, side) =>
          mode.value === 'compare' && (
            <LinkButton onClick={() => showStall(store, side, reason)}>See the steps</LinkButton>
          )
        }
      />
    </section>
  );
}
