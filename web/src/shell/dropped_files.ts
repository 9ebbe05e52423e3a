/** A dropped folder gives its own files and those of the folders in it, but not a whole disk's. */
const MOST_DEPTH = 2;
const MOST_ENTRIES = 2000;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  let batch: FileSystemEntry[];
  do {
    batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    entries.push(...batch);
  } while (batch.length > 0 && entries.length < MOST_ENTRIES);
  return entries;
}

async function filesIn(entry: FileSystemEntry, depth = 0): Promise<File[]> {
  if (entry.isFile) {
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  }
  const entries = depth < MOST_DEPTH ? await entriesOf(entry as FileSystemDirectoryEntry) : [];
  // Its own files first, so that they win over the copies in a backup folder.
  const ordered = entries.toSorted((a, b) => Number(b.isFile) - Number(a.isFile) || a.name.localeCompare(b.name));
  return (await Promise.all(ordered.map((child) => filesIn(child, depth + 1)))).flat();
}

/** To be called during the drop event, after which the browser empties the transfer. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(lists)).flat();
}
