// Running other programs, and stopping with one line when that can't be done.
import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { root } from './paths.mjs';

/** @typedef {{ cwd?: string, env?: Record<string, string | undefined> }} Options `env` adds to this process's. */

const ON_WINDOWS =
  'building needs Linux or WSL; on Windows, use footfall.html, footfall.exe or the npm tarball (see docs/windows.md)';

/** A problem that the user can act on, so it is printed without a stack. */
export class Failure extends Error {}

/** @param {string} message */
export function notice(message) {
  console.error(`footfall: ${message}`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Options} options
 * @param {import('node:child_process').StdioOptions} stdio
 */
function start(program, args, { cwd = root, env }, stdio) {
  return spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio });
}

/**
 * Runs a program on this terminal, and throws a Failure unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    start(program, args, options, 'inherit')
      .on('error', (error) => reject(new Failure(`could not run ${program}: ${error.message}`)))
      .on('close', (status, signal) => {
        if (status === 0) {
          resolve();
        } else {
          reject(new Failure(`${basename(program)} failed (${signal ?? `status ${status}`})`));
        }
      });
  });
}

/**
 * Runs a program silently. A program that is missing or fails gives `ok: false`.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {Promise<{ ok: boolean, stdout: string, stderr: string }>}
 */
export function capture(program, args, options = {}) {
  return new Promise((resolve) => {
    const output = { stdout: '', stderr: '' };
    const child = start(program, args, options, ['ignore', 'pipe', 'pipe']);
    for (const stream of /** @type {const} */ (['stdout', 'stderr'])) {
      child[stream]?.setEncoding('utf8').on('data', (text) => {
        output[stream] += text;
      });
    }
    child.on('error', (error) => resolve({ ok: false, stdout: '', stderr: error.message }));
    child.on('close', (status) => resolve({ ok: status === 0, ...output }));
  });
}

/**
 * Runs a script's body with its command-line arguments.
 * @param {(args: string[]) => Promise<void>} body
 */
export async function main(body) {
  try {
    if (process.platform === 'win32') {
      throw new Failure(ON_WINDOWS);
    }
    await body(process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof Failure)) {
      throw error;
    }
    notice(error.message);
    process.exit(1);
  }
}
