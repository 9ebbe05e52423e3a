import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Body, Doc } from '../engine/document.ts';
import type { Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import { useMarks } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { raised, UP } from '../ui/vectors.ts';
import {
  aimLineOf,
  bodiesOf,
  isShot,
  kindOf,
  pointOf,
  type Spot,
  spotOver,
  withBodyStart,
  withShotAt,
} from './bodies.ts';
import { select, selectedIndex } from './editor.ts';
import { eventsOf, withEvent } from './events.ts';
import { onGround } from './ground.ts';
import { Handle, SlidingHandle, type StageProps } from './handle.tsx';
import { isForeshortened } from './motion.ts';
import { LENGTH_STEP } from './snapping.ts';
import { overGround } from './start.ts';

/** Past this many, only the selected body has handles. The others are clicked on, or chosen in the inspector. */
const MOST_BODY_HANDLES = 12;
/** The handle for the height of a shot's aim stands this many pixels over the aim. */
const LIFT_ARM = 30;

/** The point that a shot is aimed at, with the flight there and a plumb line to the ground. */
function AimHandles({ editor, viewport, index }: StageProps & { index: number }): JSX.Element {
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
      <SlidingHandle
        viewport={viewport}
        at={at}
        label={`Aim ${name}`}
        look="point"
        movedTo={(x, y) => withShotAt(editor, index, overGround(editor.scenery, at, x, y))}
      >
        <Icon name="aim" />
      </SlidingHandle>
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

export function BodyHandles({ editor, viewport }: StageProps): JSX.Element {
  const bodies = bodiesOf(editor);
  const selected = selectedIndex('body');
  const chosen: Body | undefined = bodies[selected ?? -1];
  const isFew = bodies.length <= MOST_BODY_HANDLES;
  const teleports = eventsOf(editor).flatMap((event, index) =>
    event.teleport && (isFew || event.body === chosen?.name) ? [{ event, spot: event.teleport, index }] : [],
  );
  const sliding = (spot: Spot, put: (spot: Spot) => Doc) => ({
    viewport,
    at: pointOf(spot, editor.frame),
    look: 'piece' as const,
    movedTo: (x: number, y: number) => put(spotOver(editor, spot, x, y)),
  });
  return (
    <>
      {bodies.map(
        (body, index) =>
          (isFew || index === selected) && (
            <SlidingHandle
              key={index}
              {...sliding(body.start, (spot) => withBodyStart(editor, index, spot))}
              label={`Move ${body.name}`}
              selected={index === selected}
              onSelect={() => select({ kind: 'body', index })}
            >
              <Icon name={kindOf(body) === 'fixture' ? 'door' : isShot(body) ? 'shot' : 'creature'} />
            </SlidingHandle>
          ),
      )}
      {teleports.slice(0, MOST_BODY_HANDLES).map(({ event, spot, index }) => (
        <SlidingHandle
          key={`event ${index}`}
          {...sliding(spot, (teleport) => withEvent(editor, index, { ...event, teleport }))}
          label={`Where ${event.body} teleports to at tick ${event.tick}`}
        >
          <Icon name="teleport" />
        </SlidingHandle>
      ))}
      {selected !== undefined && chosen && isShot(chosen) && (
        <AimHandles editor={editor} viewport={viewport} index={selected} />
      )}
    </>
  );
}
