// A command line running in the system's shell, which can be stopped with all that it started.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

export interface Heard {
  out: Uint8Array;
  err: Uint8Array;
  /** Set once it has ended and all its output has been given: the exit status, or -1 if it was killed. */
  status?: number;
}

export const onWindows = process.platform === 'win32';

/**
 * Runs the command line `$1` beside a watcher, which waits for a line from this program on descriptor 3. If that closes
 * first, this program has ended, in whatever way, and the watcher kills their process group.
 */
const WATCHED_SHELL = '(read line <&3 || kill -9 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

/** Whether the process, or the group of a negative number, is there to be signalled. */
export function signal(id: number, name: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(id, name);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Output is read only by `listen`, so a command that floods is held up by its own pipe. */
export class Shell {
  readonly #child: ChildProcess;
  readonly #outputs: Readable[];
  #status: number | undefined;
  /** Why it could not be started. */
  #failure = '';
  #wake = (): void => {};

  constructor(commandLine: string, cwd?: string) {
    this.#child = onWindows
      ? spawn(commandLine, { cwd, shell: true })
      : spawn('/bin/sh', ['-c', WATCHED_SHELL, 'sh', commandLine], {
          cwd,
          detached: true,
          stdio: Array(4).fill('pipe'),
        });
    this.#outputs = [this.#child.stdout, this.#child.stderr] as Readable[];
    for (const output of this.#outputs) {
      output.on('readable', () => this.#wake()).on('close', () => this.#wake());
    }
    for (const stream of this.#child.stdio) {
      // A write to a command that has died fails, and `listen` tells of the death.
      stream?.on('error', () => {});
    }
    this.#child.on('exit', (status) => this.#end(status ?? -1));
    this.#child.on('error', (error) => {
      this.#failure = error.message;
      this.#end(-1);
    });
  }

  send(bytes: Uint8Array | string): void {
    this.#child.stdin?.write(bytes);
  }

  endInput(): void {
    this.#child.stdin?.end();
  }

  /** Waits for output or the end, for `milliseconds` at most. */
  async listen(milliseconds: number): Promise<Heard> {
    const hasNews = this.#hasEnded || this.#outputs.some((output) => output.readableLength > 0);
    await new Promise<void>((resolve) => {
      // Even with news there is a turn of the event loop, so that a flood holds up nothing else.
      const timer = hasNews ? void setImmediate(resolve) : setTimeout(resolve, milliseconds);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    const [out, err] = this.#outputs.map((output): Uint8Array => output.read() ?? new Uint8Array());
    return this.#hasEnded
      ? { out, err: this.#failure ? Buffer.from(this.#failure) : err, status: this.#status }
      : { out, err };
  }

  /** Kills it and all that it started. */
  stop(): void {
    const { pid } = this.#child;
    if (pid && !onWindows) {
      signal(-pid, 'SIGKILL');
    } else if (pid && this.#status === undefined) {
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    }
    for (const stream of this.#child.stdio) {
      stream?.destroy();
    }
  }

  /** Stops it unless it has ended. What it then left running on purpose, such as a compiler's server, may stay. */
  async close(): Promise<void> {
    const watcher = this.#child.stdio[3] as Writable | undefined;
    if (!this.#hasEnded) {
      this.stop();
    } else if (watcher) {
      await new Promise((resolve) => watcher.write('\n', resolve));
    }
  }

  get #hasEnded(): boolean {
    return this.#status !== undefined && this.#outputs.every((output) => output.destroyed);
  }

  #end(status: number): void {
    this.#status = status;
    this.#wake();
  }
}
