import { type OrthographicCamera, type PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';
import type { Plane, Vec3 } from '../engine/values.ts';
import type { CameraPose, Pick, Viewport } from '../state/stage_state.ts';
import { dot, heightOver } from '../ui/vectors.ts';
import { bodyUnder, type CrowdMoment } from './crowd.ts';
import { lookDirection } from './framing.ts';

export interface StageViewport extends Viewport {
  /** What is on its negative side is behind the camera. */
  nearPlane: Plane;
}

interface Shot {
  camera: PerspectiveCamera | OrthographicCamera;
  halfView: number;
  pose: CameraPose;
  width: number;
  height: number;
  sideYaw: number;
  capture(): HTMLCanvasElement;
}

export function viewportOf(
  { camera, halfView, ...shot }: Shot,
  pick: (ray: Raycaster) => Pick | undefined,
  moment: CrowdMoment | undefined,
): StageViewport {
  const { pose, width, height } = shot;
  const forward = lookDirection(pose);
  const nearPlane: Plane = [...forward, -dot(forward, camera.position.toArray()) - camera.near];
  const depthOf = (point: Vec3): number =>
    'isOrthographicCamera' in camera ? pose.distance : heightOver(nearPlane, point) + camera.near;
  const caster = (x: number, y: number): Raycaster => {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), camera);
    return raycaster;
  };
  const viewport: StageViewport = {
    ...shot,
    nearPlane,
    project(point) {
      const { x, y } = new Vector3(...point).project(camera);
      return depthOf(point) > 0 ? [((x + 1) * width) / 2, ((1 - y) * height) / 2] : undefined;
    },
    pixelsPerMetre: (point) => height / (2 * depthOf(point) * halfView),
    ray(x, y) {
      const { origin, direction } = caster(x, y).ray;
      return { origin: origin.toArray(), direction: direction.toArray() };
    },
    pick: (x, y) => pick(caster(x, y)),
    pickBody: (x, y) => moment && bodyUnder(moment, viewport, x, y),
  };
  return viewport;
}
