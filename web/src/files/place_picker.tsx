// The ways to choose a place in the game's files: a pasted location, the map, and the list of dungeons.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Relief } from '../engine/imports.ts';
import { LinkButton, OutlinedButton, Warning } from '../ui/controls.tsx';
import { countText, landblockText, plural } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { LocationForm } from '../ui/location_form.tsx';
import { deskOf } from './desk.ts';
import type { ReliefWork } from './relief.ts';
import { ReliefMap } from './relief_map.tsx';
import './relief.css';

const MOST_DUNGEONS_SHOWN = 6;

function Unmade({ work }: { work: ReliefWork }): JSX.Element {
  const job = work.reader.jobs.value.at(0);
  const { done, total } = job?.progress ?? {};
  return job ? (
    <div class="relief-unmade working">
      <progress aria-label={job.label} value={done ?? 0} max={total ?? 1} />
      <p class="caption">
        {job.label}:{' '}
        {done && total ? `${countText(done)} of ${plural(total, 'landblock')}.` : 'finding the landblocks.'}
      </p>
      <LinkButton onClick={() => work.reader.cancel()}>Cancel the map</LinkButton>
    </div>
  ) : (
    <div class="relief-unmade">
      {work.fault.value && (
        <Warning class="caption" role="alert">
          {work.fault.value}
        </Warning>
      )}
      <LinkButton onClick={() => work.start()}>Make the map</LinkButton>
    </div>
  );
}

function Dungeons({ relief, onChoose }: { relief: Relief; onChoose: (landblock: number) => void }): JSX.Element {
  const { place } = useStore().doc.value;
  const [sought, setSought] = useState('');
  const [limit, setLimit] = useState(MOST_DUNGEONS_SHOWN);
  const digits = sought.trim().toUpperCase().replace(/^0X/, '').slice(0, 4);
  const found = relief.dungeons.filter(({ id }) => landblockText(id << 16).includes(digits));
  return (
    <section class="dungeons" aria-label="Dungeons">
      <header>
        <h4 class="caption">{plural(relief.dungeons.length, 'dungeon')}</h4>
        {relief.dungeons.length > MOST_DUNGEONS_SHOWN && (
          <input
            class="field"
            aria-label="Find a dungeon by its id"
            placeholder="Find an id"
            spellcheck={false}
            autocomplete="off"
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        )}
      </header>
      <ul>
        {found.slice(0, limit).map(({ id, cells }) => (
          <li key={id}>
            <OutlinedButton aria-current={place?.includes(id)} onClick={() => onChoose(id)}>
              <code>{landblockText(id << 16)}</code> <span class="caption">{plural(cells, 'cell')}</span>
            </OutlinedButton>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p class="caption">No dungeon has such an id.</p>}
      {found.length > limit && <LinkButton onClick={() => setLimit(4 * limit)}>Show more</LinkButton>}
    </section>
  );
}

export function PlacePicker({ work }: { work: ReliefWork }): JSX.Element {
  const store = useStore();
  const { game } = deskOf(store);
  const relief = work.relief.value;
  const [picked, setPicked] = useState<{ text: string }>();
  const enter = (landblock: number): void => {
    setPicked({ text: '' });
    store.attempt(() => game.goToAny([landblock * 0x10000]));
  };
  return (
    <>
      {!relief && <Unmade work={work} />}
      {relief && relief.columns > 0 && (
        <ReliefMap relief={relief} onPick={(text) => setPicked({ text })} onDungeon={enter} />
      )}
      <LocationForm label="Location" action="Go" given={picked} onSubmit={(location) => game.goTo(location)} />
      {relief && relief.unreadable > 0 && (
        <Warning class="caption">
          The map leaves out {plural(relief.unreadable, 'landblock')} whose records cannot be read.
        </Warning>
      )}
      {relief && relief.dungeons.length > 0 && <Dungeons relief={relief} onChoose={enter} />}
    </>
  );
}
