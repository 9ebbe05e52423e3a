// A live engine with no world: its mover goes where it is asked. It gives only `tick` and `pos`, rounded, with the
// line ends and the byte order mark of a Windows program.
//
// The file named by its argument stands for its build, and is read as it starts: {"pace": 0.5, "fault": "die", "at": 3}.
// The key `forward` asks for 4 m/s along the start's heading, unless the build's "keys" is "ignored" or "declined".
// It passes over bodies, unless the build's "bodies" is "declined", or "listed": they then stand, and open and shut.
// It notes each start by adding its process id to the file of that name with ".pids" after it.
import { appendFileSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const {
  pace = 1,
  fault,
  at = 0,
  delay = 0,
  keys: takesKeys = 'taken',
  bodies: takesBodies = 'ignored',
} = JSON.parse(readFileSync(process.argv[2], 'utf8'));
appendFileSync(`${process.argv[2]}.pids`, `${process.pid}\n`);

const say = (text) => new Promise((resolve) => process.stdout.write(text, resolve));
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const faults = {
  die: () => process.exit(3),
  hang: () => sleep(600_000),
  rubbish: () => say('Loading <b>textures</b>\n'),
  skip: () => say(`{"tick":${at + 1},"pos":[0,0,0]}\n`),
  badKey: () => say(`{"tick":${at},"pos":[0,0,0],"contact":"yes"}\n`),
  decline: () => say('{"decline":"no slopes yet"}\n'),
  async flood() {
    for (;;) {
      await say('x'.repeat(10_000));
    }
  },
};

let [tick, pos, dt, ahead, crowd] = [0, [0, 0, 0], 0, [0, 0], {}];
const entryOf = ({ name, start }) => ({
  name,
  pos: start.position,
  ethereal: crowd.events?.findLast((event) => event.body === name && event.tick <= tick)?.ethereal,
});
await say('\uFEFF');
for await (const line of createInterface(process.stdin)) {
  const { format, move = [0, 0], keys = [], ...scenario } = JSON.parse(line);
  if (format) {
    [tick, pos, dt, crowd] = [0, scenario.start.position, scenario.dt, scenario];
    const heading = ((scenario.start.heading ?? 0) * Math.PI) / 180;
    ahead = [4 * Math.sin(heading), 4 * Math.cos(heading)];
    await sleep(delay);
  } else {
    tick++;
    const velocity = takesKeys === 'taken' && keys.includes('forward') ? ahead : move;
    pos = pos.map((metres, axis) => metres + (velocity[axis] ?? 0) * pace * dt);
  }
  if (scenario.character && takesKeys === 'declined') {
    await say('{"decline":"no keys yet"}\n');
  } else if (scenario.bodies && takesBodies === 'declined') {
    await say('{"decline":"no bodies yet"}\n');
  } else if (fault && tick === at) {
    console.error('in Mover.Step');
    await faults[fault]();
  } else {
    const bodies = takesBodies === 'listed' ? crowd.bodies?.map(entryOf) : undefined;
    await say(`${JSON.stringify({ tick, pos: pos.map((metres) => Number(metres.toFixed(4))), bodies })}\r\n`);
  }
}
