import { Color, GreaterDepth, Group, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import type { Sphere } from '../engine/values.ts';

const VERTEX = /* glsl */ `
  varying vec3 vPoint;
  flat varying vec4 vBall; // Its centre as the camera sees it, and its radius.
  void main() {
    vPoint = (modelViewMatrix * vec4(position, 1.0)).xyz;
    vBall = vec4(modelViewMatrix[3].xyz, length(modelViewMatrix[0].xyz));
    gl_Position = projectionMatrix * vec4(vPoint, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  uniform float fill;
  uniform float outline; // Its width, in device pixels.
  varying vec3 vPoint;
  flat varying vec4 vBall;
  void main() {
    vec3 toEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : -normalize(vPoint);
    float radial = length(cross(vPoint - vBall.xyz, toEye));
    float fromRim = (vBall.w - radial) / max(length(vec2(dFdx(radial), dFdy(radial))), 1e-9);
    float rim = outline > 0.0 ? 1.0 - smoothstep(outline - 0.5, outline + 0.5, fromRim) : 0.0;

    float lit = 0.5 + 0.5 * dot(normalize(vPoint - vBall.xyz), normalize(vec3(-0.4, 0.75, 0.55)));
    vec3 matte = mix(colour * mix(0.7, 1.0, smoothstep(0.1, 0.8, lit)), vec3(1.0), 0.18 * smoothstep(0.6, 1.05, lit));
    gl_FragColor = vec4(fill == 1.0 ? matte : colour, max(rim, fill));
  }
`;

const BALL = new SphereGeometry(1, 96, 48);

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
    this.#body.uniforms.fill.value = { solid: 1, ghost: 0.04, glass: 0.05 }[look];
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
