import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton, LinkButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { accountOf } from './account.ts';
import type { Line } from './drop.ts';
import './account.css';

function AccountLine({ line: { file, outcome, text, action } }: { line: Line }): JSX.Element {
  const store = useStore();
  return (
    <li data-outcome={outcome}>
      {outcome !== 'unused' && <Icon name={outcome === 'opened' ? 'check' : 'alert'} />}
      <p>
        <b>{file.name}</b>: {text.endsWith('.') || text.endsWith('?') ? text : `${text}.`}{' '}
        {action && <LinkButton onClick={() => store.attempt(action.run)}>{action.label}</LinkButton>}{' '}
        {outcome === 'waiting' && (
          <LinkButton onClick={() => accountOf(store).forget(file.name)}>Stop waiting</LinkButton>
        )}
      </p>
    </li>
  );
}

/** A line for each file of the last drop. It takes room of its own under the verdict, and so hides nothing. */
export function AccountBar(): JSX.Element | null {
  const account = accountOf(useStore());
  const lines = account.lines.value;
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => void bar.current?.scrollIntoView({ block: 'nearest' }), [lines]);
  const isAmiss = lines.some(({ outcome }) => outcome === 'refused' || outcome === 'waiting');
  return lines.length === 0 ? null : (
    <section ref={bar} class="notice account" aria-label="What became of the files">
      <div role={isAmiss ? 'alert' : 'status'} tabIndex={0}>
        <ul>
          {lines.map((line, index) => (
            <AccountLine key={index} line={line} />
          ))}
        </ul>
      </div>
      <IconButton icon="close" label="Dismiss" onClick={() => account.dismiss()} />
    </section>
  );
}
