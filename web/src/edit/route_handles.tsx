import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Vec3 } from '../engine/values.ts';
import type { Viewport } from '../state/stage_state.ts';
import { useMarks } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { tidy } from '../ui/quantities.ts';
import { add, clamp, scale } from '../ui/vectors.ts';
import { type Editor, select, selectedIndex, selection } from './editor.ts';
import { groundAt, onGround } from './ground.ts';
import { Handle } from './handle.tsx';
import { alongAxes } from './motion.ts';
import { IN_LANDBLOCK } from './pieces.ts';
import { directionOf, moves, routeOf, speedOf, withInput, withVelocity, withWaypoint } from './route.ts';
import { LENGTH_STEP } from './snapping.ts';
import { withStartOver } from './start.ts';

interface Props {
  editor: Editor;
  viewport: Viewport;
}

interface Waypoint {
  index: number;
  at: Vec3;
}

/** A long drive has hundreds of inputs. Those nearest to the selected one get handles. */
const MOST_WAYPOINTS = 24;

function StartHandle({ editor, viewport }: Props): JSX.Element {
  const at = editor.doc.scenario.start.position;
  const over = ([x, y]: Vec3, round: (metres: number) => number) =>
    withStartOver(editor, round(clamp(x, ...IN_LANDBLOCK)), round(clamp(y, ...IN_LANDBLOCK)));
  return (
    <Handle
      viewport={viewport}
      at={at}
      label="Start"
      look="point"
      selected={selection.value?.kind === 'start'}
      motion={{ over: useMemo(() => groundAt(editor.scenery, at).normal, [editor.scenery, at]) }}
      dragged={(shift, snap) => over(add(at, shift), snap.length)}
      nudged={(right, up) => over(add(at, scale(alongAxes(viewport, right, up), LENGTH_STEP)), tidy)}
      onSelect={() => select({ kind: 'start' })}
    >
      <Icon name="play" />
    </Handle>
  );
}

function WaypointHandle({ editor, viewport, index, at }: Props & Waypoint): JSX.Element {
  const { scenario } = editor.doc;
  const input = scenario.inputs[index];
  const steered = (right: number, further: number) => {
    const longer = { ...input, ticks: Math.max(1, input.ticks + further) };
    return withInput(
      scenario,
      index,
      right === 0 ? longer : withVelocity(longer, speedOf(input), directionOf(input) - right),
    );
  };
  return (
    <Handle
      viewport={viewport}
      at={at}
      label={`Waypoint ${index + 1}`}
      look="point"
      selected={selectedIndex('input') === index}
      motion={{ over: useMemo(() => groundAt(editor.scenery, at).normal, [editor.scenery, at]) }}
      dragged={(shift, snap) => editor.withScenario(withWaypoint(scenario, index, add(at, shift), snap))}
      nudged={(right, up) => editor.withScenario(steered(right, up))}
      onSelect={() => select({ kind: 'input', index })}
    >
      {index + 1}
    </Handle>
  );
}

export function waypointsNear(
  { doc: { scenario }, scenery }: Pick<Editor, 'doc' | 'scenery'>,
  selected: number,
): Waypoint[] {
  const route = routeOf(scenario);
  const indices = scenario.inputs.flatMap((input, index) => (moves(input) ? [index] : []));
  const middle = indices.findIndex((index) => index >= selected);
  const first = clamp(middle - MOST_WAYPOINTS / 2, 0, indices.length - MOST_WAYPOINTS);
  let height = scenario.start.position[2];
  return indices.slice(first, first + MOST_WAYPOINTS).map((index) => {
    const [x, y] = route[index + 1];
    const at = onGround(scenery, [x, y, height]);
    height = at[2];
    return { index, at };
  });
}

export function RouteHandles({ editor, viewport }: Props): JSX.Element {
  const { doc, scenery } = editor;
  const selected = selectedIndex('input') ?? 0;
  const waypoints = useMemo(() => waypointsNear({ doc, scenery }, selected), [doc, scenery, selected]);
  const fromStart = waypoints[0]?.index === doc.scenario.inputs.findIndex(moves);
  const points = [...(fromStart ? [doc.scenario.start.position] : []), ...waypoints.map(({ at }) => at)];
  useMarks(
    'route',
    useMemo(() => [{ kind: 'line', points, tone: 'ink', thin: true, dashed: true }], [waypoints]),
  );
  return (
    <>
      <StartHandle editor={editor} viewport={viewport} />
      {waypoints.map((waypoint) => (
        <WaypointHandle key={waypoint.index} editor={editor} viewport={viewport} {...waypoint} />
      ))}
    </>
  );
}
