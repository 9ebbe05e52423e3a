import { colour, element, freshPen, takeSideInk, tracePath } from './dom.js';

/**
 * @typedef {import('./geometry.js').Row} TimelineRow
 * @typedef {import('./geometry.js').Figure} TimelineFigure
 * @typedef {{ pen: CanvasRenderingContext2D, x: (row: number) => number, last: number }} Strip
 */

const GUTTER = 80;
const CHART_TOP = 88;
const CHART_HEIGHT = 72;
const UNRECORDED = 'not recorded';

/**
 * Stretches of rows over which `key` stays the same.
 * @param {TimelineRow[]} rows
 * @param {(row: TimelineRow) => string} key
 */
function stretches(rows, key) {
  const starts = rows.flatMap((row, i) => (i === 0 || key(row) !== key(rows[i - 1]) ? [i] : []));
  return starts.map((from, i) => ({ from, to: starts[i + 1] ?? rows.length - 1, value: key(rows[from]) }));
}

/** @param {TimelineRow} row */
function footing([, , contact, walkable]) {
  if (contact === null) return walkable ? 'on the ground' : UNRECORDED;
  if (!contact) return 'in the air';
  return walkable === false ? 'on steep ground' : 'on the ground';
}

/**
 * Ground is solid when walkable, pale when steep and empty in the air. Cells carry their ids.
 * @param {Strip} strip
 * @param {TimelineRow[]} rows
 * @param {number} side
 */
function drawLanes({ pen, x }, rows, side) {
  takeSideInk(pen, side);
  for (const { from, to, value } of stretches(rows, footing)) {
    if (value === UNRECORDED) {
      pen.globalAlpha = 1;
      if (x(to) - x(from) > 2 * GUTTER) pen.fillText(value, x(from) + 6, 14 + side * 12);
      continue;
    }
    pen.globalAlpha = { 'in the air': 0, 'on steep ground': 0.35 }[value] ?? 1;
    pen.fillRect(x(from), 10 + side * 12, Math.max(x(to) - x(from), 2), 8);
  }
  pen.globalAlpha = 1;
  for (const { from, to, value } of stretches(rows, (row) => row[1])) {
    if (!value) continue;
    pen.fillRect(x(from), 42 + side * 18, 2, 14);
    if (x(to) - x(from) > 36 || to === rows.length - 1) pen.fillText(value, x(from) + 6, 50 + side * 18);
  }
}

/** @param {TimelineFigure} figure */
function chartOf({ chart, sides, gaps, gapLabels }) {
  if (chart === 'speed') {
    // Row 0 has no tick before it, and so no speed of its own.
    const timed = sides.map(({ rows }) => rows.map((row, i) => (i === 0 ? (rows[1] ?? row) : row)));
    const lines = timed.map((rows) => rows.map((row) => row[4]));
    const labels = timed.map((rows) => rows.map((row) => row[6]));
    return { title: 'Speed', lines, labels, span: 0.1 };
  }
  if (chart === 'height') {
    const lines = sides.map(({ rows }) => rows.map((row) => (row[5] ? row[0][2] : null)));
    return { title: 'Height', lines, labels: sides.map(({ rows }) => rows.map((row) => row[5])), span: 0.1 };
  }
  return { title: 'Gap', lines: [gaps], labels: [gapLabels], span: 0.01 };
}

/**
 * The axis holds zero and at least `span`, so that rounding never looks like a finding.
 * @param {Strip} strip
 * @param {ReturnType<typeof chartOf>} chart
 * @param {number} row
 */
function drawChart({ pen, x, last }, { lines, labels, span }, row) {
  const known = lines.flat().filter((value) => value !== null);
  const least = Math.min(0, ...known);
  const most = Math.max(least + span, ...known);
  /** @param {number} value */
  const y = (value) => CHART_TOP + (CHART_HEIGHT * (most - value)) / (most - least);
  pen.fillStyle = colour('line');
  pen.fillRect(x(0), y(0), x(last) - x(0), 1);
  const upper = (lines[1]?.[row] ?? -Infinity) > (lines[0][row] ?? -Infinity) ? 1 : 0;
  lines.forEach((values, side) => {
    takeSideInk(pen, side);
    if (lines.length === 1) {
      pen.fillStyle = colour('ink');
      pen.strokeStyle = pen.fillStyle;
    }
    const points = values.flatMap((value, i) => (value === null ? [] : [[x(i), y(value)]]));
    tracePath(pen, points);
    pen.stroke();
    // The labels stand in the order of their lines.
    const place = side === upper ? 0 : 1;
    if (row < values.length) pen.fillText(labels[side][row], x(last) + 12, CHART_TOP + 26 + place * 18);
  });
}

/**
 * @param {Strip} strip
 * @param {number} now
 * @param {number} first The row of the first difference, which gets a diamond.
 */
function drawCursor({ pen, x }, now, first) {
  pen.fillStyle = colour('ink');
  pen.fillRect(x(now) - 0.5, 0, 1, CHART_TOP + CHART_HEIGHT + 4);
  const diamond = [-4, 0, 4, 0].map((across, i) => [x(first) + across, [4, 0, 4, 8][i]]);
  tracePath(pen, diamond);
  pen.fill();
}

/**
 * @param {TimelineFigure} figure
 * @param {{ seek: (row: number) => void, toggle: () => void }} player
 */
export function makeTimeline(figure, player) {
  const last = Math.max(1, ...figure.sides.map(({ rows }) => rows.length - 1));
  const chart = chartOf(figure);
  const canvas = element('canvas', { ariaHidden: 'true' });
  const slider = element('input', { type: 'range', min: '0', max: String(last), ariaLabel: 'Tick' });
  slider.oninput = () => player.seek(slider.valueAsNumber);
  const play = element('button', { className: 'play', onclick: player.toggle });
  const clock = element('span');
  const gap = element('span', { className: 'caption' });
  /** @type {(label: string, tick: number) => HTMLElement} */
  const jump = (label, tick) => element('button', { onclick: () => player.seek(tick / figure.stride) }, label);
  const jumps = [jump('First difference', figure.first), jump('Widest gap', figure.widest)];
  const transport = element(
    'div',
    { className: 'row' },
    play,
    clock,
    gap,
    element('span', { className: 'end' }, ...(figure.sides.length > 1 ? jumps : [])),
  );

  /** @type {(now: number, playing: boolean) => void} */
  const draw = (now, playing) => {
    const row = Math.floor(now);
    play.textContent = playing ? 'Pause' : 'Play';
    clock.textContent = `Tick ${row * figure.stride} / ${last * figure.stride}`;
    gap.textContent = figure.gapLabels[row] ? `${figure.gapLabels[row]} apart` : '';
    slider.value = String(row);
    const states = figure.sides.map(({ name, rows }) => `${name} ${row < rows.length ? footing(rows[row]) : 'ended'}`);
    slider.ariaValueText = [`Tick ${row * figure.stride}`, ...states].join(', ');

    const pen = freshPen(canvas);
    const x = (/** @type {number} */ at) => GUTTER + ((canvas.clientWidth - 2 * GUTTER) * at) / last;
    pen.fillStyle = colour('muted');
    pen.fillText('Ground', 0, 20);
    pen.fillText('Cell', 0, 59);
    pen.fillText(chart.title, 0, CHART_TOP + CHART_HEIGHT / 2);
    for (const [side, { rows }] of figure.sides.entries()) drawLanes({ pen, x, last }, rows, side);
    drawChart({ pen, x, last }, chart, row);
    drawCursor({ pen, x, last }, now, Math.min(figure.first / figure.stride, last));
  };
  const lanes = element('div', { className: 'lanes' }, canvas, slider);
  return { node: element('div', { className: 'timeline' }, transport, lanes), draw, last };
}
