// Lists what was dropped or chosen. Each file is named by its path within the drop.

/** With a `fault`, the file only stands for a folder or an entry that gave no files. */
export interface Listed {
  file: File;
  fault?: string;
}

/** A dropped folder gives its own files and those of the folders in it, but not a whole disk's. */
const MOST_DEPTH = 2;
const MOST_ENTRIES = 2000;

/** This refers to the file, and reads none of it. */
const named = (file: File, path: string): Listed => ({ file: path === file.name ? file : new File([file], path) });
const faulty = (path: string, fault: string): Listed => ({ file: new File([], path), fault });

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  let batch: FileSystemEntry[];
  do {
    batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    entries.push(...batch);
  } while (batch.length > 0 && entries.length <= MOST_ENTRIES);
  return entries;
}

async function listFolder(folder: FileSystemDirectoryEntry, path: string, depth: number): Promise<Listed[]> {
  if (depth === MOST_DEPTH) {
    return [faulty(path, 'this folder is too deep to be read, so drop it by itself')];
  }
  const entries = await entriesOf(folder);
  if (entries.length === 0 || entries.length > MOST_ENTRIES) {
    const size = entries.length === 0 ? 'is empty' : `has more than ${MOST_ENTRIES} files, so drop only those you need`;
    return [faulty(path, `the folder ${size}`)];
  }
  // Its own files first, so that they win over the copies in a backup folder.
  const ordered = entries.toSorted((a, b) => Number(b.isFile) - Number(a.isFile) || a.name.localeCompare(b.name));
  return (await Promise.all(ordered.map((child) => listEntry(child, `${path}/${child.name}`, depth + 1)))).flat();
}

async function listEntry(entry: FileSystemEntry, path: string, depth = 0): Promise<Listed[]> {
  try {
    return entry.isDirectory
      ? await listFolder(entry as FileSystemDirectoryEntry, path, depth)
      : [named(await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)), path)];
  } catch {
    const who = location.protocol === 'file:' ? 'a page that was opened from disk' : 'the page';
    return [
      faulty(path, `the browser will not let ${who} read this. Drop the files themselves, or choose them under Open`),
    ];
  }
}

/** To be called during the drop event, after which the browser empties the transfer. */
export async function listDropped({ items }: DataTransfer): Promise<Listed[]> {
  const lists = [...items].map((item): Listed[] | Promise<Listed[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) {
      return listEntry(entry, entry.name);
    }
    return file ? [{ file }] : [];
  });
  return (await Promise.all(lists)).flat();
}

/** Takes the files of an `<input type="file">`, and empties it so that the same ones can be chosen again. */
export function listChosen(input: HTMLInputElement): Listed[] {
  const listed = [...(input.files ?? [])].map((file) => named(file, file.webkitRelativePath || file.name));
  input.value = '';
  const depthOf = ({ file }: Listed): number => file.name.split('/').length;
  return listed.sort((a, b) => depthOf(a) - depthOf(b));
}
