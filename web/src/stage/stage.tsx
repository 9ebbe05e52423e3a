import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CAMERAS } from '../state/moment.ts';
import type { Store } from '../state/store.ts';
import { Choices, IconButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { listenForGestures } from './gestures.ts';
import { StageScene } from './scene.ts';
import { StallCaption } from './stall_caption.tsx';
import { SubjectPicker } from './subject_picker.tsx';
import './stage.css';

const NO_WEBGL = 'This browser gives the page no WebGL, so a drawing stands in for the 3D view.';
const CONTEXT_LOST = 'The browser took WebGL away, so a drawing stands in for the 3D view until it is back.';

function Labels({ scene }: { scene: StageScene }): JSX.Element {
  return (
    <div class="stage-labels" aria-hidden="true">
      {scene.labels.value.map(({ kind, text, tone, x, y }, index) => (
        <span
          key={index}
          class={kind === 'badge' ? `badge ${tone}` : `stage-${kind} tone-${tone}`}
          style={{ translate: `${x}px ${y}px` }}
        >
          {text}
        </span>
      ))}
    </div>
  );
}

function CameraControls(): JSX.Element {
  const { stage, doc } = useStore();
  const { mode, pose, close, eye } = stage.camera.value;
  const hasEye = doc.value.scenario.camera !== undefined;
  const aim = (chosen: typeof mode | 'eye'): void =>
    stage.aim(chosen === 'eye' ? { mode: 'follow', eye: true } : { mode: chosen });
  return (
    <div class="camera-controls">
      {(pose || close) && <IconButton icon="fit" label="Frame the whole run" onClick={() => aim(mode)} />}
      <Choices<typeof mode | 'eye'>
        label="Camera"
        options={hasEye ? { ...CAMERAS, eye: 'Eye' } : CAMERAS}
        value={hasEye && eye ? 'eye' : mode}
        onChoose={aim}
      />
    </div>
  );
}

function select(store: Store, x: number, y: number): void {
  const { stage, mode, tab } = store;
  const picked = stage.viewport.peek()?.pick(x, y);
  const body = stage.viewport.peek()?.pickBody(x, y);
  stage.click(picked, body);
  if (mode.peek() === 'compare' && body !== undefined) {
    stage.select(undefined);
    store.setSubject(body);
  } else if (mode.peek() === 'compare') {
    stage.select(picked && picked.instance >= 0 ? { ...picked, part: -1 } : undefined);
    store.showTab(stage.selected.peek() ? 'steps' : tab.peek());
  }
}

function showWhatIsUnder({ stage, mode }: Store, { currentTarget, buttons, offsetX, offsetY }: PointerEvent): void {
  const body = buttons === 0 && mode.peek() !== 'drive' ? stage.viewport.peek()?.pickBody(offsetX, offsetY) : undefined;
  const canvas = currentTarget as HTMLElement;
  canvas.dataset.onBody = String(body !== undefined);
  canvas.title = body ?? '';
}

interface StageProps {
  /** What takes the stage without WebGL. */
  fallback: ComponentChildren;
  /** Controls at the bottom left. */
  controls: ComponentChildren;
  /** Laid over the scene, in the coordinates of `store.stage.viewport`. */
  children: ComponentChildren;
}

export function Stage({ fallback, controls, children }: StageProps): JSX.Element {
  const store = useStore();
  const canvas = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const [scene, setScene] = useState<StageScene>();
  const [fault, setFault] = useState<string>();

  useEffect(() => {
    const context = canvas.current?.getContext('webgl2', { antialias: true, alpha: false });
    if (!canvas.current || !overlay.current || !context) {
      return setFault(NO_WEBGL);
    }
    const made = new StageScene(canvas.current, context, overlay.current, store);
    const mounted = new AbortController();
    const { signal } = mounted;
    const restore = (): void => {
      setFault(undefined);
      made.redraw();
    };
    canvas.current.addEventListener('webglcontextlost', () => setFault(CONTEXT_LOST), { signal });
    canvas.current.addEventListener('webglcontextrestored', restore, { signal });
    listenForGestures(canvas.current, store.stage, (x, y) => select(store, x, y), signal);
    canvas.current.addEventListener('pointermove', (event) => showWhatIsUnder(store, event), { signal });
    setScene(made);
    return () => {
      mounted.abort();
      made.dispose();
    };
  }, [store]);

  const pinned = store.stage.explaining.value !== undefined && store.mode.value === 'compare';
  const shown = !fault && store.result.value !== undefined;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: letter keys act while the stage has focus.
    <section class="stage" aria-label="Stage" tabIndex={0} data-keys data-pinned={pinned}>
      <div class="stage-scene dims" data-hidden={!shown}>
        <canvas ref={canvas} />
        <canvas ref={overlay} class="stage-marks" />
        {scene && <Labels scene={scene} />}
      </div>
      {fault && (
        <div class="stage-fallback dims">
          <p class="caption">{fault}</p>
          {fallback}
        </div>
      )}
      <div class="stage-layer">{children}</div>
      <StallCaption />
      <div class="stage-controls">
        {controls}
        <SubjectPicker />
        {shown && store.mode.value !== 'drive' && <CameraControls />}
      </div>
    </section>
  );
}
