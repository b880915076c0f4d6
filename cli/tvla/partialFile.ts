/**
 * A partial result on disk: a line that names the format and its version, then records, each a 32-bit
 * little-endian length, that many bytes and their SHA-256. The first is a JSON header; the rest are the
 * accumulator's pieces.
 */
import { readAt } from '../../web/core/trace-files/bytes.ts';
import type { Bytes, FileRef } from '../../web/core/trace-files/bytes.ts';
import type { Range } from '../../web/core/trace-files/container.ts';
import { openBytes } from '../../web/core/trace-files/io/openBytes.ts';
import type { Order } from '../../web/core/statistics/result.ts';
import { writeWhole } from '../writeWhole.ts';
import { digestOf } from './digest.ts';
import type { SavedTraces } from './source.ts';

const SIGNATURE = 'chacha-lab-tvla-partial ';
const VERSION = 2;
const lineOf = (version: number): string => `${SIGNATURE}${version}\n`;
const LENGTH_BYTES = 4;
const DIGEST_BYTES = 32;
const LONGEST_RECORD = 64 << 20;

export const NO_ALIGNMENT = 'no alignment';

export interface Header {
  order: Order;
  samples: Range;
  /** In words, with a fingerprint of the reference. */
  alignment: string;
  sources: SavedTraces[];
  warnings: string[];
  doubts: string[];
}

export interface SavedPartial {
  file: FileRef;
  header: Header;
}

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
  inputs: string[],
): Promise<void> {
  function* content(): Generator<Buffer> {
    yield Buffer.from(lineOf(VERSION));
    yield record(Buffer.from(JSON.stringify(header)));
    for (const piece of pieces) yield record(piece);
  }
  await writeWhole([{ path, pieces: content() }], { inputs });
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
    if (line !== lineOf(1) && line !== lineOf(VERSION)) {
      const found = parseInt(line.slice(SIGNATURE.length));
      throw new Error(
        `${file.path} is a partial result of version ${found}, but this program reads versions 1 and ${VERSION}.`,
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

/** Version 1 has no doubts, and its sources have neither `exchanged` nor `details`. */
type SavedHeader = Omit<Header, 'doubts' | 'sources'> & {
  doubts?: string[];
  sources: (Omit<SavedTraces, 'exchanged'> & { exchanged?: boolean })[];
};

export async function readHeader(file: FileRef): Promise<Header> {
  for await (const record of readRecords(file)) {
    const saved = JSON.parse(record.toString()) as SavedHeader;
    const sources = saved.sources.map((source) => ({ exchanged: false, ...source }));
    return { doubts: [], ...saved, sources };
  }
  throw new Error(`${file.path} is cut short: it has no header.`);
}
