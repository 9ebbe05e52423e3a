// The command's C++ library knows only POSIX paths. Windows takes those too, and reads `/x` on the current drive.
import { win32 } from 'node:path';

/** `C:\a\b` as `/a/b` if `cwd` is on drive C, and otherwise as `C:/a/b`. */
export function posixPath(path: string, cwd: string): string {
  const drive = win32.parse(cwd).root.toLowerCase();
  const onThisDrive = /^[a-z]:\\$/.test(drive) && win32.normalize(path).toLowerCase().startsWith(drive);
  return path.slice(onThisDrive ? 'C:'.length : 0).replaceAll('\\', '/');
}

/** The arguments with each path in POSIX form. The value of `--engine` is a line for the shell, and stays as it is. */
export function posixArguments(args: string[], cwd: string): string[] {
  return args.map((argument, index) => {
    if (args[index - 1] === '--engine' || argument.startsWith('--engine=')) {
      return argument;
    }
    const flag = /^--[\w-]+=/.exec(argument)?.[0] ?? '';
    return flag + posixPath(argument.slice(flag.length), cwd);
  });
}
