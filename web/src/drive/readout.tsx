import type { JSX } from 'preact';
import type { LiveState } from '../engine/live_mover.ts';
import { FOOTING_TEXT } from '../engine/track.ts';
import { Badge } from '../ui/controls.tsx';
import { cellText, speedText } from '../ui/format.ts';
import type { Driver } from './driver.ts';
import { driveKeys } from './key_hints.ts';

function footingText({ contact, walkable }: LiveState): string {
  if (!contact) {
    return FOOTING_TEXT.air;
  }
  return walkable ? FOOTING_TEXT.ground : FOOTING_TEXT.steep;
}

export function Readout({ driver }: { driver: Driver }): JSX.Element {
  const states = driver.states.value;
  const lead = states.length === 1 ? states[0][0] : driver.lead.value;
  return (
    <table class="drive-readout" aria-label="The movers now">
      <tbody>
        {states.map(([side, state]) => (
          <tr key={side} data-lead={side === lead}>
            <th scope="row">
              <Badge side={side} />
            </th>
            <td class={`drive-speed tone-${side}`}>{speedText(state.speed)}</td>
            <td class="drive-footing">{!state.lacksFooting && footingText(state)}</td>
            <td>
              <code>{!state.lacksCell && cellText(state.cell)}</code>
            </td>
            <td class="drive-role caption">{side === lead ? 'you' : 'ghost'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function KeyHints(): JSX.Element {
  return (
    <ul class="drive-hints caption keyboard-only" aria-label="Driving keys">
      {driveKeys.value.map(([keys, meaning]) => (
        <li key={keys}>
          {keys.split(' ').map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}{' '}
          {meaning}
        </li>
      ))}
    </ul>
  );
}
