// What is drawn flat over a crowd: names, trails, hits, lines of sight and the camera's eye.
import { type Film, isMissile, MOVER } from '../engine/crowd.ts';
import type { SideName, Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import type { Viewport } from '../state/stage_state.ts';
import { extentOf, isDoor } from '../ui/bodies.ts';
import { letter } from '../ui/format.ts';
import { add, length, mix, raised, scale, subtract } from '../ui/vectors.ts';
import { ALIKE_METRES, type CrowdMoment, eyeBetween, pathOf, placed, type ShownBody } from './crowd.ts';
import { screenAxes } from './framing.ts';

/** In a larger crowd, only those that are nearest to the subject have their names. */
const MOST_NAMES = 10;
/** In pixels to a metre. From further off, no one could tell whose name in such a crowd is whose. */
const LEAST_NAMED_SCALE = 20;
const MOST_NAME_LETTERS = 24;
/** In a larger crowd, only missiles have trails. */
const MOST_WALKER_TRAILS = 12;
const MOST_MISSILE_TRAILS = 64;
const MOST_LOOKS = 16;
/** A line of sight turns faint this many ticks after it was asked for. */
const FRESH_TICKS = 20;

const shortened = (name: string): string =>
  name.length > MOST_NAME_LETTERS ? `${name.slice(0, MOST_NAME_LETTERS - 1)}…` : name;

const hitBy = (film: Film | undefined, name: string, time: number): string | undefined =>
  film?.hits.find(({ body, tick }) => body === name && tick <= time)?.what;

function stateText({ crowd, time }: CrowdMoment, { role, side, ethereal, waiting }: ShownBody): string {
  const hit = hitBy(crowd[side], role.name, time);
  if (hit !== undefined) {
    return `hit ${hit === 'environment' ? 'the world' : shortened(hit)}`;
  }
  if (isDoor(crowd, role)) {
    return waiting ? 'waiting to shut' : ethereal ? 'open' : 'shut';
  }
  return waiting ? 'waiting to turn solid' : ethereal ? 'ethereal' : '';
}

function nameMarks(moment: CrowdMoment, near: Vec3, viewport: Viewport): Mark[] {
  const { crowd, subject, bodies } = moment;
  const distance = ({ role, origin }: ShownBody): number =>
    role.name === subject ? 0 : length(subtract(origin, near));
  const isLegible = ({ role, origin }: ShownBody): boolean =>
    crowd.roles.length <= MOST_NAMES || role.name === subject || viewport.pixelsPerMetre(origin) > LEAST_NAMED_SCALE;
  const up = screenAxes(viewport.pose)[1];
  return bodies
    .filter(({ role, ghost }) => role.name !== subject || (subject !== MOVER && !ghost))
    .filter(isLegible)
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, MOST_NAMES)
    .map((body): Mark => {
      const { role, side, ghost, alone } = body;
      const { low, high } = extentOf(crowd, role);
      const [x, y, z] = mix(low, high, 0.5);
      // Over the head sphere's rim, from wherever it is seen.
      const radius = role.shape === undefined ? Math.min(high[0] - x, high[2] - z) : 0;
      const at = add(placed(body, [x, y, high[2] - radius]), scale(up, radius * role.scale));
      const name = `${shortened(role.name)}${ghost || alone ? ` in ${letter(side)}` : ''}${alone ? ' only' : ''}`;
      const text = [name, stateText(moment, body)].filter(Boolean).join(' · ');
      return { kind: 'name', at, text, tone: ghost ? side : 'ink' };
    });
}

/** What is still to come is faint, and the second side's is dashed. */
function trailMarks({ crowd, time, films, subject, bodies }: CrowdMoment): Mark[] {
  const others = crowd.roles.filter(({ name, kind }) => name !== subject && kind !== 'fixture');
  const walkers = others.filter(({ kind }) => !isMissile(kind));
  const missiles = others.filter(({ kind }) => isMissile(kind)).slice(0, MOST_MISSILE_TRAILS);
  const trailed = [...missiles, ...(walkers.length <= MOST_WALKER_TRAILS ? walkers : [])];
  return trailed.flatMap((role) =>
    films.flatMap(([side, film], rank): Mark[] => {
      const { ticks, points } = pathOf(film, role.name);
      const first = pathOf(films[0][1], role.name).points;
      const isRepeat = points.every((point, at) => first[at] && length(subtract(point, first[at])) < ALIKE_METRES);
      if (rank > 0 && isRepeat) {
        return [];
      }
      const now = bodies.findLast((body) => body.role === role && (body.side === side || !body.ghost))?.origin;
      const past = [...points.filter((_, at) => ticks[at] <= time), ...(now ? [now] : [])];
      const style = {
        kind: 'line',
        tone: isMissile(role.kind) ? 'ink' : 'muted',
        thin: true,
        dashed: rank > 0,
      } as const;
      return [
        { ...style, points, faint: true },
        { ...style, points: past },
      ];
    }),
  );
}

function hitMarks({ crowd, time, bodies }: CrowdMoment): Mark[] {
  return bodies
    .filter(({ role, side }) => isMissile(role.kind) && hitBy(crowd[side], role.name, time))
    .map(({ origin }) => ({ kind: 'burst', at: origin, tone: 'ink' }));
}

/** The latest look of each walker at each other, from where they then stood. It is dashed if something was in the way. */
function sightMarks({ crowd, time, films }: CrowdMoment): Mark[] {
  const [side, film] = films.at(0) ?? [];
  const asked = film?.looks.filter(({ tick }) => tick <= time) ?? [];
  const latest = new Map(asked.map((look) => [JSON.stringify([look.body, look.other]), look]));
  const shown = [...latest.values()].sort((one, other) => other.tick - one.tick).slice(0, MOST_LOOKS);
  return shown.flatMap(({ tick, body, other, sees }): Mark[] => {
    const [from, to] = [body, other].map((name) => {
      const [role, pose] = [crowd.roles.find((one) => one.name === name), film?.poseAt(name, tick)];
      return role && pose && raised(pose.origin, role.eyeHeight);
    });
    if (!side || !from || !to) {
      return [];
    }
    const second = films[1]?.[1].looks.find((look) => look.tick === tick && look.body === body && look.other === other);
    const word = (seen: boolean): string => (seen ? 'sees' : 'can’t see');
    const answers: [SideName | 'ink', string][] =
      second && second.sees !== sees
        ? [
            [side, `${word(sees)} in ${letter(side)}`],
            [films[1][0], `${word(second.sees)} in ${letter(films[1][0])}`],
          ]
        : [['ink', word(sees)]];
    // Off the middle, so that two who look at each other have a label each.
    const at = mix(from, to, 0.35);
    return [
      { kind: 'arrow', from, to, tone: 'ink', thin: true, dashed: !sees, faint: time - tick > FRESH_TICKS },
      ...answers.map(([tone, text]): Mark => ({ kind: 'name', at, text, tone })),
    ];
  });
}

/** The point of a side's mover that its camera looks at, and the eye that looks. */
export function sightLineOf(
  { crowd, time, bodies }: CrowdMoment,
  side: SideName,
): [pivot: Vec3, eye: Vec3] | undefined {
  const film = crowd[side];
  const eye = film && eyeBetween(film, time);
  const mover = bodies.findLast((body) => body.role.name === MOVER && (body.side === side || !body.ghost));
  return eye && mover && [placed(mover, scale(crowd.pivot, 1 / mover.role.scale)), eye];
}

function eyeMarks(moment: CrowdMoment): Mark[] {
  const lines = moment.films.map(([side]) => sightLineOf(moment, side));
  return lines.flatMap((line, rank): Mark[] => {
    if (!line || (rank > 0 && lines[0] && length(subtract(line[1], lines[0][1])) < ALIKE_METRES)) {
      return [];
    }
    const [side] = moment.films[rank];
    return [
      { kind: 'line', points: line, tone: 'muted', thin: true, dashed: true },
      { kind: 'camera', from: line[1], to: line[0], tone: 'ink', dashed: rank > 0 },
      { kind: 'name', at: line[1], text: rank > 0 ? `eye in ${letter(side)}` : 'eye', tone: rank > 0 ? side : 'ink' },
    ];
  });
}

/** `near` is where the subject is. A camera that looks through the eye does not show it. */
export function crowdMarks(moment: CrowdMoment, near: Vec3, viewport: Viewport, showsEye: boolean): Mark[] {
  return [
    ...trailMarks(moment),
    ...hitMarks(moment),
    ...sightMarks(moment),
    ...(showsEye ? eyeMarks(moment) : []),
    ...nameMarks(moment, near, viewport),
  ];
}
