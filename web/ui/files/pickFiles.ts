/** The files of a picker or of a drop, with their places in any folder. */
import type { FileRef } from '../../core/trace-files/bytes.ts';
import { isIgnoredFile } from '../../core/trace-files/paths.ts';

function refTo(file: File, path: string): FileRef {
  return { path: path.replace(/^\//, '') || file.name, size: file.size, source: file };
}

/** Such as `.DS_Store`: what a system leaves in a folder is no part of a capture. */
function isWanted({ path }: FileRef): boolean {
  return !path.includes('/') || !isIgnoredFile(path.slice(path.indexOf('/')));
}

export function pickedFiles(files: Iterable<File> | null): FileRef[] {
  return Array.from(files ?? [], (file) => refTo(file, file.webkitRelativePath)).filter(isWanted);
}

async function filesIn(entry: FileSystemEntry): Promise<FileRef[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [refTo(file, entry.fullPath)];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: FileRef[][] = [];
  // A folder comes a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesIn))));
  }
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<FileRef[]> {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => !!entry);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(files);
  return (await Promise.all(entries.map(filesIn))).flat().filter(isWanted);
}
