import { BufferGeometry, Color, Group, Points, ShaderMaterial } from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { footingAt, hasRow, sampledRows, type Track } from '../engine/track.ts';
import { pointAt, type SideName } from '../engine/values.ts';
import type { Palette } from '../ui/palette.ts';
import { geometryWith } from './geometry.ts';

const MOST_POINTS = 20_000;
const FUTURE_OPACITY = 0.3;
const DOT_FILLS = { ground: 1, steep: 1, contact: 1, air: 0, unknown: 0.5 };

const DOT_VERTEX = /* glsl */ `
  attribute vec2 footfall; // Its tick, and how far it is filled.
  uniform float time;
  uniform float size;
  varying float vOpacity;
  varying float vFilled;
  void main() {
    vOpacity = footfall.x <= time ? 1.0 : ${FUTURE_OPACITY};
    vFilled = footfall.y;
    gl_PointSize = size + 2.0 * (1.0 - vFilled);
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

const DOT_FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  uniform vec3 paper;
  uniform float size;
  varying float vOpacity;
  varying float vFilled;
  void main() {
    float radius = 2.0 * distance(gl_PointCoord, vec2(0.5));
    float soft = 2.0 / size;
    float ring = max(vFilled, smoothstep(0.5 - soft / 2.0, 0.5 + soft / 2.0, radius));
    gl_FragColor = vec4(mix(paper, colour, ring), vOpacity * (1.0 - smoothstep(1.0 - soft, 1.0, radius)));
  }
`;

/** One side's whole path, with a dot for each row that it has. What is still to come is faint. */
export class Trail extends Group {
  readonly #side: SideName;
  readonly #whole: Line2;
  readonly #past: Line2;
  readonly #uniforms = {
    colour: { value: new Color() },
    paper: { value: new Color() },
    time: { value: 0 },
    size: { value: 0 },
  };
  readonly #dots: Points;
  #rows: number[] = [];

  constructor(side: SideName) {
    super();
    const flat = { transparent: true, depthTest: false, depthWrite: false };
    const line = (opacity: number): Line2 =>
      new Line2(
        new LineGeometry(),
        new LineMaterial({ ...flat, opacity, linewidth: 2, dashed: side === 'b', dashSize: 5, gapSize: 5 }),
      );
    this.#side = side;
    this.#whole = line(FUTURE_OPACITY);
    this.#past = line(1);
    this.#dots = new Points(
      new BufferGeometry(),
      new ShaderMaterial({ ...flat, vertexShader: DOT_VERTEX, fragmentShader: DOT_FRAGMENT, uniforms: this.#uniforms }),
    );
    this.add(this.#whole, this.#past, this.#dots);
    for (const [layer, part] of this.children.entries()) {
      part.renderOrder = 10 + 2 * layer + (side === 'b' ? 1 : 0);
    }
  }

  setPalette(palette: Palette): void {
    this.#uniforms.colour.value.set(palette[this.#side]);
    this.#uniforms.paper.value.set(palette.paper);
    this.#whole.material.color = this.#past.material.color = this.#uniforms.colour.value;
  }

  setTrack(track: Track | undefined): void {
    this.#rows = track && track.rows > 1 ? sampledRows(track.rows, MOST_POINTS) : [];
    if (!track || this.#rows.length === 0) {
      return;
    }
    const positions = this.#rows.flatMap((row) => pointAt(track.path, row));
    for (const line of [this.#whole, this.#past]) {
      line.geometry.dispose();
      line.geometry = new LineGeometry().setPositions(positions);
      line.computeLineDistances();
    }
    const recorded = this.#rows.filter((row) => hasRow(track, row));
    const footfalls = recorded.flatMap((row) => [row, DOT_FILLS[footingAt(track, row)]]);
    const dots = recorded.flatMap((row) => pointAt(track.path, row));
    this.#dots.geometry.dispose();
    this.#dots.geometry = geometryWith({ position: [dots, 3], footfall: [footfalls, 2] });
  }

  /** With no time, it is hidden. */
  show(time: number | undefined, pixelsPerMetre: number): void {
    this.visible = time !== undefined && this.#rows.length > 0;
    if (time !== undefined) {
      this.#past.geometry.instanceCount = this.#rows.findLastIndex((row) => row <= time);
      this.#whole.material.dashScale = this.#past.material.dashScale = pixelsPerMetre;
      this.#uniforms.time.value = time;
      this.#uniforms.size.value = (this.#side === 'a' ? 6 : 5) * Math.min(devicePixelRatio, 2);
    }
  }
}
