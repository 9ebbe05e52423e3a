import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { ChartName, Comparison } from '../engine/comparison.ts';
import { landblockText } from '../ui/format.ts';
import { useStore, useWidth } from '../ui/hooks.ts';
import { CHART_BOTTOM, CHART_TOP, ChartLines, ChartReadout } from './chart.tsx';
import { cuesOf, EVENT_ROOM, EventLane } from './event_lane.tsx';
import { JUMP_ROOM, JUMP_TOP, JumpLane } from './jump_lane.tsx';
import { CELL_TOP, GROUND_TOP, isAboutAFixture, Lanes } from './lanes.tsx';
import { Scale } from './scale.ts';
import { Scrubber } from './scrubber.tsx';
import { CHARTS, chartOf, hasChart } from './series.ts';
import { Transport } from './transport.tsx';
import './timeline.css';

/** The longest step that playback takes, in seconds, as after the tab was hidden. */
const LONGEST_FRAME = 0.25;

/** Drives the cursor from the display's frames, and asks for none while it is paused. */
function usePlayback(): void {
  const { cursor, doc } = useStore();
  useSignalEffect(() => {
    let before: number | undefined;
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      cursor.advance(Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME) / doc.peek().scenario.dt);
      before = now;
    };
    let request = cursor.playing.value ? requestAnimationFrame(onFrame) : 0;
    return () => cancelAnimationFrame(request);
  });
}

function Cursors({ comparison, scale, bottom }: { comparison: Comparison; scale: Scale; bottom: number }): JSX.Element {
  const { time, preview, loop } = useStore().cursor;
  const line = (tick: number): string => `M${scale.x(tick)} 4V${bottom}`;
  const difference = comparison.divergence?.tick;
  const [loopFrom, loopTo] = loop.value?.map((tick) => scale.x(scale.tick(scale.x(tick)))) ?? [0, 0];
  return (
    <>
      <rect class="solid" x={loopFrom} y="4" width={loopTo - loopFrom} height={bottom - 4} opacity="0.08" />
      {difference !== undefined && scale.shows(difference) && (
        <path class="solid" d={`M${scale.x(difference)} 0l5 5l-5 5l-5 -5z`} />
      )}
      {preview.value !== undefined && <path class="stroke tone-muted" d={line(preview.value)} />}
      {scale.shows(time.value) && <path class="stroke" stroke-width="1.5" d={line(time.value)} />}
    </>
  );
}

function Tracks({ comparison }: { comparison: Comparison }): JSX.Element {
  const plot = useRef<HTMLDivElement>(null);
  const width = useWidth(plot);
  const store = useStore();
  const wanted = store.look.value.chart ?? comparison.verdict.chart;
  const name = hasChart(comparison, wanted) ? wanted : 'speed';
  const { scenario } = store.doc.value;
  const cues = useMemo(() => cuesOf(scenario), [scenario]);
  const jumpRoom = comparison.jumpPresses.length > 0 ? JUMP_ROOM : 0;
  const lower = jumpRoom + (cues.length > 0 ? EVENT_ROOM : 0);
  const chart = useMemo(() => chartOf(comparison, name), [comparison, name]);
  const span = store.cursor.zoom.value ?? [0, comparison.lastTick];
  const scale = useMemo(() => new Scale(span, width), [...span, width]);
  return (
    <div class="tracks" style={{ '--lower': `${lower}px` }}>
      <div class="track-names caption">
        <span style={{ top: `${GROUND_TOP + 2}px` }}>{isAboutAFixture(comparison) ? 'Solid' : 'Ground'}</span>
        <span style={{ top: `${CELL_TOP}px` }}>
          Cell
          <br />
          <code title="The start's landblock">{landblockText(comparison.frame)}</code>
        </span>
        {jumpRoom > 0 && <span style={{ top: `${JUMP_TOP + 5}px` }}>Jump</span>}
        {cues.length > 0 && <span style={{ top: `${JUMP_TOP + jumpRoom + 2}px` }}>Events</span>}
        <select
          class="quiet-select"
          aria-label="Chart"
          style={{ top: `${CHART_TOP + lower + 4}px` }}
          value={name}
          onChange={(event) => store.setLook({ chart: event.currentTarget.value as ChartName })}
        >
          {Object.entries(CHARTS).map(([value, title]) => (
            <option key={value} value={value} disabled={!hasChart(comparison, value as ChartName)}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <div ref={plot} class="plot">
        {width > 0 && (
          <svg class="figure" role="img" aria-label={`Ground, cell and ${name} on each tick`}>
            <Lanes comparison={comparison} scale={scale} />
            {jumpRoom > 0 && <JumpLane comparison={comparison} scale={scale} />}
            <g transform={`translate(0 ${lower})`}>
              <ChartLines chart={chart} scale={scale} />
            </g>
            <Cursors comparison={comparison} scale={scale} bottom={CHART_BOTTOM + lower} />
            <g transform={`translate(0 ${lower})`}>
              <ChartReadout chart={chart} scale={scale} />
            </g>
          </svg>
        )}
        <Scrubber comparison={comparison} scale={scale} />
        {cues.length > 0 && <EventLane cues={cues} scale={scale} top={JUMP_TOP + jumpRoom} />}
      </div>
    </div>
  );
}

/** `children` take the place of the transport and the lanes. */
export function Timeline({
  comparison,
  children,
}: {
  comparison: Comparison;
  children?: ComponentChildren;
}): JSX.Element {
  const { cursor } = useStore();
  usePlayback();
  // A zoomed view turns the page when the cursor leaves it.
  useSignalEffect(() => {
    const [tick, span] = [cursor.tick.value, cursor.zoom.peek()];
    if (span && (tick < Math.floor(span[0]) || tick > Math.ceil(span[1]))) {
      const from = Math.max(0, Math.min(tick - 1, cursor.lastTick.peek() - (span[1] - span[0])));
      cursor.setZoom([from, from + span[1] - span[0]]);
    }
  });
  return (
    <section class="timeline dims" aria-label="Timeline" data-keys>
      {children || (
        <>
          <Transport comparison={comparison} />
          <Tracks comparison={comparison} />
        </>
      )}
    </section>
  );
}
