import type { JSX } from 'preact';
import { rowsToSend } from '../files/parts.ts';
import { OpenLink } from '../share/open_link.tsx';
import { Share } from '../share/share.tsx';
import { MODES } from '../state/moment.ts';
import { Choices, IconButton } from '../ui/controls.tsx';
import { docsUrl } from '../ui/docs.ts';
import { useStore } from '../ui/hooks.ts';
import { OpenButton } from './drop.tsx';
import { KeyList } from './keys.tsx';
import { Title } from './title.tsx';
import './header.css';

/** Tells a reader who came by a link what this page is. */
function Masthead(): JSX.Element {
  return (
    <p class="masthead">
      <span class="masthead-name">Footfall</span>{' '}
      <span class="caption">
        Asheron’s Call physics ·{' '}
        <a class="link" href={docsUrl('playground')} target="_blank" rel="noopener">
          Docs
        </a>
      </span>
    </p>
  );
}

function UndoButtons(): JSX.Element | null {
  const store = useStore();
  const { past, future } = store.history.value;
  return past.length + future.length === 0 && !store.canUndo.value ? null : (
    <div class="undo-buttons">
      <IconButton icon="undo" label="Undo" disabled={!store.canUndo.value} onClick={() => store.undo()} />
      <IconButton icon="redo" label="Redo" disabled={!store.canRedo.value} onClick={() => store.redo()} />
    </div>
  );
}

export function Header(): JSX.Element {
  const store = useStore();
  const { mode, result } = store;
  return (
    <header class="header">
      <Masthead />
      <Title />
      <UndoButtons />
      {result.value && (
        <Choices label="Mode" options={MODES} value={mode.value} onChoose={(chosen) => store.setMode(chosen)} />
      )}
      <div class="header-tools">
        <KeyList />
        <OpenButton />
        <OpenLink />
      </div>
      <Share rows={rowsToSend} />
    </header>
  );
}
