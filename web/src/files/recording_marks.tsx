// A recording on the stage: its fixes as crosses joined by legs, and whatever stood nearby.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Bystander, Fix, Leg, RecordedScene } from '../engine/recordings.ts';
import { toScene, type Vec3 } from '../engine/values.ts';
import type { Mark, Tone } from '../state/marks.ts';
import { useMarks, useStore } from '../ui/hooks.ts';
import { length, levelLength, mix, raised, subtract } from '../ui/vectors.ts';
import { deskOf } from './desk.ts';
import { showsRecording } from './recording_shown.ts';

/** A label floats this many metres over what it names. */
const LABEL_HEIGHT = 1.2;
const MOST_NAMED = 6;
const MOST_FRAMED = 3;
const FRAMED_METRES = 12;
const ARC_SHARES = Array.from({ length: 17 }, (_, index) => index / 16);
const ALERTS: Partial<Record<Leg, string>> = { blocked: 'blocked', correction: 'correction' };

const isBreak = (leg?: Leg): boolean => leg === undefined || leg === 'teleport' || leg === 'too_far';

function trackMarks(fixes: Fix[], frame: number, tone: Tone, isSubject: boolean): Mark[] {
  return fixes.flatMap(({ position, leg }, index): Mark[] => {
    const to = toScene(position, frame);
    const alert = isSubject && leg ? ALERTS[leg] : undefined;
    const cross: Mark = { kind: 'cross', at: to, tone: alert ? 'alert' : tone, thin: !isSubject };
    if (isBreak(leg)) {
      return [cross];
    }
    const from = toScene(fixes[index - 1].position, frame);
    if (!alert) {
      return [{ kind: 'line', points: [from, to], tone, thin: true, dashed: leg === 'air' }, cross];
    }
    // A correction often goes straight back along a blocked leg, so it is drawn as a leap over it.
    const lift = leg === 'correction' ? levelLength(subtract(to, from)) : 0;
    const arc = ARC_SHARES.map((share) => raised(mix(from, to, share), lift * share * (1 - share)));
    // The words go over a leap that has room for them, and otherwise under the leg.
    const middle = raised(arc[(arc.length - 1) / 2], lift < 2 ? -0.5 : 0.4);
    return [
      { kind: 'label', at: middle, text: `▲ ${alert}`, tone: 'alert' },
      { kind: 'line', points: arc.slice(0, -1), tone: 'alert' },
      { kind: 'arrow', from: arc[arc.length - 3], to, tone: 'alert' },
      cross,
    ];
  });
}

/** Where it was last seen, or on its way from there to its next fix. */
function placeAt(fixes: Fix[], time: number, frame: number): Vec3 {
  const index = Math.max(
    fixes.findLastIndex((fix) => fix.time <= time),
    0,
  );
  const [last, next] = [fixes[index], fixes.at(index + 1)];
  const at = toScene(last.position, frame);
  if (!next || isBreak(next.leg) || time <= last.time) {
    return at;
  }
  return mix(at, toScene(next.position, frame), (time - last.time) / (next.time - last.time));
}

function bystanderMarks(
  { name, kind, fixes, phases }: Bystander,
  time: number,
  frame: number,
  isNamed: boolean,
): Mark[] {
  const phase = phases.findLast((one) => one.time <= time);
  if (!phase || phase.gone) {
    return [];
  }
  const at = placeAt(fixes, time, frame);
  const tone = phase.ethereal || kind === 'object' ? 'muted' : 'ink';
  const marker: Mark = { kind: kind === 'creature' || kind === 'player' ? 'dot' : 'diamond', at, tone };
  if (!isNamed) {
    return [marker];
  }
  const top = raised(at, LABEL_HEIGHT);
  const text = kind === 'door' ? `${name} · ${phase.ethereal ? 'open' : 'shut'}` : name;
  return [{ kind: 'line', points: [at, top], tone, thin: true }, marker, { kind: 'name', at: top, text, tone }];
}

function fixedMarks(
  { fixes = [], served = [], bystanders }: RecordedScene,
  frame: number,
  isRecorded: boolean,
): Mark[] {
  const moving = bystanders.filter((one) => one.fixes.length > 1);
  return [
    ...moving.flatMap((one) => trackMarks(one.fixes, frame, 'muted', false)),
    ...(isRecorded ? trackMarks(served, frame, 'b', false).filter(({ kind }) => kind === 'cross') : []),
    ...trackMarks(fixes, frame, 'ink', true),
  ];
}

/** The doors and creatures that are nearest to the last fix, since one of them may be why it was corrected. */
function nearestNamed({ fixes = [], bystanders, to }: RecordedScene, frame: number): Vec3[] {
  const end = placeAt(fixes, to, frame);
  const places = bystanders.filter(({ kind }) => kind !== 'object').map((one) => placeAt(one.fixes, to, frame));
  return places.filter((at) => length(subtract(at, end)) < FRAMED_METRES).slice(0, MOST_FRAMED);
}

export function RecordingMarks(): null {
  const store = useStore();
  const recording = deskOf(store).recording.value;
  const frame = store.result.value?.frame;
  const shown = frame === undefined || store.stale.value ? undefined : recording?.shown.value;
  const time = shown && recording ? recording.time.value : 0;
  const fixed = useMemo(() => (shown && frame ? fixedMarks(shown.scene, frame, shown.isRecorded) : []), [shown, frame]);
  const isFinding = shown?.finding !== undefined && showsRecording(store);
  useLayoutEffect(() => {
    if (shown && frame && isFinding) {
      store.stage.frameAlso(nearestNamed(shown.scene, frame));
      return () => store.stage.frameAlso([]);
    }
    return undefined;
  }, [shown, frame, isFinding]);
  // The nearest come first.
  const named = shown?.scene.bystanders.filter(({ kind }) => kind !== 'object').slice(0, MOST_NAMED) ?? [];
  const others = shown?.scene.bystanders
    .filter(({ hasBody }) => !hasBody)
    .flatMap((one) => bystanderMarks(one, time, frame ?? 0, named.includes(one)));
  useMarks('recording', [...fixed, ...(others ?? [])]);
  return null;
}
