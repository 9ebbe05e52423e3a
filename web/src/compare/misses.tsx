import type { JSX } from 'preact';
import type { Diagnosis, MissList } from '../engine/comparison.ts';
import { LinkButton } from '../ui/controls.tsx';
import { docsUrl } from '../ui/docs.ts';
import { countText, unbroken } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';

function List({ lead, list: { shown, more } }: { lead: string; list: MissList }): JSX.Element | null {
  const { cursor } = useStore();
  return shown.length === 0 ? null : (
    <div class="misses">
      <p class="caption">{lead}</p>
      <ul>
        {shown.map(({ tick, when, what }) => (
          <li key={tick}>
            <LinkButton onClick={() => cursor.seek(tick)}>{when}</LinkButton>: {unbroken(what)}
          </li>
        ))}
        {more > 0 && <li class="tone-muted">and {countText(more)} more</li>}
      </ul>
    </div>
  );
}

/** Where a recording leaves the other side's rules, and where it still leaves the fitted ones. */
export function Misses({ diagnosis, close }: { diagnosis: Diagnosis; close: () => void }): JSX.Element {
  const store = useStore();
  const { side, rules, changesRules, restartText, misses, leftOver } = diagnosis;
  const compareWithFit = (): void => {
    close();
    store.setSide(side === 'a' ? 'b' : 'a', { rules });
  };
  return (
    <>
      <List lead={restartText} list={misses} />
      {changesRules && <List lead="Left over under the fitted rules:" list={leftOver} />}
      <p class="diagnosis-links">
        {changesRules && <LinkButton onClick={compareWithFit}>Compare the recording with these rules</LinkButton>}
        <a class="link" href={docsUrl('diagnose')} target="_blank" rel="noopener">
          How rules are fitted
        </a>
      </p>
    </>
  );
}
