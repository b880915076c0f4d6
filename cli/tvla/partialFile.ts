/**
 * A partial result on disk: a line that names the format and its version, then records, each a 32-bit
 * little-endian length, that many bytes and their SHA-256. The first is a JSON header; the rest are the
 * accumulator's pieces.
 */
import { createHash } from 'node:crypto';
import { readAt } from '../../web/traces/bytes.ts';
import type { Bytes, FileRef } from '../../web/traces/bytes.ts';
import type { Range } from '../../web/traces/container.ts';
import { openBytes } from '../../web/traces/openBytes.ts';
import type { Order } from '../../web/tvla/result.ts';
import { writeWhole } from '../writeWhole.ts';

const SIGNATURE = 'chacha-lab-tvla-partial ';
const VERSION = 1;
const FIRST_LINE = `${SIGNATURE}${VERSION}\n`;
const LENGTH_BYTES = 4;
const DIGEST_BYTES = 32;
const LONGEST_RECORD = 64 << 20;

/** Some traces of one capture. */
export interface Source {
  /** A fingerprint, the same wherever the capture is read. */
  capture: string;
  traces: Range;
  /** What `--part` shared out. */
  whole: Range;
}

export interface Header {
  order: Order;
  samples: Range;
  /** In words, with a fingerprint of the reference. */
  alignment: string;
  sources: Source[];
  warnings: string[];
}

export const digestOf = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

function record(bytes: Uint8Array): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(bytes.length);
  return Buffer.concat([length, bytes, digestOf(bytes)]);
}

/** The file appears only once it is whole, so that a killed job leaves nothing to be merged. */
export async function writePartial(
  path: string,
  header: Header,
  pieces: Iterable<Uint8Array>,
): Promise<void> {
  function* content(): Generator<Buffer> {
    yield Buffer.from(FIRST_LINE);
    yield record(Buffer.from(JSON.stringify(header)));
    for (const piece of pieces) yield record(piece);
  }
  await writeWhole([{ path, pieces: content() }], { inputs: [] });
}

async function firstLine(bytes: Bytes): Promise<string> {
  return Buffer.from(await readAt(bytes, 0, 40))
    .toString('latin1')
    .replace(/\n.*/s, '\n');
}

export async function isPartial(file: FileRef): Promise<boolean> {
  const bytes = await openBytes(file);
  return (await firstLine(bytes).finally(() => bytes.close())).startsWith(SIGNATURE);
}

/** The header, then each piece. */
export async function* readRecords(file: FileRef): AsyncGenerator<Buffer, undefined> {
  const bytes = await openBytes(file);
  try {
    const line = await firstLine(bytes);
    if (!line.startsWith(SIGNATURE))
      throw new Error(`${file.path} is not a partial result, so it cannot be merged with them.`);
    if (line !== FIRST_LINE) {
      const found = parseInt(line.slice(SIGNATURE.length));
      throw new Error(
        `${file.path} is a partial result of version ${found}, but this program reads version ${VERSION}.`,
      );
    }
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
