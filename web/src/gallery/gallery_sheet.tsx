import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { blankDocument, type GalleryTile, galleryTiles } from '../engine/gallery.ts';
import { IconButton, LinkButton, OutlinedButton } from '../ui/controls.tsx';
import { plural } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { forgetRecent, recentScenarios } from './recent.ts';
import { EntryTile, RecentTile } from './tiles.tsx';
import './gallery.css';

/** Whether each word of the query is somewhere in the texts. */
function matches(query: string, ...texts: string[]): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'");
  const all = plain(texts.join(' '));
  return plain(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

function tileMatches(query: string, { id, question, row, rulesA, rulesB, witnessOf }: GalleryTile): boolean {
  return matches(query, id, question, row, rulesA, rulesB, witnessOf);
}

function Row({
  title,
  action,
  children,
}: {
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="gallery-row" aria-label={title}>
      <div class="gallery-row-head">
        <h3>{title}</h3>
        {action}
      </div>
      <ul>{children}</ul>
    </section>
  );
}

/** The tile that an arrow key leads to: the next in order, or the nearest on the line above or below. */
function tileToward(tiles: HTMLElement[], from: HTMLElement, key: string): HTMLElement | undefined {
  const index = tiles.indexOf(from);
  if (key === 'ArrowLeft' || key === 'ArrowRight') {
    return index < 0 ? undefined : tiles[index + (key === 'ArrowLeft' ? -1 : 1)];
  }
  const here = from.getBoundingClientRect();
  const inLine = (tile: HTMLElement): boolean => {
    const { top, left } = tile.getBoundingClientRect();
    return top !== here.top && left <= here.left;
  };
  if (key === 'ArrowUp') {
    return tiles.slice(0, Math.max(index, 0)).findLast(inLine);
  }
  const below = tiles.filter((tile) => tile.getBoundingClientRect().top > here.top);
  const nextLine = below.filter((tile) => tile.offsetTop === below[0].offsetTop);
  return key === 'ArrowDown' ? (index < 0 ? tiles[0] : nextLine.findLast(inLine)) : undefined;
}

/** Focus goes to the filter while the sheet is open, and afterwards back to the title: into its field, if that is empty. */
function useFocusWhileOpen(filter: { current: HTMLElement | null }, sheet: { current: HTMLElement | null }): void {
  useLayoutEffect(() => {
    // On a touch screen, focusing the filter would cover the tiles with a keyboard.
    (matchMedia('(pointer: coarse)').matches ? sheet : filter).current?.focus({ preventScroll: true });
    return () => {
      const emptyTitle = document.querySelector<HTMLElement>('#title-field:placeholder-shown');
      (emptyTitle ?? document.getElementById('gallery-button'))?.focus({ preventScroll: true });
    };
  }, [filter, sheet]);
}

export function GallerySheet(): JSX.Element {
  const store = useStore();
  const sheet = useRef<HTMLElement>(null);
  const filter = useRef<HTMLInputElement>(null);
  const allTiles = useMemo(() => galleryTiles(store.engine), [store]);
  const [allRecent, setRecent] = useState(recentScenarios);
  const [query, setQuery] = useState('');
  useFocusWhileOpen(filter, sheet);

  const tiles = allTiles.filter((tile) => tileMatches(query, tile));
  const recent = allRecent.filter(({ name, key }) => matches(query, 'recent', name, key));
  const rows = [...new Set(tiles.map((tile) => tile.row))];
  const startBlank = (): void => store.open({ document: blankDocument(store.engine), view: 'edit/steps' });
  const forget = (): void => {
    forgetRecent();
    setRecent([]);
    filter.current?.focus();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const buttons = [...(sheet.current?.querySelectorAll<HTMLElement>('.tile') ?? [])];
    const next = event.key.startsWith('Arrow') && tileToward(buttons, event.target as HTMLElement, event.key);
    event.stopPropagation();
    if (event.key === 'Enter' && event.target === filter.current) {
      event.preventDefault();
      buttons[0]?.click();
    } else if (next) {
      event.preventDefault();
      next.focus();
    } else if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
      filter.current?.focus();
    }
  };

  return (
    <section ref={sheet} class="gallery" role="dialog" aria-label="Gallery" tabIndex={-1} onKeyDown={onKeyDown}>
      <div class="gallery-head">
        <h2>Gallery</h2>
        <input
          ref={filter}
          class="field"
          type="search"
          aria-label="Filter the gallery"
          placeholder="Type to filter: ledge, ace, cell_pick…"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <span class="caption" role="status">
          {plural(tiles.length + recent.length, 'scenario')}
        </span>
        <OutlinedButton class="gallery-blank" onClick={startBlank}>
          Blank scenario
        </OutlinedButton>
        <IconButton icon="close" label="Close the gallery" onClick={() => store.showGallery(false)} />
      </div>
      <div class="gallery-rows">
        {rows.map((row) => (
          <Row key={row} title={row}>
            {tiles.map((tile) => tile.row === row && <EntryTile key={tile.id} tile={tile} />)}
          </Row>
        ))}
        {recent.length > 0 && (
          <Row title="Recent" action={<LinkButton onClick={forget}>Forget these</LinkButton>}>
            {recent.map((one) => (
              <RecentTile key={one.key} recent={one} />
            ))}
          </Row>
        )}
        {tiles.length + recent.length === 0 && <p class="gallery-empty">No scenario matches “{query}”.</p>}
      </div>
      <p class="gallery-foot caption">
        Or drop files anywhere: a scenario, a world or a trace, a packet capture or a position log, OpenAC’s cell dumps
        and captures, a debugger’s cell log, or the game’s portal and cell data files. Files stay on this computer.
      </p>
    </section>
  );
}
