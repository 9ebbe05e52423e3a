import type { CSSProperties, JSX, TargetedMouseEvent } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Relief } from '../engine/imports.ts';
import { mapCoordinates } from '../engine/places.ts';
import { LAND_CELL_SIZE } from '../engine/values.ts';
import { IconButton } from '../ui/controls.tsx';
import { countText, landblockText, roundStep } from '../ui/format.ts';
import { useStore, useWidth } from '../ui/hooks.ts';
import { darkScheme, readPalette } from '../ui/palette.ts';
import { clamp } from '../ui/vectors.ts';
import { blockAt, CELLS_A_BLOCK, DUNGEON, LAND, type MapView, paintRelief } from './relief_paint.ts';

/** A land cell's column and row on the map. */
type Spot = [number, number];

const ARROWS: Record<string, Spot> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
const ZOOM = 3;
/** In land cells. */
const LEAST_SPAN = 16;
const MOST_PIXELS = 640;

const sizeOf = ({ columns, rows }: Relief): Spot => [columns * CELLS_A_BLOCK, rows * CELLS_A_BLOCK];

/** As nearly centred on `spot` as the map's edges allow. */
function viewOf(relief: Relief, spot: Spot, span: number): MapView {
  const [west, south] = sizeOf(relief).map((size, axis) =>
    size <= span ? (size - span) / 2 : clamp(spot[axis] + 0.5 - span / 2, 0, size - span),
  );
  return { west, south, span };
}

/** Where the open scenario starts, if that is on the map's land. */
function useStart(relief: Relief): Spot | undefined {
  const { place, scenario } = useStore().doc.value;
  const cell = Number(scenario.start.cell);
  const x = ((cell >>> 24) - relief.west) * CELLS_A_BLOCK + scenario.start.position[0] / LAND_CELL_SIZE;
  const y = (((cell >>> 16) & 0xff) - relief.south) * CELLS_A_BLOCK + scenario.start.position[1] / LAND_CELL_SIZE;
  return place && !relief.dungeons.some(({ id }) => id === cell >>> 16) && blockAt(relief, x, y) === LAND
    ? [x, y]
    : undefined;
}

function Shading({ relief, view }: { relief: Relief; view: MapView }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.min(MOST_PIXELS, Math.round(useWidth(canvas) * devicePixelRatio));
  useEffect(() => {
    const paint = (): void => {
      if (canvas.current && size > 0) {
        [canvas.current.width, canvas.current.height] = [size, size];
        canvas.current.getContext('2d')?.putImageData(paintRelief(relief, view, size, readPalette()), 0, 0);
      }
    };
    const scheme = darkScheme();
    paint();
    scheme.addEventListener('change', paint);
    return () => scheme.removeEventListener('change', paint);
  }, [relief, view.west, view.south, view.span, size]);
  return <canvas ref={canvas} />;
}

function ScaleBar({ span }: { span: number }): JSX.Element {
  const metres = roundStep((span * LAND_CELL_SIZE) / 3);
  return (
    <span
      class="relief-scale"
      style={{ width: `${(100 * metres) / LAND_CELL_SIZE / span}%` }}
      data-length={metres < 1000 ? `${metres} m` : `${countText(metres / 1000)} km`}
    />
  );
}

interface ReliefMapProps {
  relief: Relief;
  /** Takes map coordinates, as a player would write them. */
  onPick: (location: string) => void;
  onDungeon: (landblock: number) => void;
}

export function ReliefMap({ relief, onPick, onDungeon }: ReliefMapProps): JSX.Element {
  const { engine } = useStore();
  const hintId = useId();
  const size = sizeOf(relief);
  const whole = Math.max(...size);
  const start = useStart(relief);
  const [cursor, setCursor] = useState<Spot>();
  const [hovered, setHovered] = useState<Spot>();
  const aim = cursor ?? ((start ?? [size[0] / 2, size[1] / 2]).map(Math.floor) as Spot);
  const [view, setView] = useState(() => viewOf(relief, aim, whole));
  useEffect(() => setCursor(undefined), [String(start)]);

  const onMap = (spot: number[]): Spot => spot.map((part, axis) => clamp(Math.floor(part), 0, size[axis] - 1)) as Spot;
  const landblockOf = ([x, y]: Spot): number =>
    (relief.west + Math.floor(x / CELLS_A_BLOCK)) * 256 + relief.south + Math.floor(y / CELLS_A_BLOCK);
  const coordinatesOf = ([x, y]: Spot): string =>
    mapCoordinates(engine, relief.west * CELLS_A_BLOCK + x, relief.south * CELLS_A_BLOCK + y);
  const placeOf = ([x, y]: Spot): CSSProperties => ({
    left: `${(100 * (x - view.west)) / view.span}%`,
    bottom: `${(100 * (y - view.south)) / view.span}%`,
  });
  const under = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): Spot => {
    const { left, bottom, width } = currentTarget.getBoundingClientRect();
    return onMap([
      view.west + ((clientX - left) / width) * view.span,
      view.south + ((bottom - clientY) / width) * view.span,
    ]);
  };
  const zoom = (by: number): void =>
    setView(viewOf(relief, aim, clamp(view.span / by, Math.min(LEAST_SPAN, whole), whole)));
  // The view follows a spot that nears its edge, which is how the map is panned.
  const moveTo = (spot: Spot): void => {
    setCursor(spot);
    if ([spot[0] - view.west, spot[1] - view.south].some((part) => Math.abs((part + 0.5) / view.span - 0.5) > 0.4)) {
      setView(viewOf(relief, spot, view.span));
    }
  };
  const pick = (spot: Spot): void => {
    moveTo(spot);
    if (blockAt(relief, ...spot) === DUNGEON) {
      onDungeon(landblockOf(spot));
    } else {
      onPick(coordinatesOf(spot));
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(way || ['+', '=', '-'].includes(event.key))) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (way) {
      const stride = event.shiftKey ? 1 : Math.ceil(view.span / 40);
      setHovered(undefined);
      moveTo(onMap(aim.map((part, axis) => part + way[axis] * stride)));
    } else {
      zoom(event.key === '-' ? 1 / ZOOM : ZOOM);
    }
  };

  const named = hovered ?? aim;
  return (
    <div class="relief">
      <button
        type="button"
        class="relief-sheet"
        aria-label="Pick a place on the map"
        aria-describedby={hintId}
        onKeyDown={onKeyDown}
        onMouseMove={(event) => setHovered(under(event))}
        onMouseLeave={() => setHovered(undefined)}
        // A click that a key made has no place of its own.
        onClick={(event) => pick(event.detail === 0 ? aim : under(event))}
      >
        <Shading relief={relief} view={view} />
        <ScaleBar span={view.span} />
        {start && <span class="relief-start" style={placeOf(start)} />}
        <span class="relief-cursor" style={placeOf([aim[0] + 0.5, aim[1] + 0.5])} />
      </button>
      <div class="relief-bar">
        <p class="caption" aria-live={hovered ? 'off' : 'polite'}>
          {coordinatesOf(named)} in <code>{landblockText(landblockOf(named) << 16)}</code>
        </p>
        {whole > LEAST_SPAN && (
          <>
            <IconButton
              icon="minus"
              label="Zoom the map out"
              disabled={view.span >= whole}
              onClick={() => zoom(1 / ZOOM)}
            />
            <IconButton
              icon="plus"
              label="Zoom the map in"
              disabled={view.span <= LEAST_SPAN}
              onClick={() => zoom(ZOOM)}
            />
          </>
        )}
      </div>
      <span id={hintId} hidden>
        The arrow keys move the cross, by one land cell with Shift. Plus and minus zoom, and Enter goes there.
      </span>
    </div>
  );
}
