/** Notices an input that changes while it is in use. */
import type { BigIntStats } from 'node:fs';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import { statusOf } from '../destinations.ts';
import { shortDigest } from './digest.ts';

/** Lets separate runs tell that they read the same files in different states. */
export interface InputState {
  /** Runs that share one of these read the same files, and not copies on other machines. */
  places: string[];
  /** Of the files' sizes and modification times. */
  digest: string;
}

const SHORTEST_PAUSE_MS = 1000;
/** A pause is this many times as long as the check before it, which is slow for many files. */
const PAUSE_PER_CHECK = 50;

function changeIn({ path, size }: FileRef, before: BigIntStats | undefined): string | undefined {
  const now = statusOf(path);
  if (!now || !before) return 'was removed';
  if (now.ino !== before.ino) return 'was replaced';
  return Number(now.size) !== size || now.mtimeNs !== before.mtimeNs ? 'changed' : undefined;
}

export class InputWatch {
  #files: { file: FileRef; status: BigIntStats | undefined }[];
  #nextCheck = performance.now() + SHORTEST_PAUSE_MS;

  constructor(files: FileRef[]) {
    this.#files = files.map((file) => ({ file, status: statusOf(file.path) }));
  }

  /** Files that turn out not to be read may change. */
  ignore(paths: Set<string>): void {
    this.#files = this.#files.filter(({ file }) => !paths.has(file.path));
  }

  check(): void {
    for (const { file, status } of this.#files) {
      const change = changeIn(file, status);
      if (change)
        throw new Error(
          `${file.path} ${change} during the run, so there is no result. Run it again once nothing writes to the file.`,
        );
    }
  }

  /** Ends a long run early, at little cost however often it is called. */
  checkIfDue(): void {
    const start = performance.now();
    if (start < this.#nextCheck) return;
    this.check();
    const end = performance.now();
    this.#nextCheck = end + Math.max(SHORTEST_PAUSE_MS, PAUSE_PER_CHECK * (end - start));
  }

  /** If an input changed, that is reported in place of any error that it caused, such as a short read. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } finally {
      this.check();
    }
  }

  get state(): InputState {
    const host = hostname();
    const digest = (value: (status: BigIntStats | undefined, path: string) => string): string =>
      shortDigest(this.#files.map(({ file, status }) => value(status, resolve(file.path))).join());
    return {
      places: [
        digest((_, path) => `${host} ${path}`),
        digest((status, path) => `${status?.ino} ${path}`),
      ],
      digest: digest((status) => `${status?.size} ${status?.mtimeNs}`),
    };
  }
}
