// What core/cli/node asks of Node. Nothing here may throw: C++ cannot catch it, so a failure is returned as a string.
import { type SpawnSyncOptionsWithBufferEncoding, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { isatty } from 'node:tty';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';

export { serve } from './serve.js';

interface ProcessResult {
  status: number;
  timedOut: boolean;
  out: Uint8Array;
  err: Uint8Array;
}

const onWindows = process.platform === 'win32';

/**
 * Runs the command line `$1` beside a watcher, which kills their process group if this program ends first. Node cannot
 * do that itself, since it handles no signal while it waits for a child. On Windows, children end with Node anyway.
 */
const WATCHED_SHELL =
  '(while sleep 0.1 && kill -0 $$; do kill -0 $PPID || kill -9 0; done) >/dev/null 2>&1 & exec /bin/sh -c "$1"';

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

export function deflateRaw(bytes: Uint8Array): Uint8Array {
  return deflateRawSync(bytes, { level: constants.Z_BEST_COMPRESSION });
}

export function inflateRaw(deflated: Uint8Array, mostBytes: number): Uint8Array | 'too large' | 'broken' {
  try {
    return inflateRawSync(deflated, { maxOutputLength: mostBytes });
  } catch (error) {
    return codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? 'too large' : 'broken';
  }
}

/** Whether the process, or the group of a negative number, is there to be signalled. */
function signal(id: number, name: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(id, name);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export function runProcess(commandLine: string, seconds: number, mostBytes: number): ProcessResult | string {
  const options: SpawnSyncOptionsWithBufferEncoding & { detached: boolean } = {
    shell: onWindows,
    detached: !onWindows,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: seconds * 1000,
    maxBuffer: mostBytes,
    killSignal: 'SIGKILL',
  };
  const { pid, status, error, stdout, stderr } = onWindows
    ? spawnSync(commandLine, options)
    : spawnSync('/bin/sh', ['-c', WATCHED_SHELL, 'sh', commandLine], options);
  if (error && !stdout) {
    return error.message;
  }
  if (error && pid > 0 && !onWindows) {
    signal(-pid, 'SIGKILL');
  }
  return { status: status ?? -1, timedOut: codeOf(error) === 'ETIMEDOUT', out: stdout, err: stderr };
}

/** The shell is cmd.exe on Windows, where no file name holds a double quote, and `%NAME%` expands even in quotes. */
export function shellWord(text: string): string {
  return onWindows ? `"${text.replaceAll('%', '"^%"')}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

export function writeNewFile(path: string, bytes: Uint8Array): string {
  try {
    writeFileSync(path, bytes, { flag: 'wx', flush: bytes.length > 0 });
    return '';
  } catch (error) {
    // The rest of the message names the temporary file.
    return (error as Error).message.replace(/,.*/s, '');
  }
}

export function machineName(): string {
  return hostname();
}

export function processId(): number {
  return process.pid;
}

export function isRunning(id: number): boolean {
  return id > 0 && signal(id, 0);
}

export function errorsGoToTerminal(): boolean {
  return isatty(2);
}
