/**
 * A file of records: a line that names the format and its version, then for each record a 32-bit
 * little-endian length, that many bytes and their SHA-256. Every partial result is one.
 */
import { closeSync, openSync, readSync } from 'node:fs';
import { readAt } from '../web/core/trace-files/bytes.ts';
import type { Bytes, FileRef } from '../web/core/trace-files/bytes.ts';
import { openBytes } from '../web/core/trace-files/io/openBytes.ts';
import { unreadable } from '../web/core/trace-files/messages.ts';
import { digestOf } from './tvla/digest.ts';
import { listed } from '../web/core/text/listed.ts';
import { writeWhole } from './writeWhole.ts';

const LENGTH_BYTES = 4;
const DIGEST_BYTES = 32;
const LONGEST_RECORD = 64 << 20;
const SIGNATURE_BYTES = 40;
const SIGNATURE = /^chacha-lab-(\w+)-partial (\d*)/;

export interface RecordFormat {
  /** The command that writes and merges it. */
  command: string;
  /** Those that are read. The last is written. */
  versions: number[];
}

const lineOf = (command: string, version?: number): string =>
  `chacha-lab-${command}-partial ${version}\n`;

function record(bytes: Uint8Array): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(bytes.length);
  return Buffer.concat([length, bytes, digestOf(bytes)]);
}

/**
 * The header, as JSON, is the first record. The file appears only once it is whole, so that a killed
 * job leaves nothing to be merged.
 */
export async function writeRecords(
  path: string,
  { command, versions }: RecordFormat,
  { header, pieces }: { header: object; pieces: Iterable<Uint8Array> },
  inputs: string[],
): Promise<void> {
  function* content(): Generator<Buffer> {
    yield Buffer.from(lineOf(command, versions.at(-1)));
    yield record(Buffer.from(JSON.stringify(header)));
    for (const piece of pieces) yield record(piece);
  }
  await writeWhole([{ path, pieces: content() }], { inputs });
}

async function firstLine(bytes: Bytes): Promise<string> {
  return Buffer.from(await readAt(bytes, 0, SIGNATURE_BYTES))
    .toString('latin1')
    .replace(/\n.*/s, '\n');
}

const start = Buffer.alloc(SIGNATURE_BYTES);

/** The command whose partial result this is, if it is one. It is asked of every file in a folder. */
export function commandOf(path: string): string | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return SIGNATURE.exec(start.toString('latin1', 0, readSync(descriptor, start)))?.[1];
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function requireFormat(path: string, line: string, { command, versions }: RecordFormat): void {
  const [, writer, version] = SIGNATURE.exec(line) ?? [];
  if (!writer)
    throw new Error(`${path} is not a partial result, so it cannot be merged with them.`);
  if (writer !== command)
    throw new Error(`${path} is a partial result of the ${writer} command. Merge it with that.`);
  if (versions.some((each) => line === lineOf(command, each))) return;
  const known = `version${versions.length > 1 ? 's' : ''} ${listed(versions)}`;
  throw new Error(
    `${path} is a partial result of version ${version}, but this program reads ${known}.`,
  );
}

/** The header, then each piece. */
export async function* readRecordsOf(
  file: FileRef,
  format: RecordFormat,
): AsyncGenerator<Buffer, undefined> {
  const bytes = await openBytes(file);
  try {
    const line = await firstLine(bytes);
    requireFormat(file.path, line, format);
    for (let offset = line.length; offset < file.size;) {
      const prefix = Buffer.from(await readAt(bytes, offset, LENGTH_BYTES));
      const length =
        prefix.length === LENGTH_BYTES ? Math.min(prefix.readUInt32LE(), LONGEST_RECORD) : 0;
      const { buffer } = await readAt(bytes, offset + LENGTH_BYTES, length + DIGEST_BYTES);
      const body = Buffer.from(buffer);
      if (!digestOf(body.subarray(0, length)).equals(body.subarray(length)))
        throw new Error(
          `${file.path} is damaged or cut short after byte ${offset} of ${file.size}.`,
        );
      yield body.subarray(0, length);
      offset += LENGTH_BYTES + body.length;
    }
  } finally {
    await bytes.close();
  }
}
