import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(new URL('mock_engine.mjs', import.meta.url));

/** A build of mock_engine.mjs, in a folder of its own. */
export function mockBuild(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'footfall engine-'));
  const file = join(folder, 'build.json');
  const rebuild = (changed) => writeFileSync(file, JSON.stringify(changed));
  rebuild(settings);
  return {
    // The second command keeps the shell between the server and the engine, as `dotnet run` would be.
    command: `"${process.execPath}" "${script}" "${file}" && exit`,
    rebuild,
    /** Of each process that was started. */
    pids: () => (existsSync(`${file}.pids`) ? readFileSync(`${file}.pids`, 'utf8').trim().split('\n').map(Number) : []),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** One that has ended, but that nothing has collected, is not running. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
