/** Files that appear only once they are whole, so that a failed run leaves nothing that looks finished. */
import { rmSync } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { systemError } from './output.ts';

export interface NewFile {
  path: string;
  pieces: Iterable<Uint8Array>;
}

interface Draft extends NewFile {
  handle: FileHandle;
  /** Absent for a device or a pipe, which is written directly. */
  move: { from: string; to: string } | undefined;
}

const INTERRUPTS = ['SIGINT', 'SIGTERM'] as const;

function writing<T>(path: string, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw systemError(`write ${path}`, error);
  });
}

async function begin(file: NewFile): Promise<Draft> {
  const existing = await stat(file.path).catch(() => undefined);
  const to = existing?.isFile() ? await realpath(file.path) : file.path;
  const move = existing?.isFile() === false ? undefined : { from: `${to}.${process.pid}.tmp`, to };
  return { ...file, move, handle: await open(move?.from ?? to, 'w') };
}

/** Every file is opened before any is written, and none replaces an old one until all are whole. */
export async function writeWhole(files: NewFile[]): Promise<void> {
  const drafts: Draft[] = [];
  function interrupted(signal: NodeJS.Signals): void {
    for (const { move } of drafts) if (move) rmSync(move.from, { force: true });
    process.kill(process.pid, signal);
  }
  for (const signal of INTERRUPTS) process.once(signal, interrupted);
  try {
    for (const file of files) drafts.push(await writing(file.path, begin(file)));
    for (const { path, handle, pieces } of drafts) {
      for (const piece of pieces) await writing(path, handle.writeFile(piece));
      await writing(path, handle.close());
    }
    for (const { path, move } of drafts) if (move) await writing(path, rename(move.from, move.to));
  } finally {
    for (const signal of INTERRUPTS) process.off(signal, interrupted);
    for (const { handle, move } of drafts) {
      await handle.close();
      if (move) await rm(move.from, { force: true });
    }
  }
}
