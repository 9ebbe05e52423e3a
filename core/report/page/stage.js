import { colour, element, freshPen, takeSideInk, tracePath } from './dom.js';
import { add, cutToBox, cylinderFaces, dot, fitCamera, gridLines, mix } from './geometry.js';

/**
 * @typedef {import('./geometry.js').Figure} Figure
 * @typedef {import('./geometry.js').Face} Face
 * @typedef {import('./geometry.js').Row} Row
 * @typedef {ReturnType<typeof fitCamera>} Camera
 */

/** How far a figure's box reaches beyond its paths, in metres. */
const MARGIN = 2;

/** Each is a turn from side-on to the travel, and an elevation. */
const VIEWS = { Orbit: [0.35, 0.44], Side: [0, 0.02], Top: [0, Math.PI / 2] };

/**
 * The world near the paths, cut out like a card model.
 * @param {Figure} figure
 */
function cutModel({ terrain, solids, box: [low, high], floorZ }) {
  /** @type {(faces: Face[], box: number[][], axes: number[]) => Face[]} */
  const cut = (faces, box, axes) =>
    faces.map((face) => ({ ...face, points: cutToBox(face.points, box, axes) })).filter((f) => f.points.length > 2);
  const ground = cut(terrain, [low, high], [0, 1]);
  // Foundations would show through the ground, so they go, unless the movers are down there too.
  const lowestGround = Math.min(...ground.flatMap((face) => face.points.map((point) => point[2])));
  const base = lowestGround < low[2] + MARGIN + 0.1 ? Math.max(low[2], lowestGround - 0.01) : low[2];
  const faces = solids.flatMap((solid) => [...solid.faces, ...solid.cylinders.flatMap(cylinderFaces)]);
  const built = cut(faces, [[low[0], low[1], base], high], [0, 1, 2]);
  return { ground, built, balls: solids.flatMap((solid) => solid.spheres), floorZ };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} fill
 * @param {number} opacity
 */
function paintSurface(pen, fill, opacity) {
  pen.globalAlpha = opacity;
  pen.fillStyle = colour(fill);
  pen.fill();
  pen.globalAlpha = 0.45;
  pen.strokeStyle = colour('muted');
  pen.stroke();
}

/**
 * Walls are seen through, since a mover must never be hidden.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {ReturnType<typeof cutModel>} model
 */
function drawModel(pen, { project, scale, toEye }, { ground, built, balls, floorZ }) {
  /** @param {Face} face */
  const tint = (face) => (face.normal[2] >= floorZ ? 'ground' : 'steep');
  /** @param {Face} face */
  const nearness = (face) => face.points.reduce((sum, point) => sum + dot(point, toEye), 0) / face.points.length;
  for (const face of ground) {
    tracePath(pen, face.points.map(project));
    pen.closePath();
    pen.fillStyle = colour(tint(face));
    pen.strokeStyle = pen.fillStyle;
    pen.fill();
    pen.stroke();
  }
  pen.globalAlpha = 0.2;
  pen.strokeStyle = colour('muted');
  for (const line of ground.flatMap((face) => gridLines(face.points))) {
    tracePath(pen, line.map(project));
    pen.stroke();
  }
  for (const face of [...built].sort((a, b) => nearness(a) - nearness(b))) {
    const facesEye = dot(face.normal, toEye) > 0;
    tracePath(pen, face.points.map(project));
    pen.closePath();
    paintSurface(pen, face.normal[2] > 0.1 ? tint(face) : 'wall', facesEye ? 0.65 : 0.15);
  }
  for (const [centre, radius] of balls) {
    traceCircle(pen, project(centre), radius * scale);
    paintSurface(pen, 'wall', 0.8);
  }
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} centre
 * @param {number} radius
 */
function traceCircle(pen, [x, y], radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * A dot for each tick: filled in contact and hollow in the air. What is still to come is faint.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Row[]} rows
 * @param {number} now
 */
function drawTrail(pen, { project }, rows, now) {
  const points = rows.map(([at]) => project(at));
  pen.globalAlpha = 0.3;
  tracePath(pen, points);
  pen.stroke();
  pen.globalAlpha = 1;
  tracePath(pen, points.slice(0, Math.floor(now) + 1));
  pen.stroke();
  pen.setLineDash([]);
  pen.lineWidth = 1;
  rows.forEach(([, , contact, , , height], i) => {
    if (!height) return;
    pen.globalAlpha = i <= now ? 1 : 0.3;
    traceCircle(pen, points[i], 2.5);
    pen.fillStyle = contact ? pen.strokeStyle : colour(contact === null ? 'line' : 'paper');
    pen.fill();
    pen.stroke();
  });
  pen.globalAlpha = 1;
}

/**
 * A is solid, and B an outline over it, so that both show when they coincide.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Figure} figure
 * @param {number} side
 * @param {number} now
 */
function drawMover(pen, { project, scale }, { mover, sides }, side, now) {
  const { rows, name } = sides[side];
  /** @param {number} i */
  const placeAt = (i) => rows[Math.min(i, rows.length - 1)][0];
  const at = mix(placeAt(Math.floor(now)), placeAt(Math.ceil(now)), now % 1);
  takeSideInk(pen, side);
  pen.setLineDash([]);
  for (const [centre, radius] of mover) {
    traceCircle(pen, project(add(at, centre)), radius * scale);
    pen.globalAlpha = side === 0 ? 0.35 : 0.08;
    pen.fill();
    pen.globalAlpha = 1;
    pen.stroke();
  }
  const [centre, radius] = mover[mover.length - 1];
  const [x, y] = project(add(at, centre));
  pen.textAlign = 'center';
  pen.fillText(name, x, y - radius * scale - (side === 0 ? 10 : 26));
}

/**
 * The heading in which the movers get furthest from the start.
 * @param {number[][]} points
 */
function travelHeading(points) {
  const [x, y] = points.reduce((far, at) => (Math.hypot(at[0], at[1]) > Math.hypot(far[0], far[1]) ? at : far));
  return Math.atan2(y, x);
}

/**
 * @param {Figure} figure
 * @param {() => void} redraw
 */
export function makeStage(figure, redraw) {
  const model = cutModel(figure);
  const path = [[0, 0, 0], ...figure.sides.flatMap(({ rows }) => rows.map(([at]) => at))];
  const subject = path.flatMap((at) => [at, add(at, figure.mover[figure.mover.length - 1][0])]);
  const heading = travelHeading(path);
  const angles = { turn: heading + VIEWS.Orbit[0], rise: VIEWS.Orbit[1] };

  const canvas = element('canvas', { role: 'img', ariaLabel: 'Both movers and their trails. Drag to turn.' });
  canvas.onpointermove = (event) => {
    if (event.buttons !== 1) return;
    angles.turn -= event.movementX / 150;
    angles.rise = Math.min(Math.max(angles.rise + event.movementY / 150, 0), Math.PI / 2);
    redraw();
  };
  const buttons = Object.entries(VIEWS).map(([name, [turn, rise]], index) => {
    const button = element('button', { ariaPressed: String(index === 0) }, name);
    button.onclick = () => {
      Object.assign(angles, { turn: heading + turn, rise });
      for (const other of buttons) other.ariaPressed = String(other === button);
      redraw();
    };
    return button;
  });

  /** @param {number} now A row's index, with a fraction while playing. */
  const draw = (now) => {
    const pen = freshPen(canvas);
    const camera = fitCamera(angles, subject, canvas.clientWidth, canvas.clientHeight);
    drawModel(pen, camera, model);
    figure.sides.forEach(({ rows }, side) => {
      takeSideInk(pen, side);
      drawTrail(pen, camera, rows, now);
      if (rows.length > 0) drawMover(pen, camera, figure, side, now);
    });
  };
  const cameras = element('div', { className: 'cameras' }, ...buttons);
  return { node: element('div', { className: 'stage' }, canvas, cameras), draw };
}
