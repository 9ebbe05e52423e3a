// What core/cli/node asks of Node. Nothing here may throw: C++ cannot catch it, so a failure is returned as a string.
import { writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { isatty } from 'node:tty';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { onWindows, signal } from './shell.js';

export { serve } from './serve.js';
export { startShell } from './waiting_shell.js';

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
