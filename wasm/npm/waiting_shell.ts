// A Shell for the command's C++, which cannot return to Node's event loop. The real one is in a worker, and each call
// here waits for its answer. This file is that worker's script too.
import {
  isMainThread,
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
  workerData,
} from 'node:worker_threads';
import { type Heard, Shell } from './shell.js';

type Call =
  | [method: 'start', commandLine: string]
  | [method: 'send', bytes: Uint8Array]
  | [method: 'listen', milliseconds: number]
  | [method: 'endInput' | 'close'];

interface Line {
  port: MessagePort;
  /** Its one number becomes 1 when an answer is waiting on the port. */
  answered: Int32Array;
}

export interface WaitingShell {
  send(bytes: Uint8Array): void;
  endInput(): void;
  listen(milliseconds: number): Heard;
  close(): void;
}

let line: Line | undefined;
let shellsStarted = 0;

function startWorker(): Line {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  new Worker(new URL(import.meta.url), { workerData: { port: port2, answered }, transferList: [port2] }).unref();
  return { port: port1, answered };
}

function ask(id: number, ...call: Call): Heard {
  line ??= startWorker();
  Atomics.store(line.answered, 0, 0);
  line.port.postMessage({ id, call });
  while (Atomics.load(line.answered, 0) === 0) {
    Atomics.wait(line.answered, 0, 0);
  }
  return receiveMessageOnPort(line.port)?.message;
}

export function startShell(commandLine: string): WaitingShell {
  const id = shellsStarted++;
  ask(id, 'start', commandLine);
  return {
    // The bytes are a view of the module's whole memory, all of which would be copied with them.
    send: (bytes) => void ask(id, 'send', bytes.slice()),
    endInput: () => void ask(id, 'endInput'),
    listen: (milliseconds) => ask(id, 'listen', milliseconds),
    close: () => void ask(id, 'close'),
  };
}

async function obey(shells: Map<number, Shell>, id: number, call: Call): Promise<Heard | undefined> {
  const shell = shells.get(id);
  switch (call[0]) {
    case 'start':
      shells.set(id, new Shell(call[1]));
      break;
    case 'send':
      shell?.send(call[1]);
      break;
    case 'endInput':
      shell?.endInput();
      break;
    case 'listen':
      return shell?.listen(call[1]) ?? { out: Buffer.of(), err: Buffer.from('no shell could be started'), status: -1 };
    case 'close':
      shells.delete(id);
      await shell?.close();
  }
}

if (!isMainThread) {
  const { port, answered }: Line = workerData;
  const shells = new Map<number, Shell>();
  port.on('message', async ({ id, call }: { id: number; call: Call }) => {
    // The other thread waits for ever, so even a failure is answered.
    port.postMessage(await obey(shells, id, call).catch(() => undefined));
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  });
}
