// For a link or a scenario that names landblocks and carries none of their geometry.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { OutlinedButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { accountOf } from './account.ts';
import { deskOf } from './desk.ts';
import { GAME_FILE_NAMES, placeText } from './game_files.ts';
import { listChosen } from './listing.ts';
import { openOtherFiles } from './open_others.ts';

const MOST_NAMED = 4;

function Chooser({ label, folder }: { label: string; folder?: boolean }): JSX.Element {
  const store = useStore();
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    accountOf(store).open(listChosen(currentTarget), openOtherFiles);
  };
  return (
    <>
      <OutlinedButton onClick={() => input.current?.click()}>{label}</OutlinedButton>
      <input ref={input} type="file" multiple hidden onChange={onChange} {...(folder && { webkitdirectory: true })} />
    </>
  );
}

export function ChooseGameFiles(): JSX.Element {
  return (
    <div class="files-actions">
      <Chooser label="Choose the files" />
      <Chooser label="Choose their folder" folder />
    </div>
  );
}

export function NeedsFiles(): JSX.Element | null {
  const blocker = useStore().blocker.value;
  if (blocker?.kind !== 'needs files') {
    return null;
  }
  const { place = [], scenario } = blocker.document;
  const more = place.length > MOST_NAMED ? ` and ${place.length - MOST_NAMED} more` : '';
  return (
    <>
      <p class="verdict-text" role="status">
        This scenario needs your own copy of the game’s data files.
      </p>
      <p class="needs-place tone-muted">
        It starts in cell <code>{scenario.start.cell}</code>, and uses {place.length > 1 ? 'landblocks' : 'landblock'}{' '}
        <code>{placeText(place.slice(0, MOST_NAMED))}</code>
        {more}.
      </p>
    </>
  );
}

export function GameFilesTarget(): JSX.Element {
  const [cell, portal] = GAME_FILE_NAMES;
  const isOpen = deskOf(useStore()).game.files.value !== undefined;
  return (
    <div class="game-files-target">
      <h2>
        Drop <code>{cell}</code> and <code>{portal}</code> here
      </h2>
      <p class="tone-muted">
        {isOpen ? 'The files that are open have not given this place.' : 'They are in the game’s folder.'} Only the
        blocks that are needed are read, and nothing is uploaded.
      </p>
      <ChooseGameFiles />
    </div>
  );
}
