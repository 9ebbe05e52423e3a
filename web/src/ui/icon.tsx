import type { JSX } from 'preact';

const OUTLINES = {
  down: 'M4.5 6.5 8 10l3.5-3.5',
  left: 'M10 4 6 8l4 4',
  right: 'm6 4 4 4-4 4',
  first: 'M11.5 4l-4 4 4 4M4.5 4v8',
  last: 'm4.5 4 4 4-4 4M11.5 4v8',
  check: 'm3.5 8.5 3 3 6-7',
  close: 'm4 4 8 8M12 4l-8 8',
  undo: 'M6 3.5 3 6.5l3 3M3 6.5h6.5a3.25 3.25 0 0 1 0 6.5H7',
  redo: 'm10 3.5 3 3-3 3M13 6.5H6.5a3.25 3.25 0 0 0 0 6.5H9',
  fit: 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3',
  swap: 'M10.5 2.5 13 5l-2.5 2.5M13 5H3.5M5.5 8.5 3 11l2.5 2.5M3 11h9.5',
  move: 'M8 2v12M2 8h12M6.25 3.75 8 2l1.75 1.75M6.25 12.25 8 14l1.75-1.75M3.75 6.25 2 8l1.75 1.75M12.25 6.25 14 8l-1.75 1.75',
  keys: 'M1.75 4.25h12.5v7.5H1.75zM5 9.25h6M4.5 6.75h0M6.8 6.75h0M9.2 6.75h0M11.5 6.75h0',
  table: 'M2.5 3.5h11v9h-11zM2.5 6.5h11M6.5 6.5v6',
  eye: 'M1.5 8Q8 .5 14.5 8Q8 15.5 1.5 8M8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3',
  minus: 'M3.5 8h9',
  plus: 'M8 3.5v9M3.5 8h9',
  door: 'M4.5 2.5h7v11h-7zM9.25 8.25h0',
  doorway: 'M4.5 13.5v-11h7v11',
  creature: 'M8 2a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 7a3.4 3.4 0 1 0 0 6.8A3.4 3.4 0 0 0 8 7',
  shot: 'M3 13 13 3M8.5 3H13v4.5M2.5 10.5h3v3',
  aim: 'M8 2.5v3M8 10.5v3M2.5 8h3M10.5 8h3',
  teleport: 'M2.5 11.5C4 3 10 3 13 10.5M13.75 6.75 13 10.5 9.5 9',
  ring: 'M8 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7',
  ramp: 'M1.5 12.5h13v-8z',
  stairs: 'M1.5 12.5v-3h4.3v-3h4.4v-3h4.3v9z',
  wall: 'M6.25 2.5h3.5v11h-3.5z',
  ledge: 'M1.5 7.5h13v5h-13z',
  pillar: 'M5 3.5c0-1.6 6-1.6 6 0s-6 1.6-6 0v9c0 1.6 6 1.6 6 0v-9',
  hut: 'M2.5 13.5v-11h11v11h-3.25v-7h-4.5v7z',
};

const SOLIDS = {
  play: 'M5 3.5v9L12.5 8z',
  pause: 'M4.75 3.75h1.5v8.5h-1.5zM9.75 3.75h1.5v8.5h-1.5z',
  alert: 'M8 4l4.25 7.5h-8.5z',
  diamond: 'M8 4l4 4-4 4-4-4z',
  disc: OUTLINES.ring,
  speck: 'M8 7.6a.4.4 0 1 0 0 .8.4.4 0 0 0 0-.8',
};

const PATHS = { ...OUTLINES, ...SOLIDS };

export type IconName = keyof typeof PATHS;

/** With a `label` it stands for those words; without one it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <>
      <svg class={name in SOLIDS ? 'icon solid' : 'icon'} width="16" height="16" viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
      {label && <span class="visually-hidden">{label}</span>}
    </>
  );
}
