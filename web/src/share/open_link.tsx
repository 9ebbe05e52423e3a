// A link holds all that it shows, so one that leads to any other copy of the page opens here, and nothing is fetched.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { findLink } from '../engine/links.ts';
import { Popover } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { LinkForm } from './link_form.tsx';

const FIELDS = 'input:not([type=range], [type=checkbox]), textarea, [contenteditable]';

export function OpenLink(): JSX.Element {
  const store = useStore();
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      const isTyping = target instanceof Element && target.closest(FIELDS);
      const link = isTyping ? '' : findLink(store.engine, clipboardData?.getData('text') ?? '');
      if (link) {
        store.openLink(link);
      }
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, [store]);
  const open = (text: string, close: () => void): void => {
    const link = findLink(store.engine, text);
    if (!link) {
      throw new Error('There is no Footfall link in this. A link has #v1. or #v2. in it.');
    }
    close();
    store.openLink(link);
  };
  return (
    <Popover face={<Icon name="down" />} label="Open a link" iconOnly buttonClass="button open-link" width={320}>
      {(close) => (
        <LinkForm label="Paste a link" action="Go" placeholder="https://…#v1.…" onSubmit={(text) => open(text, close)}>
          It may be from any address, and nothing is fetched. You can also paste one anywhere on the page.
        </LinkForm>
      )}
    </Popover>
  );
}
