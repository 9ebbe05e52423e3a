// One running engine, asked for rows on behalf of one tab of the page. docs/live-engine.md has the protocol.
import { Shell } from './shell.js';

export interface EngineOptions {
  /** A line for the system's shell. It comes from whoever started the server, and from nowhere else. */
  command: string;
  cwd?: string;
  /** For each answer. */
  timeoutSeconds?: number;
}

/** The rows that were asked for, or as many as came before the trouble. */
export interface Reply {
  rows: string[];
  trouble?: {
    /** After a `fault` the process is gone. After the engine's own `decline` or `error` it is still there. */
    kind: 'fault' | 'decline' | 'error';
    /** What the engine did, as the rest of a sentence that begins with its name. */
    cause: string;
    /** The end of its standard error. */
    stderr: string;
  };
}

/** The command may build the engine before it runs it. */
const FIRST_ANSWER_SECONDS = 60;
const ANSWER_SECONDS = 10;
const LONGEST_ANSWER = 2 << 20;
const STDERR_KEPT = 4096;
const LONGEST_QUOTE = 120;
const LISTEN_MILLISECONDS = 100;

class Fault extends Error {}

const quoted = (text: string): string => `“${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? '…' : ''}”`;
const question = (tick: number): string => (tick === 0 ? 'the scenario' : `tick ${tick}`);

/** Gives the engine's refusal, or nothing for the row of that tick. The page checks a row's other keys. */
function refusalIn(line: string, tick: number): { kind: 'decline' | 'error'; cause: string } | undefined {
  const notARow = (why: string): Fault => new Fault(`answered ${question(tick)} with ${quoted(line)}, ${why}`);
  if (!line.startsWith('{')) {
    throw notARow('which is not a row (logs belong on standard error)');
  }
  let answer: Record<string, unknown>;
  try {
    answer = JSON.parse(line);
  } catch {
    throw notARow('which is not valid JSON');
  }
  if (typeof answer.decline === 'string') {
    return { kind: 'decline', cause: `declined ${question(tick)}: ${answer.decline}` };
  }
  if (typeof answer.error === 'string') {
    return { kind: 'error', cause: `answered ${question(tick)} with an error: ${answer.error}` };
  }
  if (answer.tick !== tick || !Array.isArray(answer.pos)) {
    throw notARow(`but that row needs "tick":${tick} and a "pos"`);
  }
  return undefined;
}

export class EngineProcess {
  readonly #shell: Shell;
  readonly #timeoutSeconds: number | undefined;
  readonly #decoders = { out: new TextDecoder(), err: new TextDecoder() };
  #out = '';
  #stderr = '';
  #status: number | undefined;
  #hasAnswered = false;
  /** The tick that its next input would lead to, or nothing while it is being asked or has no run to go on with. */
  nextTick: number | undefined;
  busy = false;

  constructor({ command, cwd, timeoutSeconds }: EngineOptions) {
    this.#shell = new Shell(command, cwd);
    this.#timeoutSeconds = timeoutSeconds;
  }

  /** `tick` is that of the row which answers the first line, so it is 0 for a scenario. */
  async ask(tick: number, lines: string[]): Promise<Reply> {
    const rows: string[] = [];
    let refusal: ReturnType<typeof refusalIn>;
    this.busy = true;
    this.nextTick = undefined;
    try {
      this.#shell.send(lines.map((line) => `${line}\n`).join(''));
      for (let awaited = tick; awaited < tick + lines.length; awaited++) {
        // The answers that follow a refusal mean nothing, but must not be left for the next scenario.
        const line = await this.#nextLine(awaited);
        refusal ??= refusalIn(line, awaited);
        if (!refusal) {
          rows.push(line);
        }
      }
      if (this.#out.trim() !== '') {
        throw new Fault(`printed ${quoted(this.#out.trim())} after its answer to ${question(tick + lines.length - 1)}`);
      }
    } catch (error) {
      // The two streams are read apart, so its last words may still be on their way.
      await this.#listen();
      this.stop();
      return { rows, trouble: { kind: 'fault', cause: (error as Error).message, stderr: this.#stderr } };
    } finally {
      this.busy = false;
    }
    this.nextTick = refusal ? undefined : tick + lines.length;
    return { rows, trouble: refusal && { ...refusal, stderr: this.#stderr } };
  }

  stop(): void {
    this.#shell.stop();
  }

  /** The next that is not blank. Trimming it also takes off a carriage return and a byte order mark. */
  async #nextLine(tick: number): Promise<string> {
    const seconds = this.#timeoutSeconds || (this.#hasAnswered ? ANSWER_SECONDS : FIRST_ANSWER_SECONDS);
    const deadline = performance.now() + seconds * 1000;
    for (;;) {
      this.#out = this.#out.trimStart();
      const end = this.#out.indexOf('\n');
      if (end >= 0) {
        const line = this.#out.slice(0, end).trimEnd();
        this.#out = this.#out.slice(end + 1);
        this.#hasAnswered = true;
        return line;
      }
      if (this.#status !== undefined) {
        const ending = this.#status < 0 ? 'was killed' : `ended with status ${this.#status}`;
        throw new Fault(`${ending} before it answered ${question(tick)}`);
      }
      if (this.#out.length > LONGEST_ANSWER) {
        throw new Fault(`answered ${question(tick)} with a line of over 2 MB`);
      }
      if (performance.now() > deadline) {
        throw new Fault(
          `was stopped after ${seconds} s with no answer to ${question(tick)} (it must end and flush each line)`,
        );
      }
      await this.#listen();
    }
  }

  async #listen(): Promise<void> {
    const { out, err, status } = await this.#shell.listen(LISTEN_MILLISECONDS);
    this.#out += this.#decoders.out.decode(out, { stream: true });
    this.#stderr = (this.#stderr + this.#decoders.err.decode(err, { stream: true })).slice(-STDERR_KEPT);
    this.#status = status;
  }
}
