import { Color, GreaterDepth, Group, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import type { Sphere } from '../engine/values.ts';

const VERTEX = /* glsl */ `
  varying vec3 vNormal;
  varying vec3 vToEye;
  void main() {
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    vNormal = normalMatrix * normal;
    vToEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : -seen.xyz;
    gl_Position = projectionMatrix * seen;
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  uniform float fill;
  uniform float outline; // Its width, in device pixels.
  varying vec3 vNormal;
  varying vec3 vToEye;
  void main() {
    vec3 normal = normalize(vNormal);
    float facing = dot(normal, normalize(vToEye));
    float radial = sqrt(max(1.0 - facing * facing, 0.0));
    float fromRim = (1.0 - radial) / max(length(vec2(dFdx(radial), dFdy(radial))), 1e-6);
    float rim = outline > 0.0 ? 1.0 - smoothstep(outline - 0.5, outline + 0.5, fromRim) : 0.0;

    float lit = 0.5 + 0.5 * dot(normal, normalize(vec3(-0.4, 0.75, 0.55)));
    vec3 matte = mix(colour * mix(0.66, 1.0, smoothstep(0.1, 0.8, lit)), vec3(1.0), 0.2 * smoothstep(0.7, 1.05, lit));
    gl_FragColor = vec4(fill == 1.0 ? matte : colour, max(rim, fill));
  }
`;

const BALL = new SphereGeometry(1, 64, 32);

function ballMaterial(colour: Color): ShaderMaterial {
  const uniforms = { colour: { value: colour }, fill: { value: 1 }, outline: { value: 0 } };
  return new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms, transparent: true });
}

/** Solid; or an outline that shows through everything; or an outline with a wash of colour, through which arrows read. */
export type MoverLook = 'solid' | 'ghost' | 'glass';

/** A mover as its true collision spheres. */
export class MoverModel extends Group {
  readonly colour = new Color();
  readonly #body = ballMaterial(this.colour);
  /** What shows of a solid mover that something hides. */
  readonly #silhouette = ballMaterial(this.colour);
  readonly #balls = [0, 1].map(() => [new Mesh(BALL, this.#silhouette), new Mesh(BALL, this.#body)]);

  constructor() {
    super();
    this.#silhouette.uniforms.fill.value = 0.3;
    Object.assign(this.#silhouette, { depthFunc: GreaterDepth, depthWrite: false });
    this.add(...this.#balls.flat());
  }

  show(spheres: Sphere[], look: MoverLook): void {
    const solid = look === 'solid';
    this.#body.uniforms.fill.value = { solid: 1, ghost: 0.06, glass: 0.1 }[look];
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
