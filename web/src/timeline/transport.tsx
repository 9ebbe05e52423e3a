import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Comparison } from '../engine/comparison.ts';
import { EVENT_NAMES, type EventName, eventTicks, goToDifference, goToNext } from '../state/navigation.ts';
import { IconButton, Popover } from '../ui/controls.tsx';
import { countText, fixed } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { onDemand } from '../ui/on_demand.tsx';

const TickTable = onDemand(async () => (await import('./tick_table.tsx')).TickTable);

const RATES = [1, 0.5, 0.25, 0.1];

function Clock({ comparison }: { comparison: Comparison }): JSX.Element {
  const tick = Math.floor(useStore().cursor.shown.value);
  return (
    <p class="clock">
      Tick <b>{countText(tick)}</b> <span class="tone-muted">/ {countText(comparison.lastTick)}</span>
      <span class="seconds tone-muted">{fixed(tick * comparison.doc.scenario.dt, 2)} s</span>
    </p>
  );
}

function Jumps({ comparison }: { comparison: Comparison }): JSX.Element {
  const store = useStore();
  const events = useMemo(() => eventTicks(comparison), [comparison]);
  return (
    <fieldset class="jumps" aria-label="Go to">
      <button type="button" class="button" disabled={!comparison.divergence} onClick={() => goToDifference(store)}>
        <Icon name="diamond" />
        First difference
      </button>
      <span class="tone-muted">Next</span>
      {(Object.keys(EVENT_NAMES) as EventName[]).map((name) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-label={`Next ${EVENT_NAMES[name]}`}
          disabled={events[name].length === 0}
          onClick={() => goToNext(store, events[name])}
        >
          {EVENT_NAMES[name]}
        </button>
      ))}
    </fieldset>
  );
}

export function Transport({ comparison }: { comparison: Comparison }): JSX.Element {
  const { cursor } = useStore();
  const playing = cursor.playing.value;
  const loop = cursor.loop.value;
  return (
    <div class="transport">
      <fieldset class="playback" aria-label="Playback">
        <IconButton icon="first" label="First tick" onClick={() => cursor.seek(0)} />
        <IconButton icon="left" label="Previous tick" onClick={() => cursor.seek(cursor.tick.peek() - 1)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={() => cursor.togglePlay()}
        />
        <IconButton icon="right" label="Next tick" onClick={() => cursor.seek(cursor.tick.peek() + 1)} />
        <IconButton icon="last" label="Last tick" onClick={() => cursor.seek(comparison.lastTick)} />
      </fieldset>
      <select
        class="quiet-select"
        aria-label="Playback speed"
        value={cursor.rate.value}
        onChange={(event) => cursor.setRate(Number(event.currentTarget.value))}
      >
        {RATES.map((rate) => (
          <option key={rate} value={rate}>
            {rate}×
          </option>
        ))}
      </select>
      <Clock comparison={comparison} />
      {loop && (
        <button type="button" class="button" title="Stop looping" onClick={() => cursor.setLoop(undefined)}>
          Loop {loop[0]} to {loop[1]} <Icon name="close" />
        </button>
      )}
      {cursor.zoom.value && <IconButton icon="fit" label="Show all ticks" onClick={() => cursor.setZoom(undefined)} />}
      <Jumps comparison={comparison} />
      <Popover face={<Icon name="table" />} label="Ticks as a table" iconOnly width={880}>
        {() => <TickTable comparison={comparison} />}
      </Popover>
    </div>
  );
}
