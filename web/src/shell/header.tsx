import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Share } from '../share/share.tsx';
import { MODES, type Mode } from '../state/moment.ts';
import { Choices, IconButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { OpenButton } from './drop.tsx';
import { KeyList } from './keys.tsx';
import type { Parts } from './parts.ts';

function Title(): JSX.Element {
  const { doc, blocker, galleryOpen, opening } = useStore();
  const shown = blocker.value?.kind === 'needs files' ? blocker.value.document : doc.value;
  const title =
    opening.value || blocker.value?.kind === 'bad link' ? 'Gallery' : shown.scenario.name || 'Untitled scenario';
  const toggle = (): void => {
    galleryOpen.value = !galleryOpen.value;
  };
  useEffect(() => {
    document.title = `${title} · Footfall`;
  }, [title]);
  return (
    <h1 class="title">
      <button
        type="button"
        id="gallery-button"
        class="button"
        title="Gallery"
        aria-expanded={galleryOpen.value}
        onClick={toggle}
      >
        <span>{title}</span>
        <Icon name="down" />
      </button>
    </h1>
  );
}

function UndoButtons(): JSX.Element | null {
  const store = useStore();
  const { past, future } = store.history.value;
  const driving = store.mode.value === 'drive';
  return past.length + future.length === 0 ? null : (
    <div class="undo-buttons">
      <IconButton icon="undo" label="Undo" disabled={driving || past.length === 0} onClick={() => store.undo()} />
      <IconButton icon="redo" label="Redo" disabled={driving || future.length === 0} onClick={() => store.redo()} />
    </div>
  );
}

export function Header({ parts }: { parts: Parts }): JSX.Element {
  const { mode, cursor, galleryOpen, result } = useStore();
  const choose = (chosen: Mode): void => {
    cursor.pause();
    galleryOpen.value = false;
    mode.value = chosen;
  };
  return (
    <header class="header">
      <span class="wordmark">Footfall</span>
      <Title />
      <UndoButtons />
      {result.value && <Choices label="Mode" options={MODES} value={mode.value} onChoose={choose} />}
      <div class="header-tools">
        <KeyList />
        <OpenButton parts={parts} />
      </div>
      <Share />
    </header>
  );
}
