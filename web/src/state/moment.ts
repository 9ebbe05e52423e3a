// How the page's view and camera are written in a link. Whatever a link says that is not known here is passed over.
import type { Moment } from '../engine/document.ts';
import type { Camera, CameraMode } from './stage_state.ts';

export const TABS = { offset: 'Offset', steps: 'Steps', cells: 'Cells', slopes: 'Slopes' };
export const MODES = { compare: 'Compare', drive: 'Drive', edit: 'Edit' };
export const CAMERAS: Record<CameraMode, string> = { orbit: 'Orbit', side: 'Side', top: 'Top', follow: 'Follow' };

export type Tab = keyof typeof TABS;
export type Mode = keyof typeof MODES;

function known<Name extends string>(names: Record<Name, string>, name: string | undefined): Name | undefined {
  return name !== undefined && Object.hasOwn(names, name) ? (name as Name) : undefined;
}

/** A drive is never part of a link: its reader gets the comparison. */
export function writeView(mode: Mode, tab: Tab): string {
  return mode === 'edit' ? `edit/${tab}` : tab;
}

export function readView(view = ''): { mode: Mode; tab?: Tab } {
  return { mode: view.startsWith('edit/') ? 'edit' : 'compare', tab: known(TABS, view.split('/').at(-1)) };
}

export function writeCamera({ mode, pose, close }: Camera): Pick<Moment, 'camera' | 'pose'> {
  const numbers = pose ? [...pose.target, pose.heading, pose.elevation, pose.distance] : [];
  const name = close && !pose ? `${mode}-close` : mode;
  return { camera: name === 'orbit' ? '' : name, pose: numbers.map((number) => Math.round(number * 100) / 100) };
}

export function readCamera({ camera = '', pose = [] }: Partial<Moment>): Camera {
  const [name, detail] = camera.split('-');
  const mode = known(CAMERAS, name) ?? 'orbit';
  const [x, y, z, heading, elevation, distance] = pose;
  if (pose.length === 6 && distance > 0 && pose.every((number) => Math.abs(number) < 1e5)) {
    return { mode, pose: { target: [x, y, z], heading, elevation, distance } };
  }
  return { mode, close: detail === 'close' };
}
