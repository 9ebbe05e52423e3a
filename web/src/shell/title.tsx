// The scenario's title. It opens the gallery, and in Edit it can be typed over.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { unwrap } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';

const UNTITLED = 'Untitled scenario';

/** The result's title, unless the result is still that of a scenario with another name. */
function titleOf({ doc, blocker, result }: Store): string {
  const { name } = (blocker.value?.kind === 'needs files' ? blocker.value.document : doc.value).scenario;
  return result.value?.doc.scenario.name === name ? result.value.title : name;
}

function rename(store: Store, name: string): void {
  const doc = store.doc.peek();
  const named = (text: string): typeof doc => ({ ...doc, scenario: { ...doc.scenario, name: text } });
  // The core gives a gallery question up when its scenario changes. With a space after it, it is the user's, and stays.
  store.edit(named(unwrap(store.engine.core.isGalleryQuestion(name)) ? `${name} ` : name));
}

/** Takes effect on Enter or on leaving. Escape takes back what was typed. */
function TitleField({ title }: { title: string }): JSX.Element {
  const store = useStore();
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    setDraft(undefined);
    if (draft !== undefined && draft.trim() !== title.trim()) {
      store.attempt(() => rename(store, draft.trim()));
    }
  };
  const onKeyDown = ({ key, isComposing }: KeyboardEvent): void => {
    if (key === 'Enter' && !isComposing) {
      commit();
    } else if (key === 'Escape') {
      setDraft(undefined);
    }
  };
  return (
    <input
      id="title-field"
      class="field"
      aria-label="Title"
      autocomplete="off"
      enterkeyhint="done"
      placeholder={UNTITLED}
      value={draft ?? title}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}

/** Wherever the focus is. A menu that is open over the gallery closes first. */
function useEscapeFromGallery(store: Store): void {
  useLayoutEffect(() => {
    const close = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && store.galleryOpen.peek() && !document.querySelector(':popover-open')) {
        event.stopImmediatePropagation();
        store.showGallery(false);
      }
    };
    addEventListener('keydown', close, { capture: true });
    return () => removeEventListener('keydown', close, { capture: true });
  }, [store]);
}

export function Title(): JSX.Element {
  const store = useStore();
  const { blocker, galleryOpen, mode } = store;
  const title = blocker.value?.kind === 'bad link' ? 'Gallery' : titleOf(store);
  const editable = mode.value === 'edit';
  useEscapeFromGallery(store);
  useEffect(() => {
    document.title = `${title || UNTITLED} · Footfall`;
  }, [title]);
  return (
    <h1 class="title">
      {editable && <TitleField title={title} />}
      <button
        type="button"
        id="gallery-button"
        class="button"
        title="Gallery"
        aria-expanded={galleryOpen.value}
        onClick={() => store.showGallery(!galleryOpen.value)}
      >
        <span class={editable ? 'visually-hidden' : undefined}>{title || UNTITLED}</span>
        <Icon name="down" />
      </button>
    </h1>
  );
}
