// The engine's benchmarks: node tests/bench/engine.mjs SECTION [ARGUMENT...]. `npm run bench` builds what they need.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeLibrary, timePeers } from './peers.mjs';
import * as scenes from './scenes.mjs';

const footfall = 'build/release/bin/footfall';
const ROUNDS = 5;
const scratch = mkdtempSync(join(tmpdir(), 'footfall-bench-'));

/** Ticks in the time of one yardstick loop: ACE at commit 7b47913a on .NET 10, warmed, with animation stubbed out. */
const ACE_TICKS = {
  'flat-run': 161000,
  'slope-30-up': 113000,
  'wall-slide': 116000,
  'stairs-45-up': 58000,
  'cottage-tour': 71000,
};

/** The same for `crowd-200`, counting each body's tick. */
const ACE_CROWD_TICKS = 45000;

const output = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' });
const thousands = (rate) => Math.round(rate / 1000).toLocaleString('en');
const times = (ratio) => `${ratio.toFixed(ratio < 5 ? 2 : 1)}×`;

function table(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([`\n### ${title}\n`, line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n'));
}

function saved(name, scenario) {
  const file = join(scratch, `${name}.scenario.json`);
  writeFileSync(file, JSON.stringify(scenario));
  return file;
}

/** Gives a look-up of each Google Benchmark's quickest repetition. The repetitions are interleaved. */
function natively(filter, files, repetitions = 20) {
  const flags = [
    'format=json',
    `filter=${filter}`,
    `repetitions=${repetitions}`,
    'min_time=0.05',
    'enable_random_interleaving=true',
  ];
  const program = join(process.env.FOOTFALL_BUILD_DIR ?? 'build/release', 'bin/engine_bench');
  const { benchmarks } = JSON.parse(output(program, ...flags.map((flag) => `--benchmark_${flag}`), ...files));
  return (name) => benchmarks.filter((run) => run.name === name).sort((a, b) => a.cpu_time - b.cpu_time)[0];
}

const inWasm = (file) =>
  JSON.parse(output(process.execPath, 'dist/package/bin.js', 'bench', '--json', file))[0].ticks_per_second;

const peerScenes = () => ({
  'Open hills': scenes.hills(),
  'Stairs and walls': scenes.stairsAndWalls(),
  Cottage: scenes.cottage(),
  Town: scenes.town(),
});

async function peers() {
  const engine = await (await import('../../dist/package/index.js')).loadEngine();
  const rows = Object.entries(peerScenes()).map(([name, scenario]) => {
    const file = saved(name, scenario);
    const trace = output(footfall, 'run', file)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    // The engines take turns, so that a slow spell of the machine's falls on them all.
    const rounds = Array.from({ length: ROUNDS }, () => ({
      native: natively('ticks', [file], 4)(`ticks/${file}`).items_per_second,
      wasm: inWasm(file),
      library: timeLibrary(engine, scenario, trace),
      others: timePeers(scenario, trace),
    }));
    const best = (rateOf) => Math.max(...rounds.map(rateOf));
    const [native, wasm, library] = ['native', 'wasm', 'library'].map((host) => best((round) => round[host]));
    const others = rounds[0].others.map((peer, i) => ({ ...peer, rate: best((round) => round.others[i].rate) }));
    const cells = others.map(({ rate, covered }) => `${thousands(rate)} (${Math.round(100 * covered)}%)`);
    const faster = Math.max(...others.map(({ rate }) => rate));
    return [
      name,
      thousands(native),
      thousands(wasm),
      thousands(library),
      ...cells,
      times(wasm / faster),
      times(library / faster),
      times(wasm / native),
    ];
  });
  const head = [
    'Scene',
    'Native',
    'WASM',
    'npm `tick`',
    'Jolt (path covered)',
    'Rapier (path covered)',
    'WASM / faster peer',
    'npm `tick` / faster peer',
    'WASM / native',
  ];
  table('Thousands of ticks a second, against the peers', head, rows);
}

function ace() {
  const fileOf = (name) => `fixtures/scenarios/${name}.scenario.json`;
  const result = natively('ticks|yardstick', Object.keys(ACE_TICKS).map(fileOf));
  const rows = Object.entries(ACE_TICKS).map(([name, ticks]) => {
    const ours = result(`ticks/${fileOf(name)}`).items_per_second;
    const theirs = ticks / (result('yardstick').cpu_time / 1e9);
    return [`\`${name}\``, thousands(ours), thousands(theirs), times(ours / theirs)];
  });
  table('Thousands of ticks a second, against ACE', ['Scenario', 'Native', 'ACE (estimated)', 'Ratio'], rows);
}

function crowd() {
  const milling = 'fixtures/speed/crowd-200.scenario.json';
  const [few, many] = [100, 1000].map((count) => saved(`crowd-${count}`, scenes.crowd(count)));
  const result = natively('ticks|yardstick', [milling, few, many]);
  const bodyTicks = (file, bodies) => result(`ticks/${file}`).items_per_second * (bodies + 1);
  const ours = bodyTicks(milling, JSON.parse(readFileSync(milling, 'utf8')).bodies.length);
  const theirs = ACE_CROWD_TICKS / (result('yardstick').cpu_time / 1e9);
  table(
    "Crowds, counting each body's tick",
    ['Measure', 'Result'],
    [
      ['`crowd-200`, in thousands a second', thousands(ours)],
      ['That, against ACE (estimated)', times(ours / theirs)],
      [
        'The cost of one among 1,000 against 100, at the same density',
        times(bodyTicks(few, 100) / bodyTicks(many, 1000)),
      ],
    ],
  );
}

function growth() {
  const pairs = {
    'A town of 40 landblocks against 4': [scenes.town(4), scenes.town(40)],
    'A corridor of 2,000 cells against 200': [scenes.corridor(200), scenes.corridor(2000)],
    '10,000 polygons against 100, each of the same size': [scenes.tiles(10, 2), scenes.tiles(100, 2)],
    '10,000 polygons against 100, over the same area': [scenes.tiles(10, 2), scenes.tiles(100, 0.2)],
  };
  const rows = Object.entries(pairs).map(([name, pair]) => {
    const [small, large] = pair.map((scenario, index) => saved(`size-${index}`, scenario));
    const result = natively('ticks|load', [small, large]);
    const ratio = (kind, field) => times(result(`${kind}/${large}`)[field] / result(`${kind}/${small}`)[field]);
    return [name, ratio('ticks', 'cpu_time'), ratio('load', 'cpu_time'), ratio('load', 'bytes')];
  });
  table('Growth', ['World', 'Tick cost', 'Load time', 'Memory held'], rows);
}

/** Runs the command under GNU time, with its output thrown away. */
function measured(...args) {
  const began = performance.now();
  const { status, stderr } = spawnSync('time', ['-f', '%M', footfall, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const seconds = (performance.now() - began) / 1000;
  return {
    status,
    seconds,
    megabytes: Number(String(stderr).trim().split('\n').at(-1)) / 1024,
    errors: String(stderr),
  };
}

function succeeded(...args) {
  const result = measured(...args);
  if (result.status !== 0 && result.status !== 1) {
    throw new Error(result.errors);
  }
  return result;
}

function commands() {
  for (let copy = 0; copy < 40; copy++) {
    cpSync('fixtures', join(scratch, 'goldens', String(copy)), { recursive: true });
  }
  const speedUp = (...args) => {
    const rounds = Array.from({ length: ROUNDS }, () =>
      ['1', '2'].map((jobs) => succeeded(...args, '--jobs', jobs).seconds),
    );
    return times(Math.min(...rounds.map(([one]) => one)) / Math.min(...rounds.map(([, two]) => two)));
  };
  const peak = (ticks) => succeeded('run', saved('shuttle', scenes.shuttle(ticks))).megabytes;
  const hunt = ['hunt', 'fixtures/worlds/cottage.world.json', '--walks', '100000', '--out', join(scratch, 'found')];
  table(
    'Commands',
    ['Measure', 'Ratio'],
    [
      ['`hunt` on 2 cores against 1, 100,000 walks in the cottage', speedUp(...hunt)],
      ['`check` on 2 cores against 1, 40 copies of `fixtures`', speedUp('check', join(scratch, 'goldens'))],
      ['Peak memory of `run` at 10⁶ ticks against 10³', times(peak(1e6) / peak(1e3))],
    ],
  );
}

/** `timers` are builds of tick_timer.cpp: this checkout's and the other's natively, and then the same two in WASM. */
function beside(...timers) {
  const all = {
    ...peerScenes(),
    ...Object.fromEntries(Object.keys(ACE_TICKS).map((name) => [`\`${name}\``, scenes.withItsWorld(name)])),
    Corridor: scenes.corridor(200),
    '100 tiles': scenes.tiles(10, 2),
    '10,000 small tiles': scenes.tiles(100, 0.2),
  };
  const files = Object.values(all).map((scenario, index) => saved(index, scenario));
  // Without Node's quick first compiler, the first scenes are not timed before the module is optimised.
  const runnerOf = (timer) => (timer.endsWith('.cjs') ? [process.execPath, '--no-liftoff'] : []);
  const ratesOf = (timer) => output(...runnerOf(timer), timer, ...files).split('\n');
  const rounds = Array.from({ length: 3 * ROUNDS }, () => timers.map(ratesOf));
  const rows = Object.keys(all).map((name, scene) => {
    const best = timers.map((_, timer) => Math.max(...rounds.map((round) => Number(round[timer][scene]))));
    const pair = (ours, theirs) => [thousands(ours), thousands(theirs), times(ours / theirs)];
    return [name, ...pair(best[0], best[1]), ...pair(best[2], best[3])];
  });
  const head = ['Scene', 'Native, this', 'Native, other', 'Ratio', 'WASM, this', 'WASM, other', 'Ratio'];
  table('Thousands of ticks a second, beside another checkout', head, rows);
}

try {
  const [section, ...args] = process.argv.slice(2);
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
  await { peers, ace, crowd, growth, commands, beside }[section](...args);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
