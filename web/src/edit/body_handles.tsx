import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isWalker } from '../engine/crowd.ts';
import type { Doc } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import type { Viewport } from '../state/stage_state.ts';
import { useMarks } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { tidy } from '../ui/quantities.ts';
import { add, raised, scale, UP } from '../ui/vectors.ts';
import { aimLineOf, bodiesOf, kindOf, pointOf, type Spot, spotOver, withBodyStart, withShotAt } from './bodies.ts';
import { type Editor, select, selectedIndex } from './editor.ts';
import { eventsOf, withEvent } from './events.ts';
import { onGround } from './ground.ts';
import { Handle } from './handle.tsx';
import { alongAxes, isForeshortened } from './motion.ts';
import { LENGTH_STEP } from './snapping.ts';
import { overGround } from './start.ts';

interface Props {
  editor: Editor;
  viewport: Viewport;
}

interface SlidingProps {
  viewport: Viewport;
  at: Vec3;
  label: string;
  look: 'point' | 'piece';
  selected?: boolean;
  movedTo(x: number, y: number): Doc;
  onSelect?(): void;
  children: ComponentChildren;
}

/** Past this many, only the selected body has handles. The others are clicked on, or chosen in the inspector. */
const MOST_BODY_HANDLES = 12;
/** The handle for the height of a shot's aim stands this many pixels over the aim. */
const LIFT_ARM = 30;

/** A handle that slides over the ground. */
function Sliding({ movedTo, ...props }: SlidingProps): JSX.Element {
  const by = (shift: Vec3, round: (metres: number) => number): Doc => {
    const [x, y] = add(props.at, shift);
    return movedTo(round(x), round(y));
  };
  return (
    <Handle
      {...props}
      motion={{ over: UP }}
      dragged={(shift, snap) => by(shift, snap.length)}
      nudged={(right, up) => by(scale(alongAxes(props.viewport, right, up), LENGTH_STEP), tidy)}
    />
  );
}

/** The point that a shot is aimed at, with the flight there and a plumb line to the ground. */
function AimHandles({ editor, viewport, index }: Props & { index: number }): JSX.Element {
  const { name } = bodiesOf(editor)[index];
  const [at, marks] = useMemo((): [Vec3, Mark[]] => {
    const points = aimLineOf(editor, index);
    const end = points[points.length - 1];
    const under = onGround(editor.scenery, end);
    return [
      end,
      [
        { kind: 'line', points, tone: 'ink', thin: true, dashed: true },
        { kind: 'line', points: [end, under], tone: 'muted', thin: true },
        { kind: 'dot', at: under, tone: 'muted' },
      ],
    ];
  }, [editor.doc, index]);
  useMarks('aim', marks);
  const lifted = (metres: number): Doc => withShotAt(editor, index, raised(at, metres));
  return (
    <>
      <Sliding
        viewport={viewport}
        at={at}
        label={`Aim ${name}`}
        look="point"
        movedTo={(x, y) => withShotAt(editor, index, overGround(editor.scenery, at, x, y))}
      >
        <Icon name="aim" />
      </Sliding>
      {!isForeshortened(viewport, at, UP) && (
        <Handle
          viewport={viewport}
          at={raised(at, LIFT_ARM / viewport.pixelsPerMetre(at))}
          label={`Aim ${name} higher or lower`}
          look="size"
          motion={{ along: UP }}
          dragged={(shift, snap) => lifted(snap.length(shift[2]))}
          nudged={(right, up) => lifted((right + up) * LENGTH_STEP)}
        />
      )}
    </>
  );
}

export function isShot(editor: Editor, index: number): boolean {
  const body = bodiesOf(editor).at(index);
  return body !== undefined && !isWalker(kindOf(body)) && kindOf(body) !== 'fixture';
}

export function BodyHandles({ editor, viewport }: Props): JSX.Element {
  const bodies = bodiesOf(editor);
  const selected = selectedIndex('body');
  const isFew = bodies.length <= MOST_BODY_HANDLES;
  const teleports = eventsOf(editor).flatMap((event, index) =>
    event.teleport && (isFew || event.body === bodies[selected ?? -1]?.name)
      ? [{ event, spot: event.teleport, index }]
      : [],
  );
  const sliding = (
    spot: Spot,
    put: (spot: Spot) => Doc,
  ): Pick<SlidingProps, 'viewport' | 'at' | 'look' | 'movedTo'> => ({
    viewport,
    at: pointOf(spot, editor.frame),
    look: 'piece',
    movedTo: (x, y) => put(spotOver(editor, spot, x, y)),
  });
  return (
    <>
      {bodies.map(
        (body, index) =>
          (isFew || index === selected) && (
            <Sliding
              key={index}
              {...sliding(body.start, (spot) => withBodyStart(editor, index, spot))}
              label={`Move ${body.name}`}
              selected={index === selected}
              onSelect={() => select({ kind: 'body', index })}
            >
              <Icon name={kindOf(body) === 'fixture' ? 'door' : isShot(editor, index) ? 'shot' : 'creature'} />
            </Sliding>
          ),
      )}
      {teleports.slice(0, MOST_BODY_HANDLES).map(({ event, spot, index }) => (
        <Sliding
          key={`event ${index}`}
          {...sliding(spot, (teleport) => withEvent(editor, index, { ...event, teleport }))}
          label={`Where ${event.body} teleports to at tick ${event.tick}`}
        >
          <Icon name="teleport" />
        </Sliding>
      ))}
      {selected !== undefined && isShot(editor, selected) && (
        <AimHandles editor={editor} viewport={viewport} index={selected} />
      )}
    </>
  );
}
