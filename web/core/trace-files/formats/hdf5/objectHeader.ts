/** Reads the messages that describe a dataset. The library has already verified their checksums. */
import { u64, viewOf } from '../../blocks.ts';
import { readAt } from '../../bytes.ts';
import { startsWith } from '../signature.ts';
import type { H5File } from './library.ts';

const CONTINUATION = 0x10;
const MOST_BLOCKS = 64;
const LONGEST_BLOCK = 1 << 20;
const LONGEST_PREFIX = 34;
/** In version 2, which has optional fields. */
const FLAGS = { widthOfLength: 0x03, creationOrder: 0x04, attributeLimits: 0x10, times: 0x20 };

interface HeaderFormat {
  /** Where the first block of messages lies, from the start of the header. */
  start: number;
  length: number;
  /** The bytes of a message's type, and of all that comes before its body. */
  typeBytes: number;
  headBytes: number;
  /** The bytes of the signature before a later block's messages, and of the checksum after them. */
  margin: number;
}

/** Little-endian. */
const numberIn = (bytes: Uint8Array, at: number, width: number): number =>
  bytes.subarray(at, at + width).reduceRight((number, byte) => 256 * number + byte, 0);

function formatOf(prefix: Uint8Array): HeaderFormat {
  if (!startsWith(prefix, 'OHDR')) {
    return { start: 16, length: numberIn(prefix, 8, 4), typeBytes: 2, headBytes: 8, margin: 0 };
  }
  const flags = prefix[5] ?? 0;
  const at = 6 + (flags & FLAGS.times ? 16 : 0) + (flags & FLAGS.attributeLimits ? 4 : 0);
  const width = 1 << (flags & FLAGS.widthOfLength);
  const headBytes = flags & FLAGS.creationOrder ? 6 : 4;
  return {
    start: at + width,
    length: numberIn(prefix, at, width),
    typeBytes: 1,
    headBytes,
    margin: 4,
  };
}

/** The body of the first message of this type in the header at `address`. Addresses must be 8 bytes. */
export async function headerMessage(
  { bytes, superblock }: H5File,
  address: number,
  wanted: number,
): Promise<Uint8Array | undefined> {
  const read = (at: number, length: number): Promise<Uint8Array> =>
    readAt(bytes, superblock.offset + at, Math.min(length, LONGEST_BLOCK));
  const { start, length, typeBytes, headBytes, margin } = formatOf(
    await read(address, LONGEST_PREFIX),
  );
  const blocks = [await read(address + start, length)];
  for (const block of blocks) {
    for (let at = 0; at + headBytes <= block.length;) {
      const type = numberIn(block, at, typeBytes);
      const end = at + headBytes + numberIn(block, at + typeBytes, 2);
      if (end > block.length) break;
      const body = block.subarray(at + headBytes, end);
      if (type === wanted) return body;
      if (type === CONTINUATION && body.length >= 16 && blocks.length < MOST_BLOCKS) {
        blocks.push(await read(u64(viewOf(body), 0) + margin, u64(viewOf(body), 8) - 2 * margin));
      }
      at = end;
    }
  }
  return undefined;
}
