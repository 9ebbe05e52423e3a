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

/** A dot on each line at the cursor, and its value at the line's end. */
export function ChartReadout({ chart, scale }: ChartProps): JSX.Element {
  const tick = Math.floor(useStore().cursor.shown.value);
  const labelHeights = apart(chart.series.map((series) => heightOf(chart, valueAt(series, scale.to))));
  return (
    <g data-readout>
      {chart.series.map((series, index) => (
        <g key={series.tone} class={`tone-${series.tone}`}>
          {scale.shows(tick) && tick >= series.firstRow && tick < series.values.length && (
            <circle class="solid" cx={scale.x(tick)} cy={heightOf(chart, valueAt(series, tick))} r="3.5" />
          )}
          <Text at={[scale.width + 10, labelHeights[index]]} tone={series.tone} strong>
            {chart.text(valueAt(series, tick))}
          </Text>
        </g>
      ))}
    </g>
  );
}
