import type { ComponentChildren, JSX } from 'preact';
import type { GalleryTile, Sketch } from '../engine/gallery.ts';
import { SideWord } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { answerOf } from './answer.ts';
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

function AnswerLine({ tile }: { tile: GalleryTile }): JSX.Element {
  const { lead, a, b } = answerOf(tile);
  if (b === undefined) {
    return <span>{`${lead} ${a}${tile.measure === 'widest_gap' ? '' : ' either way'}`}</span>;
  }
  return (
    <span>
      {lead} <SideWord side="a">{a}</SideWord> or <SideWord side="b">{b}</SideWord>
    </span>
  );
}

/** Side B by what it changes, if it is side A with changes. */
function shortRules({ rulesA, rulesB }: GalleryTile): string {
  return rulesB.startsWith(`${rulesA},`) ? rulesB.slice(rulesA.length + 1) : rulesB;
}

export function EntryTile({ tile }: { tile: GalleryTile }): JSX.Element {
  const store = useStore();
  const current = store.result.value?.doc.origin?.id === tile.id;
  return (
    <Tile title={tile.question} sketch={tile.sketch} current={current} onOpen={() => store.openGalleryEntry(tile.id)}>
      <AnswerLine tile={tile} />
      <span class="caption">{`${tile.rulesA} or ${shortRules(tile)}`}</span>
    </Tile>
  );
}

export function RecentTile({ recent }: { recent: RecentScenario }): JSX.Element {
  const store = useStore();
  return (
    <Tile title={recent.name || 'Untitled'} sketch={recent.sketch} onOpen={() => store.openLink(`#${recent.fragment}`)}>
      <span class="caption">{recent.verdict}</span>
    </Tile>
  );
}
