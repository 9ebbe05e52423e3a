// Draws the store's state with three.js, one frame for each change and none while nothing changes.

import { signal } from '@preact/signals';
import { ColorManagement, LinearSRGBColorSpace, Object3D, Scene, WebGLRenderer } from 'three';
import type { Comparison } from '../engine/comparison.ts';
import { MOVER } from '../engine/crowd.ts';
import type { Vec3 } from '../engine/values.ts';
import type { Mark } from '../state/marks.ts';
import type { Camera, CameraPose } from '../state/stage_state.ts';
import type { Store } from '../state/store.ts';
import type { CellShape } from '../ui/cell_shapes.ts';
import { prefersStillness } from '../ui/hooks.ts';
import { darkScheme, readPalette } from '../ui/palette.ts';
import { type Rectangle, shifted } from '../ui/placing.ts';
import { boxAround, heightOver, levelLength, raised, subtract } from '../ui/vectors.ts';
import { BodyModels } from './body_models.ts';
import {
  badgeMarks,
  type Cast,
  castAmong,
  cellMarks,
  comparisonMarks,
  facingMarks,
  liveCast,
  moverPatches,
  recordedCast,
  watchedOrigins,
} from './cast.ts';
import { type CrowdMoment, crowdAt } from './crowd.ts';
import { crowdMarks, sightLineOf } from './crowd_marks.ts';
import { CutFaces } from './cut_faces.ts';
import { type Framing, frameAction, lookDirection, moverHeight } from './framing.ts';
import { type Label, layOutLabels, paintLabels } from './labels.ts';
import { landblockEdgeMarks } from './landblock_edges.ts';
import { MoverModel } from './movers.ts';
import { drawMarks } from './overlay.ts';
import {
  aboveGround,
  cameraAt,
  easedShare,
  easePose,
  halfViewOf,
  isFlat,
  poseThrough,
  throughLens,
  wantedPose,
} from './rig.ts';
import { focusFor, StageSet, sectionFor } from './set.ts';
import { slopeGaugeMarks } from './slope_gauge.ts';
import { type Cuts, Surfaces } from './surfaces.ts';
import { Trail } from './trail.ts';
import { type StageViewport, viewportOf } from './viewport.ts';

ColorManagement.enabled = false;
Object3D.DEFAULT_UP.set(0, 0, 1);

const CUT_ABOVE_FLOOR = 2.2;
const UNCUT = 1e6;
/** When the foot sphere's radius is this many pixels, a stride can be seen, and the mover turns to glass. */
const CLOSE_PIXELS = 80;

interface Staged {
  comparison: Comparison;
  set: StageSet;
  framing: Framing;
  edges: Mark[];
}

interface Aim {
  pose: CameraPose;
  cuts: Cuts;
  atRest: boolean;
}

/** A body goes with the part of the world that it is in: the far distance, or a storey that is cut away. */
function isLeftIn(origin: Vec3, { focus, height }: Cuts, { indoors }: Cast): boolean {
  return (
    levelLength(subtract(origin, focus.center)) < focus.radius && !(indoors && origin[2] > height + CUT_ABOVE_FLOOR / 4)
  );
}

export class StageScene {
  readonly labels = signal<Label[]>([]);
  readonly #store: Store;
  readonly #overlay: HTMLCanvasElement;
  readonly #renderer: WebGLRenderer;
  readonly #surfaces = new Surfaces();
  readonly #cutFaces = new CutFaces();
  readonly #trails = { a: new Trail('a'), b: new Trail('b') };
  readonly #movers = { a: new MoverModel(), b: new MoverModel() };
  readonly #bodies = new BodyModels();
  readonly #scene = new Scene();
  readonly #stops: (() => void)[] = [];
  #palette = readPalette();
  #staged: Staged | undefined;
  /** What the meshes were last built for. */
  #builtFor = { buildings: '', cuts: '' };
  /** These two ease. Without a value they start where they are wanted. */
  #pose: CameraPose | undefined;
  #cutHeight: number | undefined;
  #request = 0;
  /** When the last frame was drawn, if it left something still easing. */
  #easingSince: number | undefined;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, overlay: HTMLCanvasElement, store: Store) {
    this.#store = store;
    this.#overlay = overlay;
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#renderer.shadowMap.enabled = true;
    this.#scene.add(
      this.#surfaces,
      this.#cutFaces,
      this.#bodies,
      ...Object.values(this.#trails),
      ...Object.values(this.#movers),
    );
    this.redraw();
    this.#watch(canvas);
  }

  dispose(): void {
    for (const stop of this.#stops) {
      stop();
    }
    cancelAnimationFrame(this.#request);
    this.#renderer.dispose();
    this.#store.stage.setViewport(undefined);
  }

  #watch(canvas: HTMLCanvasElement): void {
    const { result, cursor, stage, tab, mode, look, inspection } = this.#store;
    const watched = [
      result,
      tab,
      mode,
      look,
      inspection,
      cursor.shown,
      stage.camera,
      stage.live,
      stage.lit,
      stage.selected,
      stage.marks,
      stage.alsoFramed,
    ];
    const resizes = new ResizeObserver(() => this.#requestFrame());
    const scheme = darkScheme();
    resizes.observe(canvas);
    scheme.onchange = () => this.redraw();
    this.#stops.push(
      ...watched.map((source) => source.subscribe(() => this.#requestFrame())),
      () => resizes.disconnect(),
      () => {
        scheme.onchange = null;
      },
    );
  }

  #requestFrame(): void {
    this.#request ||= requestAnimationFrame((now) => {
      this.#request = 0;
      const share = prefersStillness() ? 1 : easedShare(now - (this.#easingSince ?? now - 16));
      this.#easingSince = this.#draw(share) ? undefined : now;
      if (this.#easingSince !== undefined) {
        this.#requestFrame();
      }
    });
  }

  /** Reads the theme again and draws everything afresh. */
  redraw(): void {
    this.#palette = readPalette();
    this.#renderer.setClearColor(this.#palette.paper);
    this.#surfaces.setPalette(this.#palette);
    this.#bodies.setPalette(this.#palette);
    for (const side of ['a', 'b'] as const) {
      this.#trails[side].setPalette(this.#palette);
      this.#movers[side].colour.set(this.#palette[side]);
      this.#movers[side].paper.set(this.#palette.paper);
    }
    this.#builtFor.cuts = '';
    this.#requestFrame();
  }

  /** Moves whatever eases by `share` of the way, draws, and says whether all has come to rest. */
  #draw(share: number): boolean {
    const { result, cursor, stage } = this.#store;
    const comparison = result.peek();
    const { clientWidth: width, clientHeight: height } = this.#renderer.domElement;
    if (!comparison || width === 0 || height === 0) {
      return true;
    }
    const staged = this.#stage(comparison);
    const live = stage.live.peek();
    const moment = this.#crowdMoment(comparison);
    const alone = live ? liveCast(comparison, live) : recordedCast(comparison, cursor.shown.peek());
    const cast = moment ? castAmong(alone, moment) : alone;
    const camera = stage.camera.peek();
    const sightLine = camera.eye && moment ? sightLineOf(moment, moment.films.at(0)?.[0] ?? 'a') : undefined;
    const aimed = this.#aim(staged, cast, camera, width / height, share);
    const { pose, cuts, atRest } = sightLine ? this.#lookThrough(sightLine, aimed) : aimed;
    const seen = moment && { ...moment, bodies: moment.bodies.filter(({ origin }) => isLeftIn(origin, cuts, cast)) };
    const halfView = halfViewOf(camera);
    const lens = cameraAt(throughLens(pose, halfView), halfView, isFlat(camera), width / height);
    const shot = {
      camera: lens,
      halfView,
      pose,
      width,
      height,
      sideYaw: staged.framing.sideOn,
      capture: () => this.#capture(),
    };
    const viewport = viewportOf(shot, (ray) => this.#surfaces.pick(ray), seen);
    const footPixels = comparison.a.spheres[0].radius * viewport.pixelsPerMetre(cast.lead);
    const close = !sightLine && (camera.close === true || footPixels > CLOSE_PIXELS);

    const cells = this.#cut(staged, cast, cuts);
    this.#poseMovers(cast, close, sightLine !== undefined);
    this.#bodies.show(seen, lookDirection(pose), height);
    this.#surfaces.setLook(comparison.a, stage.lit.peek() ?? stage.selected.peek());
    for (const trail of Object.values(this.#trails)) {
      trail.show(live ? undefined : cursor.shown.peek(), viewport.pixelsPerMetre(pose.target));
    }
    this.#resize(width, height);
    this.#renderer.render(this.#scene, lens);

    const gauged =
      !close && !sightLine && (camera.mode === 'follow' || camera.mode === 'top') && this.#store.mode.peek() !== 'edit';
    const marks = [
      ...badgeMarks(cast, viewport),
      ...(close || camera.mode === 'follow' ? [] : facingMarks(cast, viewport)),
      ...(live ? [] : comparisonMarks(cast, comparison, cursor.shown.peek(), viewport)),
      ...stage.marks.peek().filter((mark) => close || !mark.detail),
      ...(seen ? crowdMarks(seen, cast.lead, viewport, !sightLine) : []),
      ...(gauged ? slopeGaugeMarks(cast, staged.set.terrain, pose, moverHeight(comparison.a)) : []),
      ...(sightLine ? [] : cellMarks(cells, cuts, cast.floor)),
      ...(cast.indoors ? [] : staged.edges),
    ];
    this.#drawMarks(marks, viewport);
    const movers = close ? [] : moverPatches(cast, viewport);
    this.labels.value = layOutLabels(marks, viewport, { movers, controls: this.#controlPatches() });
    stage.setViewport(viewport);
    return atRest;
  }

  #crowdMoment(comparison: Comparison): CrowdMoment | undefined {
    const live = this.#store.stage.live.peek();
    if (live) {
      return live.crowd && crowdAt(live.crowd, live.time, live.lead, MOVER);
    }
    return comparison.crowd && crowdAt(comparison.crowd, this.#store.cursor.shown.peek(), 'a', comparison.subject);
  }

  /** The game's camera does not ease, and nothing is cut away for it. */
  #lookThrough(sightLine: [Vec3, Vec3], { pose, cuts }: Aim): Aim {
    this.#pose = poseThrough(sightLine, pose);
    return { pose: this.#pose, cuts: { ...cuts, height: UNCUT, cutsTerrain: false }, atRest: true };
  }

  #stage(comparison: Comparison): Staged {
    if (this.#staged?.comparison !== comparison) {
      let set = this.#staged?.set;
      if (set?.scenery !== comparison.scenery) {
        set = new StageSet(comparison.scenery);
        this.#builtFor = { buildings: 'none yet', cuts: '' };
        this.#pose = this.#cutHeight = undefined;
      }
      const framing = frameAction(comparison, set.terrain);
      this.#staged = { comparison, set, framing, edges: landblockEdgeMarks(framing, set.terrain, comparison.frame) };
      this.#trails.a.setTrack(comparison.a.track);
      this.#trails.b.setTrack(comparison.b?.track);
    }
    return this.#staged;
  }

  #aim({ comparison, set, framing }: Staged, cast: Cast, camera: Camera, aspect: number, share: number): Aim {
    const mover = comparison.b && moverHeight(comparison.b) > moverHeight(comparison.a) ? comparison.b : comparison.a;
    const also = this.#store.stage.alsoFramed.peek();
    const strides = this.#store.tab.peek() === 'offset';
    const { side } = this.#store.look.peek();
    // A sphere can stop a mover that is nowhere near it, so one that is blamed is kept in view.
    const blamed = this.#store.inspection.peek()?.stalls[side]?.reason;
    const boulder = blamed && comparison.scenery.instances[blamed.instance]?.spheres[blamed.part];
    const watched = strides
      ? watchedOrigins(cast, side, 0)
      : [...watchedOrigins(cast, side, 2 * moverHeight(mover)), ...(boulder ? [boulder.center] : [])];
    const { section, sectionDepth } = sectionFor(camera, framing, watched, also);
    const asked = wantedPose(camera, { framing, mover, lead: cast.lead, watched, aspect, also, strides });
    const things = this.#store.mode.peek() === 'edit' ? set.thingsNear(framing.box) : [];
    const kept = [...also, ...things, ...(comparison.crowd ? framing.points : [])];
    const free = isFlat(camera) || cast.indoors;
    const wanted = free ? asked : aboveGround(asked, set.terrain, (eye) => heightOver(section, eye) < 0, camera);
    this.#pose = easePose(this.#pose ?? wanted, wanted, camera.pose ? 1 : share);

    const wantedCut = cast.floor + CUT_ABOVE_FLOOR;
    const toGo = (wantedCut - (this.#cutHeight ?? wantedCut)) * (1 - share);
    this.#cutHeight = Math.abs(toGo) < 0.01 ? wantedCut : wantedCut - toGo;
    const cuts = {
      height: this.#cutHeight,
      cutsTerrain: cast.indoors,
      section,
      sectionDepth,
      focus: focusFor(camera, framing, wanted, kept),
    };
    return { pose: this.#pose, cuts, atRest: this.#pose === wanted && this.#cutHeight === wantedCut };
  }

  /** Rebuilds what the cuts change, and gives the cells that are near the path. */
  #cut({ set, framing }: Staged, cast: Cast, cuts: Cuts): CellShape[] {
    const path = this.#store.stage.live.peek() ? boxAround([cast.lead]) : framing.box;
    const buildings = set.buildingsNear(path);
    const cells = set.cellsNear(path);
    const builtFor = {
      buildings: buildings.join(),
      cuts: JSON.stringify([
        set.scenery.cells.length + buildings.length > 0 ? cuts : { ...cuts, height: 0 },
        buildings,
        cells.length,
      ]),
    };
    if (builtFor.buildings !== this.#builtFor.buildings) {
      this.#surfaces.setScenery(set.scenery, (instance) => buildings.includes(instance));
    }
    if (builtFor.cuts !== this.#builtFor.cuts && this.#surfaces.built) {
      this.#surfaces.setCuts(cuts);
      this.#cutFaces.show({ surfaces: this.#surfaces.built, cuts, cells, showsEarth: !framing.indoors }, this.#palette);
    }
    this.#builtFor = builtFor;
    return cells;
  }

  /** The game's camera sees past the mover, and not through walls. */
  #poseMovers({ movers }: Cast, close: boolean, throughEye: boolean): void {
    this.#movers.a.visible = this.#movers.b.visible = false;
    const shown = movers.map(({ side, origin, spheres, facing, ethereal }, rank) => {
      const radius = Math.max(moverHeight({ spheres }) - origin[2], spheres[0].radius) / 2;
      this.#movers[side].visible = true;
      this.#movers[side].show(
        spheres,
        facing,
        rank > 0 ? 'ghost' : close ? 'glass' : ethereal || throughEye ? 'veiled' : 'solid',
      );
      return { foot: spheres[0], body: { center: raised(origin, radius), radius: throughEye ? 0 : radius } };
    });
    this.#surfaces.setMovers(shown);
  }

  #resize(width: number, height: number): void {
    const ratio = Math.min(devicePixelRatio, 2);
    const canvas = this.#renderer.domElement;
    if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio)) {
      this.#renderer.setDrawingBufferSize(width, height, ratio);
    }
    if (this.#overlay.width !== canvas.width || this.#overlay.height !== canvas.height) {
      Object.assign(this.#overlay, { width: canvas.width, height: canvas.height });
    }
  }

  #drawMarks(marks: Mark[], viewport: StageViewport): void {
    const pen = this.#overlay.getContext('2d');
    if (pen) {
      const ratio = this.#overlay.width / viewport.width;
      pen.setTransform(ratio, 0, 0, ratio, 0, 0);
      pen.clearRect(0, 0, viewport.width, viewport.height);
      drawMarks(pen, marks, viewport, this.#palette);
    }
  }

  #controlPatches(): Rectangle[] {
    const { left, top } = this.#overlay.getBoundingClientRect();
    const controls = this.#overlay.closest('.stage')?.querySelectorAll('.stage-controls > *, .stall-caption') ?? [];
    return [...controls].map((control) => shifted(control.getBoundingClientRect(), [-left, -top]));
  }

  #capture(): HTMLCanvasElement {
    // A WebGL canvas can be read only in the task that drew it.
    this.#draw(1);
    const { width, height, clientWidth } = this.#overlay;
    const picture = Object.assign(document.createElement('canvas'), { width, height });
    const pen = picture.getContext('2d');
    if (pen) {
      pen.drawImage(this.#renderer.domElement, 0, 0);
      pen.drawImage(this.#overlay, 0, 0);
      pen.scale(width / clientWidth, width / clientWidth);
      paintLabels(pen, this.labels.peek(), this.#palette);
    }
    return picture;
  }
}
