import { element } from './dom.js';
import { makeStage } from './stage.js';
import { makeTimeline } from './timeline.js';

/**
 * @typedef {object} Result
 * @property {string} name
 * @property {string} status
 * @property {boolean} fails
 * @property {string} detail
 * @property {string} url
 * @property {import('./geometry.js').Figure | null} figure
 */

/** A run is slowed to last at least this many seconds, and hurried to last at most that many. */
const SHORTEST_PLAY = 3;
const LONGEST_PLAY = 60;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** One clock for a figure's stage and timeline. Nothing is drawn while it stands still. */
class Player {
  /** @param {import('./geometry.js').Figure} figure */
  constructor(figure) {
    this.stage = makeStage(figure, () => this.draw());
    this.timeline = makeTimeline(figure, { seek: (row) => this.seek(row), toggle: () => this.toggle() });
    this.seconds = Math.min(Math.max(this.timeline.last * figure.stride * figure.dt, SHORTEST_PLAY), LONGEST_PLAY);
    this.now = Math.min(Math.floor(Math.max(figure.widest, figure.first) / figure.stride), this.timeline.last);
    this.frame = 0;
    this.watcher = new ResizeObserver(() => this.draw());
    this.watcher.observe(this.stage.node);
  }

  draw() {
    this.stage.draw(this.now);
    this.timeline.draw(this.now, this.frame !== 0);
  }

  /** @param {number} row */
  seek(row) {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.now = Math.min(Math.floor(row), this.timeline.last);
    this.draw();
  }

  toggle() {
    if (this.frame !== 0) return this.seek(this.now);
    const { last } = this.timeline;
    const from = this.now >= last ? 0 : this.now;
    const began = performance.now();
    const step = () => {
      this.now = from + (((performance.now() - began) / 1000) * last) / this.seconds;
      if (this.now >= last) return this.seek(last);
      this.frame = requestAnimationFrame(step);
      this.draw();
    };
    step();
  }

  dispose() {
    cancelAnimationFrame(this.frame);
    this.watcher.disconnect();
  }
}

/**
 * @param {import('./geometry.js').Figure} figure
 * @param {Player} player
 */
function verdictLine(figure, player) {
  const parts = figure.verdict.map(({ text, role, tick }) =>
    role === 'number'
      ? element('button', { className: role, onclick: () => player.seek(tick / figure.stride) }, text)
      : element('span', { className: role }, text),
  );
  return element('p', { className: 'verdict' }, ...parts);
}

/** @param {Result} result */
function statusWord({ status, fails }) {
  return element('span', { className: fails ? 'alert' : '' }, fails ? `▲ ${status}` : status);
}

/** @param {string} url */
function playgroundLink(url) {
  return /^(https?|file):/i.test(url) ? [element('a', { className: 'end', href: url }, 'Open in the playground')] : [];
}

/**
 * Gives what to call before another result is shown.
 * @param {Result} result
 */
function showResult(result) {
  const { name, detail, url, figure } = result;
  const facts = element('p', { className: 'row' }, statusWord(result), element('code', {}, detail));
  facts.append(...playgroundLink(url));
  const titles = [element('h2', {}, figure?.title || name), element('span', { className: 'caption' }, name)];
  const heading = element('div', { className: 'heading' }, element('div', { className: 'row' }, ...titles), facts);
  byId('detail').replaceChildren(heading);
  if (!figure) return () => {};
  const player = new Player(figure);
  facts.before(verdictLine(figure, player));
  byId('detail').append(player.stage.node, player.timeline.node);
  return () => player.dispose();
}

/**
 * @typedef {object} Moment What `footfall link --html` saves.
 * @property {import('./geometry.js').Figure} figure
 * @property {number} [tick]
 * @property {string} url
 * @property {string} text The report on a cell log or a capture.
 */

/** @param {Moment} moment */
function showMoment({ figure, tick, url, text }) {
  const player = new Player(figure);
  const title = element('div', { className: 'row' }, element('h2', {}, figure.title), ...playgroundLink(url));
  const heading = element('div', { className: 'heading' }, title, verdictLine(figure, player));
  byId('summary').textContent = 'The movement physics of Asheron’s Call, as it ran for the author of this file.';
  byId('detail').replaceChildren(heading, player.stage.node, player.timeline.node);
  if (text) byId('detail').append(element('pre', { className: 'rows', tabIndex: 0 }, text));
  if (tick !== undefined) player.seek(tick / figure.stride);
}

/**
 * @param {string[][]} scores The names of the columns, then a row for each feature, then one for all scenarios.
 * @param {string[]} remarks
 */
function showScores([names, ...rows], remarks) {
  const head = element('tr', {}, ...names.map((name) => element('th', { scope: 'col' }, name)));
  const body = rows.map(([feature, ...counts]) =>
    element('tr', {}, element('th', { scope: 'row' }, feature), ...counts.map((count) => element('td', {}, count))),
  );
  const table = element('table', {}, element('thead', {}, head), element('tbody', {}, ...body));
  const help =
    'A scenario counts under each feature that it goes through. “First missed here” counts the failed scenarios ' +
    'whose first wrong tick had that feature at work, so start where it is highest for the size of the row.';
  const parts = [
    element('h2', {}, 'Score by feature'),
    ...[...remarks, help].map((text) => element('p', {}, text)),
    table,
  ];
  byId('detail').replaceChildren(element('div', { className: 'heading scores' }, ...parts));
  return () => {};
}

let leave = () => {};

/**
 * @param {() => () => void} show
 * @param {(Node | string)[]} label
 */
function addEntry(show, ...label) {
  const entry = element('button', { className: 'entry' }, ...label);
  entry.onclick = () => {
    leave();
    for (const other of byId('list').children) other.ariaCurrent = String(other === entry);
    leave = show();
  };
  byId('list').append(entry);
}

/** @param {{ summary: string, remarks: string[], scores: string[][], results: Result[] }} report */
function showReport(report) {
  byId('summary').textContent = report.summary;
  if (report.scores.length > 0) addEntry(() => showScores(report.scores, report.remarks), 'Score by feature');
  for (const result of report.results) {
    const shortName = result.name.replace(/^.*[\\/]|\.scenario\.json$/g, '');
    const verdict = result.figure?.verdict.map(({ text }) => text).join('') ?? result.detail;
    const caption = element('span', { className: 'caption' }, statusWord(result), ` · ${verdict}`);
    addEntry(() => showResult(result), shortName, caption);
  }
  const nothing = element('p', { className: 'verdict' }, 'Every trace is the same as before, bit for bit.');
  byId('detail').replaceChildren(element('div', { className: 'heading' }, nothing));
  byId('list').querySelector('button')?.click();
}

const content = JSON.parse(byId('results').textContent ?? '');
(content.figure ? showMoment : showReport)(content);
