// In the timeline's place, while a recording is shown as it was recorded: all of it above, and what is staged below.
import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Fix, Leg, TrackOverview } from '../engine/recordings.ts';
import { IconButton, OutlinedButton } from '../ui/controls.tsx';
import { Hatch, Text } from '../ui/figure.tsx';
import { fixed, roundStep } from '../ui/format.ts';
import { useStore, useWidth } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { clamp } from '../ui/vectors.ts';
import { deskOf } from './desk.ts';
import type { RecordingFile, Shown } from './recording_file.ts';
import './recording.css';

const BAND_HEIGHT = 10;
const LEAST_LABEL_PITCH = 56;
const FILLS: Record<Leg, string> = {
  ground: 'currentcolor',
  air: 'var(--paper)',
  driven: 'url(#driven)',
  teleport: 'var(--line)',
  too_far: 'var(--line)',
  correction: 'var(--alert)',
  blocked: 'var(--alert)',
};
const KEY: [Leg, string][] = [
  ['ground', 'ground'],
  ['air', 'air'],
  ['driven', 'server-driven'],
  ['teleport', 'teleport'],
  ['blocked', 'blocked or corrected'],
];

/** From seconds to pixels. */
type Scale = (time: number) => number;

function Band({ legs, x, y }: { legs: TrackOverview['legs']; x: Scale; y: number }): JSX.Element {
  // A leg that is not on the ground is drawn last, and at least 2 px wide, so that the briefest shows.
  const ordered = legs.toSorted((a, b) => Number(a.leg !== 'ground') - Number(b.leg !== 'ground'));
  const [left, right] = [x(legs.at(0)?.from ?? 0), x(legs.at(-1)?.to ?? 0)];
  return (
    <>
      {ordered.map(({ from, to, leg }, index) => (
        <rect
          key={index}
          data-leg={leg}
          x={x(from)}
          y={y}
          width={Math.max(x(to) - x(from), 2)}
          height={BAND_HEIGHT}
          fill={FILLS[leg]}
          shape-rendering="crispEdges"
        />
      ))}
      <rect class="stroke" x={left} y={y + 0.5} width={right - left} height={BAND_HEIGHT - 1} opacity="0.3" />
    </>
  );
}

/** Its legs, with a notch at each fix. */
function FixBand({ fixes, x, y }: { fixes: Fix[]; x: Scale; y: number }): JSX.Element {
  const legs = fixes.flatMap(({ time, leg }, index) => (leg ? [{ from: fixes[index - 1].time, to: time, leg }] : []));
  return (
    <>
      <Band legs={legs} x={x} y={y} />
      <path d={fixes.map(({ time }) => `M${x(time)} ${y}v${BAND_HEIGHT}`).join('')} stroke="var(--paper)" />
    </>
  );
}

interface RulerProps {
  label: string;
  from: number;
  to: number;
  time: number;
  /** Where its axis is. */
  bottom: number;
  /** While it is dragged, and when it is let go. */
  onDrag?: (time: number) => void;
  onChoose: (time: number) => void;
  children: (x: Scale) => ComponentChildren;
}

/** Lanes over an axis in seconds, with a cursor to drag. */
function Ruler({ label, from, to, time, bottom, onDrag, onChoose, children }: RulerProps): JSX.Element {
  const plot = useRef<HTMLDivElement>(null);
  const width = useWidth(plot);
  const [held, setHeld] = useState<number>();
  const span = Math.max(to - from, 0.1);
  const x: Scale = (seconds) => clamp(((seconds - from) / span) * width, 0, width);
  const under = (event: PointerEvent): number => from + clamp(event.offsetX / width, 0, 1) * span;
  const step = roundStep((2.5 * LEAST_LABEL_PITCH * span) / Math.max(width, 1));
  const first = Math.ceil(from / step);
  const marks = Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
  const drag = (event: PointerEvent): void => {
    setHeld(under(event));
    onDrag?.(under(event));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = { ArrowUp: 0.01, ArrowDown: -0.01, PageUp: 0.1, PageDown: -0.1 };
    if (event.key in steps) {
      event.preventDefault();
      onChoose(time + steps[event.key] * span);
    }
  };
  return (
    <div ref={plot} class="plot">
      <svg class="figure" aria-hidden="true">
        {children(x)}
        <g class="tone-muted">
          {marks.map((mark) => (
            <Text key={mark} at={[x(mark), bottom + 10]} anchor="middle">
              {`${fixed(mark, Math.max(0, -Math.floor(Math.log10(step))))} s`}
            </Text>
          ))}
        </g>
        <path class="stroke" stroke-width="1.5" d={`M${x(held ?? time)} 2V${bottom + 2}`} />
      </svg>
      <div
        class="scrubber"
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={from}
        aria-valuemax={to}
        aria-valuenow={Number(clamp(time, from, to).toFixed(2))}
        aria-valuetext={`${fixed(time, 2)} seconds`}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          drag(event);
        }}
        onPointerMove={(event) => held !== undefined && drag(event)}
        onPointerUp={(event) => {
          setHeld(undefined);
          onChoose(under(event));
        }}
        onPointerCancel={() => setHeld(undefined)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

function Transport({ recording, shown }: { recording: RecordingFile; shown: Shown }): JSX.Element {
  const store = useStore();
  const { track, document } = shown.scene;
  const { from, to } = recording.examined.tracks[track];
  const [time, playing] = [recording.time.value, store.cursor.playing.value];
  const go = (wanted: number): unknown => store.attempt(() => recording.showMoment(track, wanted));
  return (
    <div class="transport">
      <fieldset class="playback" aria-label="Playback">
        <IconButton icon="first" label="First fix" onClick={() => go(from)} />
        <IconButton icon="left" label="A moment back" onClick={() => go(time - document.scenario.dt)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={() => store.cursor.togglePlay()}
        />
        <IconButton icon="right" label="A moment on" onClick={() => go(time + document.scenario.dt)} />
        <IconButton icon="last" label="Last fix" onClick={() => go(to)} />
      </fieldset>
      <p class="clock">
        <b>{fixed(time, 2)} s</b> <span class="tone-muted">/ {fixed(to, 2)} s</span>
      </p>
      <ul class="leg-key caption">
        {KEY.map(([leg, words]) => (
          <li key={leg}>
            <svg class="figure" aria-hidden="true">
              <Band legs={[{ from: 0, to: 16, leg }]} x={(pixels) => pixels} y={0} />
            </svg>
            {words}
          </li>
        ))}
      </ul>
      <OutlinedButton class="play-on" onClick={() => store.attempt(() => recording.playOn(track, time))}>
        Play on from here <Icon name="right" />
      </OutlinedButton>
    </div>
  );
}

/** When the staged seconds have been played, the next are staged. A finding's own scene plays alone. */
function usePlayingOn(recording: RecordingFile | undefined): void {
  const store = useStore();
  const latest = useRef(recording);
  const wasPlaying = useRef(false);
  latest.current = recording;
  useSignalEffect(() => {
    const { playing, time, lastTick } = store.cursor;
    const hasEnded = !playing.value && wasPlaying.current && time.peek() === lastTick.peek();
    const shown = latest.current?.shown.peek();
    wasPlaying.current = playing.value;
    if (hasEnded && shown && shown.finding === undefined) {
      queueMicrotask(() => store.attempt(() => latest.current?.playNext(shown.scene)));
    }
  });
}

export function RecordingTimeline(): JSX.Element | null {
  const store = useStore();
  const recording = deskOf(store).recording.value;
  const shown = recording?.shown.value;
  usePlayingOn(recording);
  if (!recording || !shown) {
    return null;
  }
  const { scene, overview } = shown;
  const { tracks, findings } = recording.examined;
  const time = recording.time.value;
  const go = (wanted: number): unknown => store.attempt(() => recording.showMoment(scene.track, wanted));
  const seek = (wanted: number): void => store.cursor.seek((wanted - scene.from) / scene.document.scenario.dt);
  const times = findings.flatMap((one) => (one.track === scene.track && one.kind !== 'apart' ? [one.time] : []));
  return (
    <>
      <Transport recording={recording} shown={shown} />
      <div class="recording-rulers caption">
        <span class="whole-name">Recording</span>
        <Ruler label="Time in the recording" {...tracks[scene.track]} time={time} bottom={30} onChoose={go}>
          {(x) => (
            <>
              <Hatch id="driven" tone="ink" gap={3.5} />
              <rect
                class="staged"
                x={x(scene.from)}
                y="2"
                width={Math.max(x(scene.to) - x(scene.from), 2)}
                height="30"
              />
              <g class="tone-muted">
                <Band legs={overview.legs} x={x} y={16} />
              </g>
              <path class="solid tone-alert" d={times.map((at) => `M${x(at)} 5l4.5 8h-9z`).join('')} />
            </>
          )}
        </Ruler>
        <span class="staged-names">
          <span class="tone-a">{scene.document.a.recording?.name}</span>
          <span class="tone-b">{scene.document.b?.recording?.name}</span>
        </span>
        <Ruler
          label="Time on the stage"
          from={scene.from}
          to={scene.to}
          time={time}
          bottom={38}
          onDrag={seek}
          onChoose={seek}
        >
          {(x) => (
            <>
              <g class="tone-a">
                <FixBand fixes={scene.fixes ?? []} x={x} y={8} />
              </g>
              <g class="tone-b">{scene.document.b && <FixBand fixes={scene.served ?? []} x={x} y={24} />}</g>
            </>
          )}
        </Ruler>
      </div>
    </>
  );
}
