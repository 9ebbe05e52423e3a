// The types of the package's bodies, which have the keys of a scenario's and a trace's. See docs/bodies.md.

export type Vec3 = [x: number, y: number, z: number];
export type Rotation = [w: number, x: number, y: number, z: number];

/** Where a body is and how it moves. */
export interface Motion {
  /** `0xXXYYCCCC`: landblock X, landblock Y, cell. */
  cell: string;
  /** Metres, in the frame of the cell's landblock. */
  pos: Vec3;
  /** From jumps, falls and bounces. Walking is no part of it. */
  vel: Vec3;
  contact: boolean;
  walkable: boolean;
  sliding: boolean;
  plane: [nx: number, ny: number, nz: number, d: number] | null;
}

/** What a body had to do with the others in a tick. Each key is there only where it applies. */
export interface Dealings {
  ethereal?: true;
  /** It is ethereal only because someone is in its way. */
  waiting?: true;
  /** There was no room for it to enter, or to teleport. */
  refused?: true;
  /** The names of the bodies that it ran into or passed through, in the order met. */
  touched?: string[];
  /** What ended its flight, in this tick or before: a body's name, or `environment`. */
  hit?: string;
  /** The answers to its looks, by the name of the one looked at. */
  sees?: Record<string, boolean>;
}

/** Of the keys of Motion, a fixture has only `cell` and `pos`, and a body that was refused entry has none. */
export interface BodyRow extends Partial<Motion>, Dealings {
  name: string;
  /** Of a missile that faces along its path. */
  rotation?: Rotation;
}

export interface Walk {
  /** The wanted ground velocity along the landblock's X and Y, in m/s. */
  move?: readonly [x: number, y: number];
  /** A launch speed. It is dropped unless the body is on walkable ground. */
  jump?: number;
}

export interface Spot {
  cell: string;
  position: Readonly<Vec3>;
}

/** Players and creatures are walkers, and arrows and spells are missiles. A fixture, such as a door, never moves. */
export type Kind = 'player' | 'creature' | 'item' | 'fixture' | 'arrow' | 'spell';

/** An entry of a scenario's `bodies`. docs/formats.md says which kinds take each key, and its default. */
export interface Body {
  name: string;
  /** It is `creature` unless given. */
  kind?: Kind;
  start: Spot & { velocity?: Readonly<Vec3>; rotation?: Readonly<Rotation> };
  /** The tick at whose end it enters the world. */
  enters?: number;
  /** Played from the tick after it enters. */
  inputs?: readonly (Walk & { ticks: number })[];
  spheres?: readonly { center: Readonly<Vec3>; radius: number }[];
  step_up?: number;
  step_down?: number;
  edge_slide?: boolean;
  /** What others meet in place of its spheres: the name of one of the world's shapes, or a shape. A fixture needs it. */
  shape?: string | object;
  scale?: number;
  /** It blocks no one, and only the world blocks it. */
  ethereal?: boolean;
  /** A missile does not count it as hit. If it is ethereal too, nothing meets it at all. */
  ignore_collisions?: boolean;
  pk?: 'no' | 'pk' | 'lite' | 'impenetrable';
  friction?: number;
  elasticity?: number;
  inelastic?: boolean;
  gravity?: boolean;
  align_path?: boolean;
  /** The name of the one walker that a missile can hit. */
  target?: string;
}

/** An entry of a scenario's `events`, but `tick` may be left out. `ethereal` opens or shuts a door. */
export type BodyEvent = { body: string; tick?: number } & (
  | { ethereal: boolean }
  | { teleport: Spot }
  | { remove: true }
  | { look: string }
);

/** The game's camera, which is swept from the pivot as far along the offset as it can go. */
export interface Camera {
  /** In the mover's frame, where +Y is ahead. */
  offset: Readonly<Vec3>;
  /** It is [0, 0, 1.5] unless given. */
  pivot?: Readonly<Vec3>;
}
