import type { JSX } from 'preact';
import { pointAt, toScene } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { LinkButton } from '../ui/controls.tsx';
import { plural } from '../ui/format.ts';
import { useMarks, useStore } from '../ui/hooks.ts';
import { length, subtract } from '../ui/vectors.ts';
import { accountOf } from './account.ts';
import { deskOf } from './desk.ts';
import { Notes, Section } from './section.tsx';

const MOST_MARKERS = 30;
const MOST_NAMED = 4;
/** In metres from the start. */
const MARKED_REACH = 30;

/** The spawns near the start whose shapes are not known. */
export function SpawnMarkers(): null {
  const store = useStore();
  const comparison = store.result.value;
  const markers = deskOf(store).spawns.shown.value?.markers ?? [];
  const start = comparison?.a.track.rows ? pointAt(comparison.a.track.path, 0) : undefined;
  const near = markers
    .flatMap(({ name, position }) => {
      const at = toScene(position, comparison?.frame ?? 0);
      return start ? [{ name, at, distance: length(subtract(at, start)) }] : [];
    })
    .filter(({ distance }) => distance < MARKED_REACH)
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MOST_MARKERS);
  useMarks('spawns', [
    ...near.map(({ at }): Mark => ({ kind: 'diamond', at, tone: 'muted' })),
    ...near.slice(0, MOST_NAMED).map(({ at, name }): Mark => ({ kind: 'name', at, text: name, tone: 'muted' })),
  ]);
  return null;
}

export function SpawnsSection(): JSX.Element | null {
  const store = useStore();
  const { spawns, game, worldName } = deskOf(store);
  const [files, made] = [spawns.files.value?.content, spawns.shown.value];
  if (!files) {
    return null;
  }
  const close = (): void => {
    spawns.close();
    for (const { name } of files) {
      accountOf(store).forget(name);
    }
  };
  const names = new Set(store.doc.value.scenario.bodies?.map(({ name }) => name));
  const hasAll = made !== undefined && (made.scenario.bodies ?? []).every(({ name }) => names.has(name));
  return (
    <Section title="Spawns" source={files.length === 1 ? files[0].name : plural(files.length, 'file')} onClose={close}>
      <p role="status">
        {made?.summary ?? `The SQL has spawns in ${plural(spawns.landblocks.value.length, 'landblock')}.`}
      </p>
      {!game.files.value && <p class="caption">Their shapes are in the game’s files, so open those too.</p>}
      {game.files.value && worldName.value !== undefined && !hasAll && (
        <LinkButton onClick={() => store.attempt(() => spawns.addToScenario())}>Add them to this scenario</LinkButton>
      )}
      <Notes notes={made?.notes ?? []} />
    </Section>
  );
}
