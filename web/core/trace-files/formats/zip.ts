/** ZIP archives, ZIP64 included, read through their directory so that no member is unpacked whole. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { u64, viewOf } from '../blocks.ts';
import { readAt, TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import { inflatedBytes } from '../io/inflate.ts';
import { slicedBytes } from '../io/wrappers.ts';
import { isIgnoredFile } from '../paths.ts';
import { startsWith } from './signature.ts';
import { refuseUnsupportedArchive } from './unsupported.ts';

const MEMBER = 0x04034b50;
const DIRECTORY_ENTRY = 0x02014b50;
const END = 0x06054b50;
const END_64 = 0x06064b50;
const LOCATOR_64 = 0x07064b50;
const IN_ZIP_64 = 0xffffffff;
/** The end record, its longest comment and the ZIP64 locator. */
const TAIL_BYTES = 22 + 0xffff + 20;
const LARGEST_DIRECTORY_BYTES = 128 << 20;
const STORED = 0;
const DEFLATED = 8;

export interface ZipMember {
  path: string;
  size: number;
  storedSize: number;
  headerOffset: number;
  method: number;
  encrypted: boolean;
  crc32: number;
}

export function isZip(head: Uint8Array): boolean {
  return startsWith(head, 'PK\x03\x04') || startsWith(head, 'PK\x05\x06');
}

function damaged(archive: Bytes, cause: string): TraceError {
  return new TraceError(`${archive.name} is a damaged ZIP archive: ${cause}.`);
}

async function readDirectory(archive: Bytes): Promise<Uint8Array> {
  const tail = viewOf(await readAt(archive, Math.max(0, archive.size - TAIL_BYTES), TAIL_BYTES));
  let end = tail.byteLength - 22;
  while (end >= 0 && tail.getUint32(end, true) !== END) end--;
  if (end < 0) {
    throw new TraceError(
      `${archive.name} is cut short: its ${counted(archive.size, 'byte')} end before the directory that closes a ZIP archive.`,
    );
  }
  let [length, offset] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (end >= 20 && tail.getUint32(end - 20, true) === LOCATOR_64) {
    const record = viewOf(await readAt(archive, u64(tail, end - 12), 56));
    if (record.byteLength < 56 || record.getUint32(0, true) !== END_64) {
      throw damaged(archive, 'its ZIP64 record is missing');
    }
    [length, offset] = [u64(record, 40), u64(record, 48)];
  }
  if (offset + length > archive.size || length > LARGEST_DIRECTORY_BYTES) {
    throw damaged(
      archive,
      `it claims a directory of ${counted(length, 'byte')} at byte ${formatNumber(offset)}, in a file of ${formatNumber(archive.size)}`,
    );
  }
  return readAt(archive, offset, length);
}

/** The ZIP64 extra field holds, in order, those of the three numbers that did not fit. */
function widened(numbers: number[], extra: DataView): number[] {
  let at = 0;
  while (at + 4 <= extra.byteLength && extra.getUint16(at, true) !== 1) {
    at += 4 + extra.getUint16(at + 2, true);
  }
  at += 4;
  return numbers.map((number) => {
    if (number !== IN_ZIP_64 || at + 8 > extra.byteLength) return number;
    at += 8;
    return u64(extra, at - 8);
  });
}

/** The archive's files, without folders or ignored files. */
export async function zipMembers(archive: Bytes): Promise<ZipMember[]> {
  const directory = await readDirectory(archive);
  const view = viewOf(directory);
  const decoder = new TextDecoder();
  const members: ZipMember[] = [];
  for (let at = 0; at < directory.length;) {
    if (at + 46 > directory.length || view.getUint32(at, true) !== DIRECTORY_ENTRY) {
      throw damaged(archive, `its directory breaks off after ${counted(members.length, 'file')}`);
    }
    const nameEnd = at + 46 + view.getUint16(at + 28, true);
    const extraEnd = nameEnd + view.getUint16(at + 30, true);
    const [size = 0, storedSize = 0, headerOffset = 0] = widened(
      [24, 20, 42].map((field) => view.getUint32(at + field, true)),
      viewOf(directory.subarray(nameEnd, extraEnd)),
    );
    members.push({
      path: decoder.decode(directory.subarray(at + 46, nameEnd)).replaceAll('\\', '/'),
      size,
      storedSize,
      headerOffset,
      method: view.getUint16(at + 10, true),
      encrypted: (view.getUint16(at + 8, true) & 1) === 1,
      crc32: view.getUint32(at + 16, true),
    });
    at = extraEnd + view.getUint16(at + 32, true);
  }
  refuseUnsupportedArchive(
    archive.name,
    members.map(({ path }) => path),
  );
  return members.filter(({ path }) => !path.endsWith('/') && !isIgnoredFile(path));
}

/** Closing the member also releases `archive`. */
export async function zipMemberBytes(archive: Bytes, member: ZipMember): Promise<Bytes> {
  const name = `${archive.name}, member ${member.path}`;
  if (member.encrypted) throw new TraceError(`${name} is encrypted. Unpack the archive first.`);
  if (member.method !== STORED && member.method !== DEFLATED) {
    throw new TraceError(
      `${name} is compressed by method ${member.method}, and only Deflate is read. Unpack the archive first.`,
    );
  }
  const header = viewOf(await readAt(archive, member.headerOffset, 30));
  if (header.byteLength < 30 || header.getUint32(0, true) !== MEMBER) {
    throw damaged(archive, `${member.path} is not at byte ${formatNumber(member.headerOffset)}`);
  }
  const start = member.headerOffset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const range = {
    start,
    end: start + (member.method === STORED ? member.size : member.storedSize),
  };
  if (range.end > archive.size) {
    throw damaged(
      archive,
      `${member.path} claims ${counted(range.end - start, 'byte')}, in a file of ${formatNumber(archive.size)}`,
    );
  }
  if (member.method === STORED) return slicedBytes(archive, range, name);
  const inflated = inflatedBytes(archive, range, name, member);
  return { ...inflated, close: () => inflated.close().then(() => archive.close()) };
}
