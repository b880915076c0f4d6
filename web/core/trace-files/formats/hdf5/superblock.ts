/** Reads an HDF5 file's superblock, to recognise the format and to detect truncation. */
import { viewOf } from '../../blocks.ts';
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { endsEarly } from '../../messages.ts';

const SIGNATURE = [0x89, 0x48, 0x44, 0x46, 0x0d, 0x0a, 0x1a, 0x0a];
const SUPERBLOCK_BYTES = 64;
const WRITING_FLAGS = 0b101;

/** The superblock follows a user block of 0, 512, 1,024… bytes. */
export async function findSuperblock(head: Uint8Array, bytes: Bytes): Promise<number | undefined> {
  // Looking further into a compressed member would mean inflating it.
  const end = bytes.sequential ? head.length : Math.min(bytes.size, 2 ** 24);
  for (let offset = 0; offset < end; offset = Math.max(512, offset * 2)) {
    const held = bytes.whole ?? head;
    const found = offset < held.length ? held.subarray(offset) : await readAt(bytes, offset, 8);
    if (SIGNATURE.every((byte, at) => found[at] === byte)) return offset;
  }
  return undefined;
}

export interface Superblock {
  offset: number;
  /** Whether addresses take the usual 8 bytes. */
  wide: boolean;
}

export async function readSuperblock(bytes: Bytes): Promise<Superblock> {
  const offset = await findSuperblock(await readAt(bytes, 0, 4096), bytes);
  if (offset === undefined) {
    throw new TraceError(`${bytes.name} is damaged or cut short: it has no HDF5 signature.`);
  }
  const needed = offset + SUPERBLOCK_BYTES;
  if (needed > bytes.size) throw endsEarly(bytes.name, needed, bytes.size);
  const view = viewOf(await readAt(bytes, offset, SUPERBLOCK_BYTES));
  const version = view.getUint8(8);
  if (version === 3 && view.getUint8(11) & WRITING_FLAGS) {
    throw new TraceError(
      `${bytes.name} is still being written, or its writer did not close it. In the second case, run h5clear -s on it.`,
    );
  }
  if (view.getUint8(version < 2 ? 13 : 9) !== 8) return { offset, wide: false };
  const base = [24, 28][version] ?? 12;
  const end = view.getBigUint64(base + 16, true) - view.getBigUint64(base, true);
  if (offset + Number(end) > bytes.size)
    throw endsEarly(bytes.name, offset + Number(end), bytes.size);
  return { offset, wide: true };
}
