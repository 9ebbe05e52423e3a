import { Color, GreaterDepth, Group, Mesh, ShaderMaterial, SphereGeometry, Vector3 } from 'three';
import type { Sphere, Vec3 } from '../engine/values.ts';

const VERTEX = /* glsl */ `
  varying vec3 vPoint, vOutward;
  flat varying vec4 vBall; // Its centre as the camera sees it, and its radius.
  void main() {
    vPoint = (modelViewMatrix * vec4(position, 1.0)).xyz;
    vOutward = position;
    vBall = vec4(modelViewMatrix[3].xyz, length(modelViewMatrix[0].xyz));
    gl_Position = projectionMatrix * vec4(vPoint, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 colour, paper;
  uniform float fill;
  uniform float outline; // Its width, in device pixels.
  uniform vec3 facing; // Level, or zero for a mover that does not face any way.
  varying vec3 vPoint, vOutward;
  flat varying vec4 vBall;

  float within(float size, float limit) { return clamp(0.5 + (limit - size) / max(fwidth(size), 1e-6), 0.0, 1.0); }

  /** A visor in front, and a chevron on the back and on the crown that point forward over the top. */
  float marking() {
    vec3 at = vec3(dot(vOutward, vec3(facing.y, -facing.x, 0.0)), dot(vOutward, facing), vOutward.z);
    float visor = within(length(vec2(max(0.72 - at.y, 0.0) * 0.5, at.z - 0.15)), 0.17);
    float along = atan(at.z, 1e-6 - at.y) + 0.8 * abs(at.x);
    float chevrons = within(abs(abs(along - 1.25) - 0.55), 0.11) * within(abs(at.x), 0.42);
    return length(facing) * max(visor, chevrons);
  }

  void main() {
    vec3 toEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : -normalize(vPoint);
    float radial = length(cross(vPoint - vBall.xyz, toEye));
    float fromRim = (vBall.w - radial) / max(length(vec2(dFdx(radial), dFdy(radial))), 1e-9);
    float rim = outline > 0.0 ? 1.0 - smoothstep(outline - 0.5, outline + 0.5, fromRim) : 0.0;

    float lit = 0.5 + 0.5 * dot(normalize(vPoint - vBall.xyz), normalize(vec3(-0.4, 0.75, 0.55)));
    vec3 matte = mix(colour * mix(0.7, 1.0, smoothstep(0.1, 0.8, lit)), vec3(1.0), 0.18 * smoothstep(0.6, 1.05, lit));
    float marked = marking();
    gl_FragColor = fill == 1.0 ? vec4(mix(matte, paper, 0.9 * marked), 1.0) : vec4(colour, max(max(rim, fill), 0.55 * marked));
  }
`;

const BALL = new SphereGeometry(1, 96, 48);

function ballMaterial(colour: Color, paper: Color): ShaderMaterial {
  const uniforms = {
    colour: { value: colour },
    paper: { value: paper },
    facing: { value: new Vector3() },
    fill: { value: 1 },
    outline: { value: 0 },
  };
  return new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms, transparent: true });
}

/**
 * Solid; or an outline that shows through everything; or an outline with a wash of colour, through which arrows
 * read; or one with a heavier wash, through which only the scene does.
 */
export type MoverLook = 'solid' | 'ghost' | 'glass' | 'veiled';

/** A mover as its true collision spheres. The last of them is marked with the way that it faces. */
export class MoverModel extends Group {
  readonly colour = new Color();
  readonly paper = new Color();
  readonly #body = ballMaterial(this.colour, this.paper);
  /** What shows of a solid mover that something hides. */
  readonly #silhouette = ballMaterial(this.colour, this.paper);
  readonly #balls = [0, 1].map(() => [new Mesh(BALL, this.#silhouette), new Mesh(BALL, this.#body)]);
  #facings: (Vec3 | undefined)[] = [];

  constructor() {
    super();
    this.#silhouette.uniforms.fill.value = 0.3;
    Object.assign(this.#silhouette, { depthFunc: GreaterDepth, depthWrite: false });
    for (const [index, [, ball]] of this.#balls.entries()) {
      ball.onBeforeRender = () => {
        this.#body.uniforms.facing.value.set(...(this.#facings[index] ?? [0, 0, 0]));
        this.#body.uniformsNeedUpdate = true;
      };
    }
    this.add(...this.#balls.flat());
  }

  show(spheres: Sphere[], facing: Vec3 | undefined, look: MoverLook): void {
    const solid = look === 'solid';
    this.#facings = spheres.map((_, index) => (index === spheres.length - 1 ? facing : undefined));
    this.#body.uniforms.fill.value = { solid: 1, ghost: 0.04, glass: 0.05, veiled: 0.28 }[look];
    this.#body.uniforms.outline.value = solid ? 0 : 1.75 * Math.min(devicePixelRatio, 2);
    this.#body.depthTest = this.#body.depthWrite = this.#silhouette.visible = solid;
    for (const [index, pair] of this.#balls.entries()) {
      const sphere = spheres[index];
      for (const [layer, ball] of pair.entries()) {
        ball.visible = sphere !== undefined;
        ball.renderOrder = (look === 'ghost' ? 30 : 20) + layer;
        if (sphere) {
          ball.position.set(...sphere.center);
          ball.scale.setScalar(sphere.radius);
        }
      }
    }
  }
}
