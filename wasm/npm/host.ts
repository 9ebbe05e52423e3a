// What core/cli/node asks of Node. Nothing here may throw: C++ cannot catch it, so a failure is returned as a string.
import { spawnSync } from 'node:child_process';
import { isatty } from 'node:tty';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';

export { serve } from './serve.js';

interface ProcessResult {
  status: number;
  timedOut: boolean;
  out: Uint8Array;
  err: Uint8Array;
}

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

export function runProcess(commandLine: string, seconds: number, mostBytes: number): ProcessResult | string {
  const { status, error, stdout, stderr } = spawnSync(commandLine, {
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: seconds * 1000,
    maxBuffer: mostBytes,
    killSignal: 'SIGKILL',
  });
  if (error && !stdout) {
    return error.message;
  }
  return { status: status ?? -1, timedOut: codeOf(error) === 'ETIMEDOUT', out: stdout, err: stderr };
}

/** The shell is cmd.exe on Windows, where no file name holds a double quote. */
export function shellWord(text: string): string {
  return process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

export function errorsGoToTerminal(): boolean {
  return isatty(2);
}
