import {
  BufferGeometry,
  Color,
  DirectionalLight,
  DoubleSide,
  Group,
  LineSegments,
  Mesh,
  type Raycaster,
  ShaderMaterial,
  type ShaderMaterialParameters,
  UniformsLib,
  UniformsUtils,
  Vector3,
  Vector4,
} from 'three';
import type { Scenery } from '../engine/scenery.ts';
import type { Plane, Sphere, Surface, Vec3 } from '../engine/values.ts';
import type { Pick } from '../state/stage_state.ts';
import type { Palette } from '../ui/palette.ts';
import { add, heightOver, scale, unit } from '../ui/vectors.ts';
import { buildSurfaces, KIND, type SurfaceGeometry, surfaceName } from './surface_geometry.ts';
import {
  BACKDROP_FRAGMENT,
  BACKDROP_VERTEX,
  EDGE_FRAGMENT,
  SHADOW_FRAGMENT,
  SURFACE_FRAGMENT,
  SURFACE_VERTEX,
} from './surface_shaders.ts';

/** What is left out, so that the action shows. */
export interface Cuts {
  /** Buildings near the path lose what is above this. */
  height: number;
  /** So does the terrain, while the mover is under it. */
  cutsTerrain: boolean;
  /** Everything on its negative side is gone. */
  section: Plane;
  /** So is everything further than this beyond it. */
  sectionDepth: number;
  /** The world fades into the paper towards the edge of this circle. */
  focus: Sphere;
}

const SUN = unit([-0.35, -0.55, 1]);
const NOTHING_LIT: Vec3 = [0.5, 0, 0];
const COLOURS = ['paper', 'ink', 'ground', 'steep', 'wall', 'water'] as const;
const TINTS = ['cell-0', 'cell-1', 'cell-2', 'cell-3'] as const;

/** The world's faces, edges and one soft shadow, and the horizon behind them. */
export class Surfaces extends Group {
  built: SurfaceGeometry | undefined;
  readonly #uniforms = {
    ...UniformsUtils.clone(UniformsLib.lights),
    paper: { value: new Color() },
    ink: { value: new Color() },
    ground: { value: new Color() },
    steep: { value: new Color() },
    wall: { value: new Color() },
    water: { value: new Color() },
    tints: { value: TINTS.map(() => new Color()) },
    sun: { value: new Vector3(...SUN) },
    relief: { value: 0 },
    floorZ: { value: 0 },
    landingZ: { value: 0 },
    cutHeight: { value: 0 },
    cutsTerrain: { value: false },
    section: { value: new Vector4() },
    sectionDepth: { value: 0 },
    focus: { value: new Vector3() },
    feet: { value: [new Vector4(), new Vector4()] },
    bodies: { value: [new Vector4(), new Vector4()] },
    litName: { value: new Vector3() },
  };
  readonly #solid = new Mesh(new BufferGeometry(), this.#material({ lights: true }));
  readonly #faded = new Mesh(
    this.#solid.geometry,
    this.#material({
      lights: true,
      defines: { FADED: true },
      transparent: true,
      depthWrite: false,
      forceSinglePass: true,
    }),
  );
  readonly #edges = new LineSegments(
    new BufferGeometry(),
    this.#material({ fragmentShader: EDGE_FRAGMENT, defines: { EDGES: true }, transparent: true, depthWrite: false }),
  );
  readonly #backdrop = new Mesh(
    new BufferGeometry().setFromPoints([new Vector3(-1, -1), new Vector3(3, -1), new Vector3(-1, 3)]),
    this.#material({ vertexShader: BACKDROP_VERTEX, fragmentShader: BACKDROP_FRAGMENT, depthWrite: false }),
  );
  readonly #sun = new DirectionalLight();
  #cuts: Cuts | undefined;

  constructor() {
    super();
    this.#solid.customDepthMaterial = this.#material({ fragmentShader: SHADOW_FRAGMENT });
    this.#solid.castShadow = this.#solid.receiveShadow = this.#faded.receiveShadow = this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(1024, 1024);
    Object.assign(this.#sun.shadow, { autoUpdate: false, radius: 3, bias: -0.0005 });
    this.#backdrop.frustumCulled = false;
    this.add(this.#backdrop, this.#solid, this.#faded, this.#edges, this.#sun, this.#sun.target);
  }

  setScenery(scenery: Scenery, isNear: (instance: number) => boolean): void {
    this.built?.mesh.dispose();
    this.built?.edges.dispose();
    this.built = buildSurfaces(scenery, isNear);
    this.#solid.geometry = this.#faded.geometry = this.built.mesh;
    this.#edges.geometry = this.built.edges;
  }

  setPalette(palette: Palette): void {
    for (const name of COLOURS) {
      this.#uniforms[name].value.set(palette[name]);
    }
    for (const [index, name] of TINTS.entries()) {
      this.#uniforms.tints.value[index].set(palette[name]);
    }
    this.#uniforms.relief.value = palette.dark ? 0.5 : 0.2;
  }

  setCuts(cuts: Cuts): void {
    const { center, radius } = cuts.focus;
    this.#cuts = cuts;
    this.#uniforms.cutHeight.value = cuts.height;
    this.#uniforms.cutsTerrain.value = cuts.cutsTerrain;
    this.#uniforms.section.value.set(...cuts.section);
    this.#uniforms.sectionDepth.value = cuts.sectionDepth;
    this.#uniforms.focus.value.set(center[0], center[1], radius);

    const { shadow, position, target } = this.#sun;
    target.position.set(...center);
    position.set(...add(center, scale(SUN, 2 * radius)));
    Object.assign(shadow.camera, { left: -radius, right: radius, bottom: -radius, top: radius, far: 4 * radius });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = radius / 250;
    shadow.needsUpdate = true;
  }

  /** For each mover, its foot sphere and a sphere round the whole of it. */
  setMovers(movers: { foot: Sphere; body: Sphere }[]): void {
    for (const index of [0, 1]) {
      const none: Sphere = { center: [0, 0, 0], radius: 0 };
      const { foot, body } = movers[index] ?? { foot: none, body: none };
      this.#uniforms.feet.value[index].set(...foot.center, foot.radius);
      this.#uniforms.bodies.value[index].set(...body.center, body.radius);
    }
  }

  setLook({ floorZ, landingZ }: { floorZ: number; landingZ: number }, lit: Surface | undefined): void {
    this.#uniforms.floorZ.value = floorZ;
    this.#uniforms.landingZ.value = landingZ;
    this.#uniforms.litName.value.set(...(lit ? surfaceName(lit) : NOTHING_LIT));
  }

  /** The first surface along the ray that has not been cut away. */
  pick(ray: Raycaster): Pick | undefined {
    for (const { face, point } of ray.intersectObject(this.#solid, false)) {
      const style = face && this.built?.surfaces[face.a];
      if (style && this.#cuts) {
        const { height, cutsTerrain, section } = this.#cuts;
        const isCut = point.z > height && (style.cut || (cutsTerrain && style.kind === KIND.terrain));
        const fromBehind = face.normal.dot(ray.ray.direction) > 0 && style.kind !== KIND.object;
        if (!isCut && !fromBehind && heightOver(section, point.toArray()) >= 0) {
          const { cell, instance, part } = style;
          return { cell, instance, part, point: point.toArray() };
        }
      }
    }
    return undefined;
  }

  #material(parameters: ShaderMaterialParameters): ShaderMaterial {
    const shaders = { vertexShader: SURFACE_VERTEX, fragmentShader: SURFACE_FRAGMENT };
    return new ShaderMaterial({ ...shaders, uniforms: this.#uniforms, side: DoubleSide, ...parameters });
  }
}
