import type { JSX } from 'preact';
import { telelocText } from '../engine/places.ts';
import { rowAt } from '../engine/track.ts';
import { pointAt } from '../engine/values.ts';
import { LinkButton, Toggle } from '../ui/controls.tsx';
import { countText, fixed, plural } from '../ui/format.ts';
import { useFlash, useStore } from '../ui/hooks.ts';
import { LocationForm } from '../ui/location_form.tsx';
import { deskOf } from './desk.ts';
import { MOST_LANDBLOCKS, placeText } from './game_files.ts';
import { ChooseGameFiles } from './needs_files.tsx';
import { PlacePicker } from './place_picker.tsx';
import { Notes, Section } from './section.tsx';

const sizeText = (bytes: number): string =>
  bytes < 1e6 ? `${countText(Math.round(bytes / 1e3))} kB` : `${fixed(bytes / 1e6, bytes < 1e7 ? 1 : 0)} MB`;

function CopyTeleloc(): JSX.Element {
  const store = useStore();
  const [flash, setFlash] = useFlash();
  const copy = async (): Promise<void> => {
    const track = store.result.peek()?.a.track;
    if (track?.rows) {
      const row = rowAt(track, store.cursor.tick.peek());
      const position = { cell: track.cells[row], origin: pointAt(track.origins, row) };
      await navigator.clipboard.writeText(telelocText(store.engine, position));
      setFlash('Copied');
    }
  };
  return <LinkButton onClick={() => store.attempt(copy)}>{flash ?? 'Copy A’s position as @teleloc'}</LinkButton>;
}

export function GoToLocation(): JSX.Element {
  const { game } = deskOf(useStore());
  return <LocationForm label="Location" action="Go" onSubmit={(location) => game.goTo(location)} />;
}

function Loaded({ place }: { place: number[] }): JSX.Element {
  const store = useStore();
  const { game } = deskOf(store);
  const imported = game.shown.value;
  const mapped = game.map.value?.relief.value?.bytesRead;
  const size = game.files.value?.content.reduce((sum, file) => sum + file.size, 0);
  return (
    <>
      <dl class="facts">
        <dt>{plural(place.length, 'landblock')}</dt>
        <dd>
          <code data-place>{placeText(place)}</code>
        </dd>
        {imported && size && (
          <>
            <dt>Read so far</dt>
            <dd>
              {sizeText(imported.bytesRead)} of {sizeText(size)}
            </dd>
          </>
        )}
        {mapped && (
          <>
            <dt>Read for the map</dt>
            <dd>{sizeText(mapped)}</dd>
          </>
        )}
      </dl>
      {place.length >= MOST_LANDBLOCKS && <p class="caption">No more neighbours will load. Go to a new location.</p>}
      <p>
        <CopyTeleloc />
      </p>
      <div>
        <Toggle checked={store.embedsGeometry.value} onChange={(embeds) => store.setEmbedsGeometry(embeds)}>
          Embed nearby geometry in links
        </Toggle>
        <p class="caption">
          {store.embedsGeometry.value
            ? 'A link carries the game’s geometry near the path, and opens for anyone.'
            : 'A link holds the place and the inputs, and asks its reader for their own files.'}
        </p>
      </div>
      <Notes notes={imported?.notes ?? []} />
    </>
  );
}

export function PlaceSection(): JSX.Element | null {
  const store = useStore();
  const { game } = deskOf(store);
  const { place } = store.doc.value;
  const map = game.map.value;
  const isOpen = map !== undefined;
  return !isOpen && !place ? null : (
    <Section title="Game files" onClose={isOpen ? () => game.close() : undefined}>
      {isOpen ? <PlacePicker key={map} work={map} /> : <p>They are not open, so no other landblock can load.</p>}
      {!isOpen && <ChooseGameFiles />}
      {place ? (
        <Loaded place={place} />
      ) : (
        <p class="caption">Pick a place, or paste a location from the game, to stand there.</p>
      )}
    </Section>
  );
}
