import type { JSX } from 'preact';
import { apart, pathOf, Text } from '../ui/figure.tsx';
import { countText, roundStep } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import type { Scale } from './scale.ts';
import { type Chart, linePoints, valueAt } from './series.ts';

export const CHART_TOP = 89;
export const CHART_BOTTOM = 128;

interface ChartProps {
  chart: Chart;
  scale: Scale;
}

function heightOf({ low, high }: Chart, value: number): number {
  return CHART_BOTTOM - ((value - low) / (high - low)) * (CHART_BOTTOM - CHART_TOP);
}

function TickAxis({ scale }: { scale: Scale }): JSX.Element {
  const step = Math.max(1, roundStep(((scale.to - scale.from) * 160) / scale.width));
  const first = Math.ceil(scale.from / step);
  const ticks = Array.from({ length: Math.floor(scale.to / step) - first + 1 }, (_, index) => (first + index) * step);
  return (
    <>
      <path
        class="rule"
        d={`M0 ${CHART_BOTTOM + 0.5}H${scale.width}${ticks.map((tick) => `M${scale.x(tick)} ${CHART_BOTTOM}v4`).join('')}`}
      />
      {ticks.map((tick) => (
        <Text key={tick} at={[scale.x(tick), CHART_BOTTOM + 13]} anchor="middle">
          {countText(tick)}
        </Text>
      ))}
    </>
  );
}

export function ChartLines({ chart, scale }: ChartProps): JSX.Element {
  return (
    <>
      <TickAxis scale={scale} />
      {chart.series.map((series) => (
        <path
          key={series.tone}
          class={`stroke bold tone-${series.tone} ${series.tone === 'b' ? 'dashed' : ''}`}
          d={pathOf(linePoints(series, scale).map(([x, value]) => [x, heightOf(chart, value)]))}
        />
      ))}
    </>
  );
}

/** How much room a value needs beside the cursor, in pixels. */
const VALUE_WIDTH = 72;

/** At each line's end, its value there. At the cursor, a dot, and the value if it is another. */
export function ChartReadout({ chart, scale }: ChartProps): JSX.Element {
  const tick = Math.floor(useStore().cursor.shown.value);
  const heightsAt = (at: number): number[] => chart.series.map((series) => heightOf(chart, valueAt(series, at)));
  const [dots, endLabels] = [heightsAt(tick), apart(heightsAt(scale.to))];
  const cursorLabels = apart(dots.map((height) => Math.max(height - 9, CHART_TOP + 3)));
  const x = scale.x(tick);
  const leftward = x > scale.width - VALUE_WIDTH;
  return (
    <g data-readout>
      {chart.series.map((series, index) => {
        const [here, atEnd] = [tick, scale.to].map((at) => chart.text(valueAt(series, at)));
        const hasDot = scale.shows(tick) && tick >= series.firstRow && Number.isFinite(series.values[tick]);
        return (
          <g key={series.tone} class={`tone-${series.tone}`}>
            {hasDot && <circle class="solid" cx={x} cy={dots[index]} r="3.5" />}
            {hasDot && here !== atEnd && (
              <Text
                at={[x + (leftward ? -8 : 8), cursorLabels[index]]}
                tone={series.tone}
                anchor={leftward ? 'end' : 'start'}
              >
                {here}
              </Text>
            )}
            <Text at={[scale.width + 10, endLabels[index]]} tone={series.tone} strong>
              {atEnd}
            </Text>
          </g>
        );
      })}
    </g>
  );
}
