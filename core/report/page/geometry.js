/**
 * Points are in metres from the scenario's start, with Z up.
 * @typedef {number[]} Point
 * @typedef {{ normal: Point, points: Point[] }} Face
 * @typedef {{ faces: Face[], cylinders: [Point, number, number][], spheres: [Point, number][] }} Solid
 * @typedef {boolean | null} Flag
 * @typedef {[at: Point, cell: string, contact: Flag, walkable: Flag, speed: number | null, height: string,
 *   speedLabel: string]} Row What a recording lacks is null or empty. A tick that it skips has no height.
 * @typedef {object} Figure What figure_json writes. Row `i` is tick `i * stride`.
 * @property {string} title
 * @property {number} dt
 * @property {number} stride
 * @property {number} floorZ
 * @property {Point[]} box
 * @property {[Point, number][]} mover
 * @property {'speed' | 'height' | 'gap' | 'heading'} chart
 * @property {{ text: string, role: string, tick: number }[]} verdict
 * @property {number} first
 * @property {number} widest
 * @property {{ name: string, rows: Row[] }[]} sides
 * @property {(number | null)[]} gaps
 * @property {string[]} gapLabels
 * @property {Face[]} terrain
 * @property {Solid[]} solids
 */

/** @type {(a: Point, b: Point) => Point} */
export const add = (a, b) => a.map((value, axis) => value + b[axis]);

/** @type {(a: Point, b: Point) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Point, b: Point, part: number) => Point} */
export const mix = (a, b, part) => a.map((value, axis) => value + (b[axis] - value) * part);

/**
 * The part of a polygon where `depth` is not negative.
 * @param {Point[]} points
 * @param {(point: Point) => number} depth
 */
function cutPolygon(points, depth) {
  return points.flatMap((point, i) => {
    const last = points[(i + points.length - 1) % points.length];
    const crosses = depth(last) * depth(point) < 0;
    const crossing = crosses ? [mix(last, point, depth(last) / (depth(last) - depth(point)))] : [];
    return depth(point) >= 0 ? [...crossing, point] : crossing;
  });
}

/**
 * @param {Point[]} points
 * @param {Point[]} box
 * @param {number[]} axes
 */
export function cutToBox(points, [low, high], axes) {
  let kept = points;
  for (const axis of axes) {
    kept = cutPolygon(kept, (point) => point[axis] - low[axis]);
    kept = cutPolygon(kept, (point) => high[axis] - point[axis]);
  }
  return kept;
}

/**
 * Where the lines of a 1 m grid cross a polygon.
 * @param {Point[]} points
 */
export function gridLines(points) {
  const lines = [];
  for (const axis of [0, 1]) {
    const values = points.map((point) => point[axis]);
    for (let at = Math.ceil(Math.min(...values)); at < Math.max(...values) && lines.length < 200; at++) {
      const beyond = cutPolygon(points, (point) => point[axis] - at);
      lines.push(beyond.filter((point) => Math.abs(point[axis] - at) < 1e-6));
    }
  }
  return lines;
}

/**
 * An upright cylinder as a prism of many sides.
 * @param {[Point, number, number]} cylinder
 * @returns {Face[]}
 */
export function cylinderFaces([base, radius, height]) {
  const sides = 24;
  /** @type {(turns: number) => Point} */
  const outward = (turns) => [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns), 0];
  /** @type {(i: number, z: number) => Point} */
  const rim = (i, z) => add(base, add(mix([0, 0, 0], outward(i / sides), radius), [0, 0, z]));
  const walls = Array.from({ length: sides }, (_, i) => ({
    normal: outward((i + 0.5) / sides),
    points: [rim(i, 0), rim(i + 1, 0), rim(i + 1, height), rim(i, height)],
  }));
  return [...walls, { normal: [0, 0, 1], points: walls.map((wall) => wall.points[3]) }];
}

/**
 * A parallel projection that fits `subject` into a canvas.
 * @param {{ turn: number, rise: number }} angles In radians: the heading that points right, and the eye's elevation.
 * @param {Point[]} subject
 * @param {number} width
 * @param {number} height
 */
export function fitCamera({ turn, rise }, subject, width, height) {
  const right = [Math.cos(turn), Math.sin(turn), 0];
  const down = [Math.sin(turn) * Math.sin(rise), -Math.cos(turn) * Math.sin(rise), -Math.cos(rise)];
  const toEye = [Math.sin(turn) * Math.cos(rise), -Math.cos(turn) * Math.cos(rise), Math.sin(rise)];
  const [across, upright] = [right, down].map((axis) => {
    const values = subject.map((point) => dot(point, axis));
    const least = values.reduce((a, b) => Math.min(a, b));
    const most = values.reduce((a, b) => Math.max(a, b));
    return { middle: (least + most) / 2, size: most - least + 2.4 };
  });
  const scale = Math.min(width / across.size, height / upright.size);
  /** @param {Point} point */
  const project = (point) => [
    width / 2 + (dot(point, right) - across.middle) * scale,
    height / 2 + (dot(point, down) - upright.middle) * scale,
  ];
  return { project, scale, toEye };
}
