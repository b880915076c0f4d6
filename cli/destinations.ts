/** Resolves each output's path, and checks that it can be written without destroying anything. */
import {
  accessSync,
  constants,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statfsSync,
  statSync,
} from 'node:fs';
import type { BigIntStats } from 'node:fs';
import { devNull } from 'node:os';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { sizeText } from '../web/core/text/units.ts';
import { systemError } from './output.ts';

export interface Output {
  path: string;
  /** In bytes, if it is known beforehand. */
  size?: number;
}

export interface Destination extends Output {
  /**
   * The path after following every link. Absent for a device or a pipe, which is written directly.
   */
  file: string | undefined;
  existing: BigIntStats | undefined;
}

export const statusOf = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false });

/** The same for every name of one file, hard links included. */
export const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

/** The identities of the files that these standard streams are redirected to or from. */
export function redirected(...descriptors: number[]): string[] {
  return descriptors
    .map((descriptor) => fstatSync(descriptor, { bigint: true }))
    .filter((status) => status.isFile())
    .map(identityOf);
}

/** Also follows a link to a file that is yet to be made. */
function followLinks(path: string): string {
  const folder = realpathSync.native(dirname(path));
  const file = join(folder, basename(path));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const target = readlinkSync(file);
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}

function locate(output: Output): Destination {
  const { path } = output;
  if (path === '') throw new Error('A file to be written has no name.');
  try {
    const existing = statusOf(path);
    if (existing?.isDirectory() || path.endsWith('/') || path.endsWith(sep))
      throw new Error('it names a folder');
    // A rename would replace even a file that is read-only.
    if (existing) accessSync(path, constants.W_OK);
    if (existing?.isFile() === false) return { ...output, existing, file: undefined };
    const file = followLinks(path);
    accessSync(dirname(file), constants.W_OK);
    return { ...output, existing, file };
  } catch (error) {
    throw systemError(`write ${path}`, error);
  }
}

function requireSeparate(destinations: Destination[], inputs: string[]): void {
  const uses = new Map<string | undefined, string>();
  for (const identity of redirected(1, 2))
    uses.set(identity, 'the command’s own text is redirected to it');
  for (const identity of redirected(0)) uses.set(identity, 'standard input is read from it');
  for (const input of inputs) {
    const status = statusOf(input);
    if (status?.isFile() || status?.isBlockDevice())
      uses.set(identityOf(status), `it is the input ${input}`);
  }
  for (const { path, file, existing } of destinations) {
    if (path === devNull) continue;
    const identity = existing ? identityOf(existing) : file;
    const use = uses.get(identity);
    if (use) throw new Error(`Cannot write ${path}: ${use}. Choose another name.`);
    uses.set(identity, `it is the same file as ${path}, and two outputs cannot both go in it`);
  }
}

/** Replacing a file frees no space, since the old one stays until the new one is complete. */
function requireSpace(destinations: Destination[]): void {
  const disks = new Map<number, { folder: string; paths: string[]; needed: number }>();
  for (const { path, file, size } of destinations) {
    if (file === undefined || size === undefined) continue;
    const folder = dirname(file);
    const { dev } = statSync(folder);
    const { paths = [], needed = 0 } = disks.get(dev) ?? {};
    disks.set(dev, { folder, paths: [...paths, path], needed: needed + size });
  }
  for (const { folder, paths, needed } of disks.values()) {
    const { blocks, bavail, bsize } = statfsSync(folder);
    // Some network file systems report no size at all.
    if (blocks > 0 && needed > bavail * bsize)
      throw new Error(
        `${paths.join(', ')} would take ${sizeText(needed)}, but the disk has only ${sizeText(bavail * bsize)} free. Nothing was written.`,
      );
  }
}

/** Writes nothing, so a command can call it before long work. */
export function checkOutputs(outputs: Output[], inputs: string[]): Destination[] {
  const destinations = outputs.map(locate);
  requireSeparate(destinations, inputs);
  requireSpace(destinations);
  return destinations;
}
