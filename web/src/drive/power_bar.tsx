import type { JSX } from 'preact';
import { useStore } from '../ui/hooks.ts';
import type { Charge } from './drive.ts';
import type { Driver } from './driver.ts';

const WORDS: Partial<Record<Charge['jump'], string>> = {
  standing: 'Standing jump',
  airborne: 'No jump: not on walkable ground',
  overloaded: 'No jump: too heavy a burden',
};

/** The leader's jump, under its feet: how full it is, or why it was refused. */
export function PowerBar({ driver }: { driver: Driver }): JSX.Element | null {
  const { stage } = useStore();
  const [charge, live] = [driver.charge.value, stage.live.value];
  const feet = live?.[live.lead];
  if (!charge || !feet) {
    return null;
  }
  const at = stage.viewport.value?.project(feet);
  const percent = Math.round(charge.power * 100);
  const refused = charge.jump === 'airborne' || charge.jump === 'overloaded';
  return (
    <div class={`power-bar caption tone-${live.lead}`} style={at && { left: `${at[0]}px`, top: `${at[1]}px` }}>
      {!refused && <progress aria-label="Jump power" max={100} value={percent} />}
      <span>{refused ? WORDS[charge.jump] : `${WORDS[charge.jump] ?? 'Jump'} ${percent}%`}</span>
    </div>
  );
}
