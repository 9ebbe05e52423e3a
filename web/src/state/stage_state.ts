// What the other views know of the stage, and ask of it.
import { computed } from '@preact/signals';
import type { Crowd } from '../engine/crowd.ts';
import type { SideName, Surface, Vec3 } from '../engine/values.ts';
import type { Mark } from './marks.ts';
import { state, write } from './writing.ts';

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
  /** Follow looks through the eye of the scenario's camera, if it has one. */
  eye?: boolean;
}

export interface Pick extends Surface {
  point: Vec3;
}

/** The stage as last drawn. Screen points are CSS pixels from its top left corner. */
export interface Viewport {
  width: number;
  height: number;
  pose: CameraPose;
  /** The yaw that the Side camera would have. */
  sideYaw: number;
  /** Nothing for a point behind the camera. */
  project(point: Vec3): [x: number, y: number] | undefined;
  pixelsPerMetre(point: Vec3): number;
  ray(x: number, y: number): { origin: Vec3; direction: Vec3 };
  /** The nearest visible surface under a screen point. */
  pick(x: number, y: number): Pick | undefined;
  /** The name of the body under a screen point. */
  pickBody(x: number, y: number): string | undefined;
  /** The stage as a picture, with its marks and labels. */
  capture(): HTMLCanvasElement;
}

/** Movers that are posed from outside the timeline. While it is set, the stage shows these and no recorded trails. */
export interface LiveScene {
  /** Each mover's origin. */
  a: Vec3;
  b?: Vec3;
  /** In degrees clockwise from north. A mover that is not keyed has none. */
  headings: Partial<Record<SideName, number>>;
  /** The side that is solid, and that the camera follows. */
  lead: SideName;
  /** The height of the floor on which that side last stood, from which buildings are cut. */
  floor: number;
  /** The bodies' last few seconds, and the tick, or the time between two, at which to show them. */
  crowd?: Crowd;
  time: number;
}

/** Hears of the surface under a click, and of any body there. */
type ClickListener = (picked: Pick | undefined, body?: string) => void;

const EIGHTH = Math.PI / 4;

/** The only writer of the camera. */
export class StageState {
  readonly camera = state<Camera>({ mode: 'orbit' });
  /** Replaced on each frame drawn, so a component that reads it keeps up with the camera. */
  readonly viewport = state<Viewport | undefined>(undefined);
  /** False without WebGL. */
  readonly isDrawn = computed(() => this.viewport.value !== undefined);
  readonly live = state<LiveScene | undefined>(undefined);
  /** A surface to light while something that names it is hovered. */
  readonly lit = state<Surface | undefined>(undefined);
  /** The surface that was clicked. */
  readonly selected = state<Surface | undefined>(undefined);
  /** Points that a camera which frames the run keeps in view as well. */
  readonly alsoFramed = state<readonly Vec3[]>([]);
  /** After "Show why" the inspector scrolls to its explanation, and a small window pins the stage beside it. */
  readonly explaining = state<'asked' | 'shown' | undefined>(undefined);
  /** The yaw of the camera, in whole steps of an eighth of a turn, so that a figure can face the same way. */
  readonly roughYaw = computed(() => Math.round((this.viewport.value?.pose.yaw ?? Math.PI / 2) / EIGHTH) * EIGHTH);

  readonly #marksByOwner = state<Readonly<Record<string, readonly Mark[]>>>({});
  readonly marks = computed(() => Object.values(this.#marksByOwner.value).flat());
  /** The camera that `holdCamera` made. */
  #held: Camera | undefined;
  readonly #clickListeners = new Set<ClickListener>();

  setMarks(owner: string, marks: readonly Mark[]): void {
    write(this.#marksByOwner, { ...this.#marksByOwner.peek(), [owner]: marks });
  }

  showLive(live: LiveScene | undefined): void {
    write(this.live, live);
  }

  light(surface: Surface | undefined): void {
    write(this.lit, surface);
  }

  select(surface: Surface | undefined): void {
    write(this.selected, surface);
  }

  frameAlso(points: readonly Vec3[]): void {
    write(this.alsoFramed, points);
  }

  explain(progress: 'asked' | 'shown'): void {
    write(this.explaining, progress);
  }

  setViewport(viewport: Viewport | undefined): void {
    write(this.viewport, viewport);
  }

  /** Tells `listener` of each click on the scene, until the function that is returned is called. */
  hearClicks(listener: ClickListener): () => void {
    this.#clickListeners.add(listener);
    return () => this.#clickListeners.delete(listener);
  }

  click(picked: Pick | undefined, body?: string): void {
    for (const listener of this.#clickListeners) {
      listener(picked, body);
    }
  }

  /** Framing the whole run again ends an explanation. */
  aim(camera: Camera): void {
    write(this.camera, camera);
    if (!camera.close && !camera.pose) {
      write(this.explaining, undefined);
    }
  }

  /** Moves the camera on from where the user last put it, or else from where it is drawn. */
  moveCamera(change: (pose: CameraPose) => Partial<CameraPose>, mode = this.camera.peek().mode): void {
    const pose = this.camera.peek().pose ?? this.viewport.peek()?.pose;
    if (pose) {
      this.aim({ mode, pose: { ...pose, ...change(pose) } });
    }
  }

  /** Turns the camera by angles in radians, as a drag does. */
  look(turn: number, tilt: number): void {
    const mode = this.camera.peek().mode === 'follow' ? 'follow' : 'orbit';
    this.moveCamera(({ yaw, elevation }) => ({ yaw: yaw + turn, elevation: orbitElevation(elevation + tilt) }), mode);
  }

  /** For a drag, since a camera that kept framing the run would move the ground under the pointer. */
  holdCamera(): void {
    const { mode, pose } = this.camera.peek();
    if (!pose || mode === 'follow') {
      this.#held = { mode: mode === 'follow' ? 'orbit' : mode, pose: this.viewport.peek()?.pose };
      this.aim(this.#held);
    }
  }

  /** Lets a held camera frame the scene again, unless the user has moved it since. */
  releaseCamera(): void {
    if (this.camera.peek() === this.#held) {
      this.aim({ mode: this.#held.mode });
    }
  }
}

/** An orbit stays above the horizon, and short of the pole. */
function orbitElevation(elevation: number): number {
  return Math.max(0.03, Math.min(elevation, Math.PI / 2 - 0.02));
}
