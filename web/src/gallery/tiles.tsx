import type { ComponentChildren, JSX } from 'preact';
import type { GalleryTile, Sketch } from '../engine/gallery.ts';
import { useStore } from '../ui/hooks.ts';
import { VerdictWords } from '../ui/verdict_words.tsx';
import { Drawing } from './drawing.tsx';
import type { RecentScenario } from './recent.ts';

interface TileProps {
  title: string;
  sketch: Sketch;
  current?: boolean;
  onOpen: () => void;
  children: ComponentChildren;
}

function Tile({ title, sketch, current, onOpen, children }: TileProps): JSX.Element {
  return (
    <li>
      <button type="button" class="tile" aria-current={current || undefined} onClick={onOpen}>
        <Drawing sketch={sketch} />
        <span class="tile-title">{title}</span>
        {children}
      </button>
    </li>
  );
}

/** Side B by what it changes, if it is side A with changes. */
function shortRules({ rulesA, rulesB }: GalleryTile): string {
  const [a, b] = [rulesA.split(','), rulesB.split(',')];
  return a[0] === b[0] ? b.filter((part) => !a.includes(part)).join(',') : rulesB;
}

export function EntryTile({ tile }: { tile: GalleryTile }): JSX.Element {
  const store = useStore();
  const current = store.result.value?.reason?.id === tile.id;
  return (
    <Tile title={tile.question} sketch={tile.sketch} current={current} onOpen={() => store.openGalleryEntry(tile.id)}>
      <span class="tile-answer">
        <VerdictWords verdict={tile.verdict} />
      </span>
      <span class="caption">{`A: ${tile.rulesA} · B:\u00a0${shortRules(tile)}`}</span>
    </Tile>
  );
}

export function RecentTile({ recent }: { recent: RecentScenario }): JSX.Element {
  const store = useStore();
  return (
    <Tile title={recent.name || 'Untitled'} sketch={recent.sketch} onOpen={() => store.openLink(`#${recent.fragment}`)}>
      <span class="tile-answer">{recent.verdict}</span>
    </Tile>
  );
}
