// Times `footfall track` on a long capture and on one ten times as long: node tests/bench/track.mjs [MEGABYTES].
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LARGE = Number(process.argv[2] ?? 500);
const ROUNDS = 3;
const MOST_MEGABYTES = 200;
const MOST_RATIO = 12;
const HEADER_BYTES = 24;
const HOSTS = {
  Native: [join(process.env.FOOTFALL_BUILD_DIR ?? 'build/release', 'bin/footfall')],
  Node: [process.execPath, 'dist/package/bin.js'],
};
const scratch = mkdtempSync(join(tmpdir(), 'footfall-bench-'));

/**
 * The invented walk, over and over. Each copy begins with a login, which starts the packets' numbers again. A third of
 * its packets are the client's positions, which is more than in a real capture, so there is more to keep.
 */
function capture(megabytes) {
  const walk = readFileSync('fixtures/recordings/walk.pcap');
  const copies = Math.ceil((megabytes * 1e6) / walk.length);
  const path = join(scratch, `${megabytes}.pcap`);
  const file = openSync(path, 'w');
  for (let copy = 0; copy < copies; copy++) {
    writeSync(file, walk, copy === 0 ? 0 : HEADER_BYTES);
  }
  closeSync(file);
  return { path, copies };
}

function measure(command, { path, copies }) {
  const figures = join(scratch, 'time.txt');
  const timed = ['-f', '%U %S %M', '-o', figures, ...command, 'track', path, '--json'];
  const { stdout, stderr, status } = spawnSync('/usr/bin/time', timed, { encoding: 'utf8', maxBuffer: 1 << 28 });
  if (status !== 0 || JSON.parse(stdout).legs.correction !== copies) {
    throw new Error(`${command.join(' ')} did not read all of ${path}: ${stderr}`);
  }
  const [user, system, kilobytes] = readFileSync(figures, 'utf8').split(' ').map(Number);
  return { seconds: user + system, megabytes: kilobytes / 1000 };
}

try {
  const files = [capture(LARGE / 10), capture(LARGE)];
  console.log(`\n### Reading a capture\n\n| Host | ${LARGE / 10} MB | ${LARGE} MB | Ratio | Peak memory |`);
  console.log('| --- | --- | --- | --- | --- |');
  for (const [host, command] of Object.entries(HOSTS).filter(([, words]) => existsSync(words.at(-1)))) {
    const rounds = Array.from({ length: ROUNDS }, () => files.map((file) => measure(command, file)));
    const [small, large] = [0, 1].map((size) => Math.min(...rounds.map((round) => round[size].seconds)));
    const peak = Math.max(...rounds.map((round) => round[1].megabytes));
    const cells = [`${small.toFixed(2)} s`, `${large.toFixed(2)} s`, `${(large / small).toFixed(1)}×`];
    console.log(`| ${host} | ${cells.join(' | ')} | ${Math.round(peak)} MB |`);
    if (peak >= MOST_MEGABYTES || large > MOST_RATIO * small) {
      console.error(`${host} is over the limits of ${MOST_MEGABYTES} MB and ${MOST_RATIO}×.`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
