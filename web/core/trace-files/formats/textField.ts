/** Fields of fixed-width text. */
import { viewOf } from '../blocks.ts';
import type { Bytes } from '../bytes.ts';
import type { Field } from '../container.ts';
import { byteString } from './signature.ts';
import { storedDataset } from './stored.ts';

const BATCH_BYTES = 1 << 20;
const BATCH_STRINGS = 4096;
const SHORTEST_INPUT = 16;

export interface StoredText {
  name: string;
  offset: number;
  count: number;
  /** In bytes, padding included. */
  length: number;
  stride: number;
  encoding: 'bytes' | 'utf32le' | 'utf32be';
}

export function bytesAsText(data: Uint8Array): string {
  const text = byteString(data.subarray(0, data.findLastIndex((byte) => byte !== 0) + 1));
  // Byte strings also hold binary plaintexts, in which spaces and zeros are data.
  const isBlankInput = data.length >= SHORTEST_INPUT && text.trim() === '';
  return /^[ -~\t\r\n]*$/.test(text) && !isBlankInput ? text.trim() : data.join(',');
}

function decode(data: Uint8Array, encoding: StoredText['encoding']): string {
  if (encoding === 'bytes') return bytesAsText(data);
  const view = viewOf(data);
  let text = '';
  for (let at = 0; at < data.length; at += 4) {
    const code = view.getUint32(at, encoding === 'utf32le');
    if (code !== 0) text += String.fromCodePoint(code > 0x10ffff ? 0xfffd : code);
  }
  return text.trim();
}

export function textField(bytes: Bytes, stored: StoredText): Field {
  const { name, offset, count, length, stride, encoding } = stored;
  const layout = { name, offset, rows: count, columns: length, stride };
  const dataset = storedDataset(bytes, { ...layout, type: 'u8', bigEndian: false });
  const batch = Math.min(BATCH_STRINGS, Math.ceil(BATCH_BYTES / length));
  return {
    name,
    count,
    async *values() {
      for (let start = 0; start < count; start += batch) {
        const rows = { start, end: Math.min(count, start + batch) };
        const block = await dataset.read(rows, { start: 0, end: length });
        yield Array.from({ length: block.rows }, (_, row) => {
          const at = row * block.rowStride;
          return decode(block.bytes.subarray(at, at + length), encoding);
        });
      }
    },
  };
}
