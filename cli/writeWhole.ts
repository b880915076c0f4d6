/**
 * Writes the command's files atomically, and never over an input. Every command writes through
 * here.
 */
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { checkOutputs } from './destinations.ts';
import type { Destination, Output } from './destinations.ts';
import { systemError } from './output.ts';
import { digestOf } from './tvla/digest.ts';

export interface NewFile extends Output {
  pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

export interface WriteOptions {
  /** The files that the command reads. Standard input always counts as one. */
  inputs: string[];
  /** Made if need be, and removed again on failure. */
  folder?: string;
  /** Called once every check has passed, before any content is made. */
  onStart?: (destinations: Destination[]) => void;
}

interface OpenFile {
  path: string;
  descriptor: number;
  /** Absent for a device or a pipe. */
  move?: { from: string; to: string };
}

/** Steps that undo what has been done so far, the latest first. */
type Undo = (() => void)[];

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Keeps a temporary name within a file system's limit of 255 bytes. */
const LONGEST_NAME_BYTES = 200;
/** Not the process id, which repeats among containers and machines that share a folder. */
let runId: string | undefined;

async function writing<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw systemError(`write ${path}`, error);
  }
}

function ignoringErrors(work: () => void): void {
  try {
    work();
  } catch {
    // The caller can do without it.
  }
}

/**
 * A hidden name, so that a file left by a killed run is ignored when its folder is read as traces.
 */
function temporaryName(file: string): string {
  const name = basename(file);
  const fits = Buffer.byteLength(name) <= LONGEST_NAME_BYTES;
  const stem = fits ? name : digestOf(name).toString('hex');
  runId ??= crypto.randomUUID().slice(0, 8);
  return join(dirname(file), `.unfinished-${stem}.${runId}.tmp`);
}

function makeFolder(folder: string, undo: Undo): void {
  const missing = [];
  for (let path = resolve(folder); !fs.existsSync(path); path = dirname(path)) {
    missing.push(path);
    if (path === dirname(path)) break;
  }
  undo.unshift(...missing.map((path) => () => fs.rmdirSync(path)));
  try {
    fs.mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw systemError(`make the folder ${folder}`, error);
  }
}

async function openTemporary({ path, file, existing }: Destination, undo: Undo): Promise<OpenFile> {
  if (file === undefined) return { path, descriptor: await promisify(fs.open)(path, 'w') };
  const from = temporaryName(file);
  // On a case-insensitive file system, outputs such as T.npy and t.npy collide here.
  if (fs.existsSync(from)) throw new Error('another output has the same name on this disk');
  const descriptor = fs.openSync(from, 'wx', existing ? 0o600 : 0o666);
  undo.unshift(() => fs.rmSync(from));
  if (existing) {
    // Only root may set the owner, and some file systems have neither owners nor modes.
    ignoringErrors(() => fs.fchownSync(descriptor, -1, Number(existing.gid)));
    ignoringErrors(() => fs.fchownSync(descriptor, Number(existing.uid), -1));
    ignoringErrors(() => fs.fchmodSync(descriptor, Number(existing.mode) & 0o777));
  }
  return { path, descriptor, move: { from, to: file } };
}

async function fill(
  { path, descriptor, move }: OpenFile,
  pieces: NewFile['pieces'],
): Promise<void> {
  for await (const piece of pieces)
    await writing(path, () => promisify(fs.writeFile)(descriptor, piece));
  // Otherwise a power cut could keep the rename and lose the content.
  if (move) await writing(path, () => promisify(fs.fsync)(descriptor));
  await writing(path, () => fs.closeSync(descriptor));
}

/** Every file is opened before any is written, and none replaces an old one until all are whole. */
export async function writeWhole(
  files: NewFile[],
  { inputs, folder, onStart }: WriteOptions,
): Promise<void> {
  const undo: Undo = [];
  const cleanUp = (): void => undo.splice(0).forEach(ignoringErrors);
  function interrupted(signal: NodeJS.Signals): void {
    cleanUp();
    process.kill(process.pid, signal);
  }
  for (const signal of INTERRUPTS) process.once(signal, interrupted);
  process.once('exit', cleanUp);
  try {
    if (folder !== undefined) makeFolder(folder, undo);
    const destinations = checkOutputs(files, inputs);
    onStart?.(destinations);
    const opened = [];
    for (const destination of destinations)
      opened.push(await writing(destination.path, () => openTemporary(destination, undo)));
    for (const [index, target] of opened.entries()) await fill(target, files[index]?.pieces ?? []);
    // Nothing here yields to the event loop, so no interrupt is handled between two renames.
    for (const { path, move } of opened)
      if (move) await writing(path, () => fs.renameSync(move.from, move.to));
    undo.length = 0;
  } finally {
    cleanUp();
    process.off('exit', cleanUp);
    for (const signal of INTERRUPTS) process.off(signal, interrupted);
  }
}
