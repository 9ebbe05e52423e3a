import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isWalker } from '../engine/crowd.ts';
import { type Body, isKeyed } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import { useMarks } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { add, clamp, degrees, radians, scale, UP } from '../ui/vectors.ts';
import { bodiesOf, kindOf } from './bodies.ts';
import { type Editor, routeEditor, select, selectedIndex, selection } from './editor.ts';
import { groundAt, onGround } from './ground.ts';
import { Handle, SlidingHandle, type StageProps } from './handle.tsx';
import {
  endOf,
  legsOf,
  stretchesOf,
  withAim,
  withKeyedWaypoint,
  withStartHeading,
  wrapHeading,
} from './keyed_route.ts';
import { IN_LANDBLOCK } from './pieces.ts';
import { directionOf, speedOf, withInput, withVelocity, withWaypoint } from './route.ts';
import { COARSE, type Snap } from './snapping.ts';
import { withStartOver } from './start.ts';

interface Waypoint {
  index: number;
  at: Vec3;
  /** The way there from the waypoint before, or from the start. */
  path: Vec3[];
}

/** A long drive has hundreds of inputs. Those nearest to the selected one get handles. */
const MOST_WAYPOINTS = 24;
/** The heading’s handle stands this many pixels’ worth of ground ahead of the start. */
const HEADING_ARM = 56;

function StartHandle({ editor, viewport }: StageProps): JSX.Element {
  const at = editor.doc.scenario.start.position;
  return (
    <SlidingHandle
      viewport={viewport}
      at={at}
      label="Start"
      look="point"
      selected={selection.value?.kind === 'start'}
      slope={useMemo(() => groundAt(editor.scenery, at).normal, [editor.scenery, at])}
      movedTo={(x, y) => withStartOver(editor, clamp(x, ...IN_LANDBLOCK), clamp(y, ...IN_LANDBLOCK))}
      onSelect={() => select({ kind: 'start' })}
    >
      <Icon name="play" />
    </SlidingHandle>
  );
}

function HeadingHandle({ editor, viewport }: StageProps): JSX.Element {
  const { scenario } = editor.doc;
  const { position, heading = 0 } = scenario.start;
  const arm = scale(
    [Math.sin(radians(heading)), Math.cos(radians(heading)), 0],
    HEADING_ARM / viewport.pixelsPerMetre(position),
  );
  const facing = (wanted: number) => editor.withScenario(withStartHeading(scenario, wrapHeading(wanted)));
  const headingOf = ([x, y]: Vec3): number => degrees(Math.atan2(x, y));
  return (
    <Handle
      viewport={viewport}
      at={add(position, arm)}
      label="Turn the start"
      look="turn"
      motion={{ over: UP }}
      dragged={(shift, snap) => facing(snap.angle(headingOf(add(arm, shift))))}
      nudged={(right, up) => facing(heading + right - up)}
      onSelect={() => select({ kind: 'start' })}
    >
      <Icon name="redo" />
    </Handle>
  );
}

function WaypointHandle({
  editor,
  viewport,
  index,
  at,
  owner,
}: StageProps & Waypoint & { owner?: string }): JSX.Element {
  const { scenario } = editor.doc;
  const input = scenario.inputs[index];
  const steered = (right: number, further: number) => {
    const longer = { ...input, ticks: Math.max(1, input.ticks + further) };
    if (isKeyed(scenario)) {
      return withAim(editor, index, longer.ticks, legsOf(editor)[index].heading + right, COARSE);
    }
    return withInput(
      scenario,
      index,
      right === 0 ? longer : withVelocity(longer, speedOf(input), directionOf(input) - right),
    );
  };
  const movedTo = (target: Vec3, snap: Snap) =>
    isKeyed(scenario)
      ? withKeyedWaypoint(editor, index, target, snap)
      : editor.withScenario(withWaypoint(scenario, index, target, snap));
  return (
    <Handle
      viewport={viewport}
      at={at}
      label={`Waypoint ${index + 1}${editor.body === undefined ? '' : ` of ${owner}`}`}
      look="point"
      selected={selectedIndex('input', editor.body) === index}
      motion={{ over: useMemo(() => groundAt(editor.scenery, at).normal, [editor.scenery, at]) }}
      dragged={(shift, snap) => movedTo(add(at, shift), snap)}
      nudged={(right, up) => editor.withScenario(steered(right, up))}
      onSelect={() => select({ kind: 'input', index, body: editor.body })}
    >
      {index + 1}
    </Handle>
  );
}

export function waypointsNear(scene: Pick<Editor, 'engine' | 'doc' | 'scenery'>, selected: number): Waypoint[] {
  const stretches = stretchesOf(scene);
  const indices = stretches.flatMap(({ steers }, index) => (steers ? [index] : []));
  const middle = indices.findIndex((index) => index >= selected);
  const first = clamp(middle - MOST_WAYPOINTS / 2, 0, indices.length - MOST_WAYPOINTS);
  const start = scene.doc.scenario.start.position;
  let from = start;
  return indices.slice(first, first + MOST_WAYPOINTS).map((index, shown) => {
    const [x, y] = endOf(stretches[index]);
    const at = onGround(scene.scenery, [x, y, from[2]]);
    const bends = stretches.slice((indices[first + shown - 1] ?? -1) + 1, index + 1).flatMap(({ path }) => path);
    const path = bends.map(([x, y]): Vec3 => {
      const [behind, ahead] = [Math.hypot(x - from[0], y - from[1]), Math.hypot(x - at[0], y - at[1])];
      return [x, y, at[2] + ((from[2] - at[2]) * ahead) / (behind + ahead || 1)];
    });
    from = at;
    return { index, at, path: first + shown === 0 ? [start, ...path] : shown === 0 ? [at] : path };
  });
}

/** The route is the mover's, unless another walker is selected. */
export function RouteHandles({ editor, viewport }: StageProps): JSX.Element {
  const { doc, scenery } = editor;
  const index = selectedIndex('body') ?? -1;
  const body: Body | undefined = bodiesOf(editor)[index];
  const route = body && isWalker(kindOf(body)) ? routeEditor(editor, index) : editor;
  const selected = selectedIndex('input', route.body) ?? 0;
  const waypoints = useMemo(() => waypointsNear(route, selected), [doc, scenery, route.body, selected]);
  const points = waypoints.flatMap(({ path }) => path);
  useMarks(
    'route',
    useMemo(() => [{ kind: 'line', points, tone: 'ink', thin: true, dashed: true }], [waypoints]),
  );
  return (
    <>
      <StartHandle editor={editor} viewport={viewport} />
      {isKeyed(doc.scenario) && <HeadingHandle editor={editor} viewport={viewport} />}
      {waypoints.map((waypoint) => (
        <WaypointHandle key={waypoint.index} editor={route} owner={body?.name} viewport={viewport} {...waypoint} />
      ))}
    </>
  );
}
