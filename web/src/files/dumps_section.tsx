import type { JSX } from 'preact';
import type { DeadEnd } from '../engine/imports.ts';
import { toScene } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { LinkButton } from '../ui/controls.tsx';
import { cellText, idText, plural } from '../ui/format.ts';
import { useMarks, useStore } from '../ui/hooks.ts';
import { LocationForm } from '../ui/location_form.tsx';
import { centroid } from '../ui/vectors.ts';
import { deskOf } from './desk.ts';
import type { DumpWorld } from './dump_set.ts';
import { GoToLocation } from './place_section.tsx';
import { Notes, Section } from './section.tsx';

const MOST_DEAD_ENDS_DRAWN = 50;

function deadEndMarks({ missing, outline }: DeadEnd, frame: number): Mark[] {
  const points = outline.map((origin) => toScene({ cell: missing, origin }, frame));
  return [
    { kind: 'line', points, closed: true, dashed: true, thin: true, tone: 'muted' },
    { kind: 'id', at: centroid(points), text: `${cellText(missing)} missing`, tone: 'muted' },
  ];
}

/** The openings to cells that were not dumped. They have no wall, but the mover stops at them. */
export function DeadEnds(): null {
  const store = useStore();
  const frame = store.result.value?.frame ?? 0;
  const deadEnds = deskOf(store).dumps.shown.value?.deadEnds.slice(0, MOST_DEAD_ENDS_DRAWN) ?? [];
  useMarks(
    'dead ends',
    deadEnds.flatMap((deadEnd) => deadEndMarks(deadEnd, frame)),
  );
  return null;
}

function Model({ model, world }: { model: number; world: DumpWorld }): JSX.Element {
  const store = useStore();
  const { dumps } = deskOf(store);
  const name = idText(model);
  const uses = world.uses.filter((use) => use.model === model);
  const copies = uses.filter((use) => 'location' in use).length;
  const isShell = uses.length > copies;
  const hasCells = world.files.length > world.models.length;
  return (
    <details>
      <summary>
        GfxObj <code>{name}</code>{' '}
        <span class="caption">
          {[isShell && 'the shell', copies > 0 && `${copies} placed`].filter(Boolean).join(', ')}
        </span>
      </summary>
      <LocationForm
        label={`Where to place ${name}`}
        action="Place"
        onSubmit={(location) => dumps.setUse(model, { model, location }).then(() => undefined)}
      />
      <div class="files-actions">
        {hasCells && !isShell && (
          <LinkButton onClick={() => store.attempt(() => dumps.setUse(model, { model }))}>
            Use as the building’s shell
          </LinkButton>
        )}
        {uses.length > 0 && <LinkButton onClick={() => store.attempt(() => dumps.setUse(model))}>Take away</LinkButton>}
      </div>
    </details>
  );
}

export function DumpsSection(): JSX.Element | null {
  const { dumps, game } = deskOf(useStore());
  const world = dumps.shown.value;
  return !world ? null : (
    <Section title="Dumps" source={plural(world.files.length, 'file')}>
      {[...new Set(world.models)].map((model) => (
        <Model key={model} model={model} world={world} />
      ))}
      <Notes notes={world.notes} />
      {!game.files.value && <GoToLocation />}
    </Section>
  );
}
