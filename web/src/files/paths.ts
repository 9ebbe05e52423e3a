// A dropped file's name is its path within the drop, such as `town/backup/room.world.json`.

const partsOf = (path: string): string[] => path.toLowerCase().split(/[\\/]/);

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? '';
export const isSameName = (a: string, b: string): boolean => baseName(a).toLowerCase() === baseName(b).toLowerCase();

/** Without its endings: a scenario and its traces share this. */
export const stemOf = (path: string): string => path.toLowerCase().replace(/\.[^/]*$/, '');

function resolve(from: string, path: string): string[] {
  const parts = /^([a-z]:|[\\/])/i.test(path) ? [] : partsOf(from).slice(0, -1);
  for (const part of partsOf(path)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') {
      parts.pop();
    } else if (part !== '.' && part !== '') {
      parts.push(part);
    }
  }
  return parts;
}

/**
 * The files that `path`, in the file `from`, may mean. A browser tells no more of a file's place than the folders that
 * were dropped with it. All of those must fit, and the file of which most is known is preferred.
 */
export function filesAt(from: string, path: string, files: File[]): File[] {
  const wanted = `/${resolve(from, path).join('/')}`;
  const fitting = files.filter(({ name }) => wanted.endsWith(`/${name.toLowerCase()}`));
  const longest = Math.max(...fitting.map(({ name }) => name.length));
  return fitting.filter(({ name }) => name.length === longest);
}
