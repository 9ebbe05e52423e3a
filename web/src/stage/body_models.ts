// Every body as the shape that others meet, with one draw for each kind of part however many bodies there are.
import {
  type BufferGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  DynamicDrawUsage,
  EdgesGeometry,
  GreaterDepth,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LineSegments,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { type BodyShape, isMissile } from '../engine/crowd.ts';
import type { Vec3 } from '../engine/values.ts';
import { extentOf, shapeOf } from '../ui/bodies.ts';
import type { Palette } from '../ui/palette.ts';
import { add, dot, raised, scale } from '../ui/vectors.ts';
import {
  BALL_FRAGMENT,
  BALL_VERTEX,
  BLOT_FRAGMENT,
  BLOT_VERTEX,
  SHAPE_FRAGMENT,
  SHAPE_VERTEX,
} from './body_shaders.ts';
import { type CrowdMoment, placed, type ShownBody } from './crowd.ts';
import { levelDirection } from './framing.ts';
import { fanOf, geometryWith } from './geometry.ts';

const ATTRIBUTES = ['place', 'turn', 'paint'];
const COPY_NUMBERS = 4 * ATTRIBUTES.length;
const CYLINDER_SIDES = 32;
/** Faces that meet at less than this many degrees have no edge drawn between them. */
const CREASE_DEGREES = 20;

/** Copies of one geometry, which are listed afresh for each frame. */
class Copies extends InstancedBufferGeometry {
  #numbers: number[] = [];
  #buffer = new InstancedInterleavedBuffer(new Float32Array(), COPY_NUMBERS);

  constructor({ index, attributes }: BufferGeometry) {
    super();
    Object.assign(this, { index, attributes: { ...attributes }, instanceCount: 0 });
  }

  add(place: readonly number[], turn: readonly number[], paint: readonly number[]): void {
    this.#numbers.push(...place, ...turn, ...paint);
  }

  /** Hands what was added to the GPU, and begins a new list. */
  flush(): void {
    if (this.#numbers.length > this.#buffer.array.length) {
      this.dispose();
      this.#buffer = new InstancedInterleavedBuffer(new Float32Array(2 * this.#numbers.length), COPY_NUMBERS);
      this.#buffer.setUsage(DynamicDrawUsage);
      for (const [index, name] of ATTRIBUTES.entries()) {
        this.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, 4 * index));
      }
    }
    this.#buffer.set(this.#numbers).needsUpdate = true;
    this.instanceCount = this.#numbers.length / COPY_NUMBERS;
    this.#numbers = [];
  }
}

function geometryOf({ polygons, cylinders }: BodyShape): { faces: BufferGeometry; edges: BufferGeometry } {
  const fans = polygons.flatMap((corners) => fanOf(corners).flatMap((corner) => corners[corner]));
  const flat = geometryWith({ position: [fans, 3] });
  flat.computeVertexNormals();
  const round = cylinders.map(({ base, radius, height }) =>
    new CylinderGeometry(radius, radius, height, CYLINDER_SIDES)
      .rotateX(Math.PI / 2)
      .translate(...raised(base, height / 2))
      .toNonIndexed(),
  );
  const joined = (name: string): number[] => [flat, ...round].flatMap((part) => [...part.getAttribute(name).array]);
  const faces = geometryWith({ position: [joined('position'), 3], normal: [joined('normal'), 3] });
  // A cylinder has four uprights, so that its outline has sides.
  const uprights = cylinders.flatMap(({ base, radius, height }) =>
    [0, 1, 2, 3].flatMap((quarter) => {
      const foot = add(base, scale(levelDirection((quarter * Math.PI) / 2), radius));
      return [...foot, ...raised(foot, height)];
    }),
  );
  const creases = [...new EdgesGeometry(faces, CREASE_DEGREES).getAttribute('position').array, ...uprights];
  return { faces, edges: geometryWith({ position: [creases, 3] }) };
}

interface ShapeParts {
  solid: Copies;
  sheer: Copies;
  edges: Copies;
  outlines: Copies;
}

/** The subject's own spheres are left to its MoverModel. */
export class BodyModels extends Group {
  readonly #uniforms = { ink: { value: new Color() }, relief: { value: 0 }, stageHeight: { value: 1 } };
  readonly #materials = {
    blot: this.#material(BLOT_VERTEX, BLOT_FRAGMENT),
    hidden: this.#material(BALL_VERTEX, BALL_FRAGMENT, { defines: { HIDDEN: true }, depthFunc: GreaterDepth }),
    ball: this.#material(BALL_VERTEX, BALL_FRAGMENT, { depthWrite: true }),
    ring: this.#material(BALL_VERTEX, BALL_FRAGMENT, { defines: { OUTLINED: true }, depthTest: false }),
    solid: this.#material(SHAPE_VERTEX, SHAPE_FRAGMENT, { depthWrite: true }),
    sheer: this.#material(SHAPE_VERTEX, SHAPE_FRAGMENT),
    edges: this.#material(SHAPE_VERTEX, SHAPE_FRAGMENT, { defines: { EDGES: true } }),
    outlines: this.#material(SHAPE_VERTEX, SHAPE_FRAGMENT, { defines: { EDGES: true }, depthTest: false }),
  };
  readonly #blots = new Copies(new PlaneGeometry(2, 2));
  readonly #balls = new Copies(new PlaneGeometry(2, 2));
  readonly #rings = new Copies(new PlaneGeometry(2, 2));
  readonly #shapes = new Map<BodyShape, ShapeParts>();
  #colours: Record<'ink' | 'walker' | 'player' | 'thing' | 'a' | 'b', number[]> | undefined;

  constructor() {
    super();
    const { blot, hidden, ball, ring } = this.#materials;
    this.#addPart(new Mesh(this.#blots, blot), 1);
    this.#addPart(new Mesh(this.#balls, hidden), 3);
    this.#addPart(new Mesh(this.#balls, ball), 4);
    this.#addPart(new Mesh(this.#rings, ring), 25);
  }

  setPalette({ ink, muted, paper, a, b, dark }: Palette): void {
    const grey = (share: number): number[] => new Color(muted).lerp(new Color(paper), share).toArray();
    this.#uniforms.ink.value.set(ink);
    this.#uniforms.relief.value = dark ? 0.5 : 0.2;
    this.#colours = {
      ink: new Color(ink).toArray(),
      walker: grey(dark ? 0.25 : 0.4),
      player: grey(dark ? 0 : 0.1),
      thing: grey(dark ? 0.3 : 0.42),
      a: new Color(a).toArray(),
      b: new Color(b).toArray(),
    };
  }

  /** `forward` is the way that the camera looks, and `stageHeight` is in CSS pixels. */
  show(moment: CrowdMoment | undefined, forward: Vec3, stageHeight: number): void {
    this.#uniforms.stageHeight.value = stageHeight;
    this.#dropShapesBut(moment?.crowd.shapes ?? []);
    // The furthest first, so that the soft rim of each blends with what is behind it.
    for (const body of moment?.bodies.toSorted((one, other) => dot(other.origin, forward) - dot(one.origin, forward)) ??
      []) {
      this.#addBody(moment as CrowdMoment, body);
    }
    for (const copies of new Set(this.#parts.map(({ geometry }) => geometry))) {
      copies.flush();
    }
    for (const part of this.#parts) {
      part.visible = part.geometry.instanceCount > 0;
    }
  }

  get #parts(): Mesh<Copies>[] {
    return this.children as Mesh<Copies>[];
  }

  #addBody({ crowd, subject }: CrowdMoment, body: ShownBody): void {
    const { role, origin, rotation, ground, side, ghost, ethereal, waiting } = body;
    const shape = shapeOf(crowd, role);
    const isSubject = role.name === subject;
    const isModelled = isSubject && role.kind !== 'fixture';
    if (!this.#colours) {
      return;
    }
    const { ink, walker, player, thing } = this.#colours;
    const grey = isMissile(role.kind)
      ? ink
      : role.kind === 'creature'
        ? walker
        : role.kind === 'player'
          ? player
          : thing;
    const [fill, line] = isSubject ? [this.#colours[side], this.#colours[side]] : [grey, ink];
    const isOutline = ghost || ethereal || isModelled;
    if (ground && !isOutline) {
      const { low, high } = extentOf(crowd, role);
      this.#blots.add([...origin, 0.65 * (high[0] - low[0]) * role.scale], [...ground, 0], [0, 0, 0, 0]);
    }
    if (shape) {
      const parts = this.#partsOf(shape);
      const place = [...origin, role.scale];
      (isOutline ? parts.sheer : parts.solid).add(place, rotation, [...fill, waiting ? -0.4 : isOutline ? 0.05 : 1]);
      (isOutline ? parts.outlines : parts.edges).add(place, rotation, [...line, ghost ? -0.9 : isOutline ? 0.75 : 0.6]);
    } else if (!isModelled) {
      for (const { center, radius } of role.spheres) {
        const paint = isOutline ? [...line, waiting ? 0.2 : 0.03] : [...fill, 1];
        const place = [...placed(body, center), radius * role.scale];
        (isOutline ? this.#rings : this.#balls).add(place, [Number(ghost), 0, 0, 0], paint);
      }
    }
  }

  #partsOf(shape: BodyShape): ShapeParts {
    let parts = this.#shapes.get(shape);
    if (!parts) {
      const { faces, edges } = geometryOf(shape);
      parts = {
        solid: new Copies(faces),
        sheer: new Copies(faces.clone()),
        edges: new Copies(edges),
        outlines: new Copies(edges.clone()),
      };
      this.#addPart(new Mesh(parts.solid, this.#materials.solid), 2);
      this.#addPart(new LineSegments(parts.edges, this.#materials.edges), 5);
      this.#addPart(new Mesh(parts.sheer, this.#materials.sheer), 23);
      this.#addPart(new LineSegments(parts.outlines, this.#materials.outlines), 24);
      this.#shapes.set(shape, parts);
    }
    return parts;
  }

  #dropShapesBut(kept: BodyShape[]): void {
    for (const [shape, parts] of this.#shapes) {
      if (!kept.includes(shape)) {
        for (const part of this.#parts.filter(({ geometry }) => Object.values(parts).includes(geometry))) {
          part.removeFromParent().geometry.dispose();
        }
        this.#shapes.delete(shape);
      }
    }
  }

  #addPart(part: Mesh | LineSegments, renderOrder: number): void {
    this.add(Object.assign(part, { renderOrder, frustumCulled: false }));
  }

  #material(vertexShader: string, fragmentShader: string, more: ShaderMaterialParameters = {}): ShaderMaterial {
    const blended = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    return new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.#uniforms, ...blended, ...more });
  }
}
