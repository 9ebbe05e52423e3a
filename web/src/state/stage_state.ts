// What the other views know of the stage, and ask of it.
import { computed, signal } from '@preact/signals';
import type { Surface } from '../engine/scenery.ts';
import type { SideName, Vec3 } from '../engine/values.ts';
import type { Mark } from './marks.ts';

export type CameraMode = 'orbit' | 'side' | 'top' | 'follow';

export interface CameraPose {
  target: Vec3;
  /** The direction in which the camera looks, in radians anticlockwise from +X. */
  yaw: number;
  /** Radians above the horizon. */
  elevation: number;
  distance: number;
}

export interface Camera {
  mode: CameraMode;
  /** Where the user put it. Without a pose it frames the action, and goes on doing so as that changes. */
  pose?: CameraPose;
  /** Without a pose, frame the mover and not the whole run. */
  close?: boolean;
}

export interface Pick extends Surface {
  point: Vec3;
  normal: Vec3;
}

/** The stage as last drawn. Screen points are CSS pixels from its top left corner. */
export interface Viewport {
  width: number;
  height: number;
  pose: CameraPose;
  /** Nothing for a point behind the camera. */
  project(point: Vec3): [x: number, y: number] | undefined;
  pixelsPerMetre(point: Vec3): number;
  ray(x: number, y: number): { origin: Vec3; direction: Vec3 };
  /** The nearest visible surface under a screen point. */
  pick(x: number, y: number): Pick | undefined;
}

/** Movers that are posed from outside the timeline. While it is set, the stage shows these and no recorded trails. */
export interface LiveScene {
  /** Each mover's origin. */
  a: Vec3;
  b?: Vec3;
  /** The side that is solid, and that the camera follows. */
  lead: SideName;
  /** The height of the floor on which that side last stood, from which buildings are cut. */
  floor: number;
}

const EIGHTH = Math.PI / 4;

export class StageState {
  readonly camera = signal<Camera>({ mode: 'orbit' });
  /** Replaced on each frame drawn, so a component that reads it keeps up with the camera. */
  readonly viewport = signal<Viewport | undefined>(undefined);
  readonly live = signal<LiveScene | undefined>(undefined);
  /** A surface to light while something that names it is hovered. */
  readonly lit = signal<Surface | undefined>(undefined);
  /** The surface that was clicked. */
  readonly selected = signal<Surface | undefined>(undefined);
  /** Points that a camera which frames the run keeps in view as well. */
  readonly alsoFramed = signal<readonly Vec3[]>([]);
  /** "Show why" has been pressed. The inspector then scrolls to its explanation, and a small window pins the stage. */
  readonly explaining = signal<'asked' | 'shown' | undefined>(undefined);
  /** The yaw of the camera, in whole steps of an eighth of a turn, so that a figure can face the same way. */
  readonly roughYaw = computed(() => Math.round((this.viewport.value?.pose.yaw ?? Math.PI / 2) / EIGHTH) * EIGHTH);
  /** The yaw of the Side camera. */
  sideYaw = Math.PI / 2;
  /** Hears of a click on the scene, and of the surface under it. */
  onClick: ((picked: Pick | undefined) => void) | undefined;
  /** The stage as a picture, with its marks and labels. Nothing without WebGL. */
  capture: (() => HTMLCanvasElement) | undefined;

  readonly #marksByOwner = signal<Readonly<Record<string, readonly Mark[]>>>({});
  readonly marks = computed(() => Object.values(this.#marksByOwner.value).flat());

  setMarks(owner: string, marks: readonly Mark[]): void {
    this.#marksByOwner.value = { ...this.#marksByOwner.peek(), [owner]: marks };
  }

  /** Turns the camera by angles in radians, as a drag does. */
  look(yaw: number, elevation: number): void {
    const { mode, pose = this.viewport.peek()?.pose } = this.camera.peek();
    if (pose) {
      this.camera.value = {
        mode: mode === 'follow' ? mode : 'orbit',
        pose: { ...pose, yaw: pose.yaw + yaw, elevation: orbitElevation(pose.elevation + elevation) },
      };
    }
  }
}

/** An orbit stays above the horizon, and short of the pole. */
function orbitElevation(elevation: number): number {
  return Math.max(0.03, Math.min(elevation, Math.PI / 2 - 0.02));
}
