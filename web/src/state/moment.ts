// How the page's view and camera are written in a link. Whatever a link says that is not known here is passed over.
import type { ChartName } from '../engine/comparison.ts';
import type { Moment } from '../engine/document.ts';
import type { SideName } from '../engine/values.ts';
import type { Span } from './cursor.ts';
import type { Camera, CameraMode } from './stage_state.ts';

export const TABS = { offset: 'Offset', steps: 'Steps', cells: 'Cells', slopes: 'Slopes' };
export const MODES = { compare: 'Compare', drive: 'Drive', edit: 'Edit' };
export const CAMERAS: Record<CameraMode, string> = { orbit: 'Orbit', side: 'Side', top: 'Top', follow: 'Follow' };

export type Tab = keyof typeof TABS;
export type Mode = keyof typeof MODES;

/** The choices that the inspector and the timeline offer. They last until another scenario is opened. */
export interface Look {
  /** The side whose sub-step the figures are drawn round. */
  side: SideName;
  /** Without one, the verdict picks the chart. */
  chart?: ChartName;
  /** The Cells tab shows what the mover's eye sees. */
  sight: boolean;
}

export interface View {
  mode: Mode;
  tab?: Tab;
  look: Look;
  zoom?: Span;
  loop?: Span;
}

const CHARTS: Record<ChartName, true> = { speed: true, height: true, gap: true, heading: true };

function known<Name extends string>(names: Record<Name, unknown>, name: string | undefined): Name | undefined {
  return name !== undefined && Object.hasOwn(names, name) ? (name as Name) : undefined;
}

const toHundredths = (number: number): number => Math.round(number * 100) / 100;

/**
 * Such as `edit/side=b/zoom=10-20/offset`. The mode is first and the tab last, where the first release looks for them.
 * A drive is never part of a link: its reader gets the comparison.
 */
export function writeView({ mode, tab, look, zoom, loop }: View): string {
  const words = [
    mode === 'edit' && 'edit',
    look.side === 'b' && 'side=b',
    look.chart && `chart=${look.chart}`,
    look.sight && 'sight',
    zoom && `zoom=${zoom.map(toHundredths).join('-')}`,
    loop && `loop=${loop.join('-')}`,
    tab,
  ];
  return words.filter(Boolean).join('/');
}

function readSpan(text = ''): Span | undefined {
  const match = /^([\d.]+)-([\d.]+)$/.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

export function readView(view = ''): View {
  const words = view.split('/');
  const { side, chart, zoom, loop }: Record<string, string | undefined> = Object.fromEntries(
    words.map((word) => word.split('=')),
  );
  return {
    mode: view.startsWith('edit/') ? 'edit' : 'compare',
    tab: known(TABS, words.at(-1)),
    look: { side: side === 'b' ? 'b' : 'a', chart: known(CHARTS, chart), sight: words.includes('sight') },
    zoom: readSpan(zoom),
    loop: readSpan(loop),
  };
}

export function writeCamera({ mode, pose, close, eye }: Camera): Pick<Moment, 'camera' | 'pose'> {
  const numbers = pose ? [...pose.target, pose.yaw, pose.elevation, pose.distance] : [];
  const name = eye ? `${mode}-eye` : close && !pose ? `${mode}-close` : mode;
  return { camera: name === 'orbit' ? '' : name, pose: numbers.map(toHundredths) };
}

export function readCamera({ camera = '', pose = [] }: Partial<Moment>): Camera {
  const [name, detail] = camera.split('-');
  const mode = known(CAMERAS, name) ?? 'orbit';
  const [x, y, z, yaw, elevation, distance] = pose;
  if (pose.length === 6 && distance > 0 && pose.every((number) => Math.abs(number) < 1e5)) {
    return { mode, pose: { target: [x, y, z], yaw, elevation, distance } };
  }
  return mode === 'follow' && detail === 'eye' ? { mode, eye: true } : { mode, close: detail === 'close' };
}
