/** The header of an .npy array. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { viewOf } from '../../blocks.ts';
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { endsEarly } from '../../messages.ts';
import { startsWith } from '../signature.ts';
import { parseLiteral } from './literal.ts';
import type { Literal } from './literal.ts';

export const NPY_SIGNATURE = '\x93NUMPY';
const USUAL_HEADER_BYTES = 128;
const LONGEST_HEADER_BYTES = 1 << 20;

export interface NpyHeader {
  descr: Literal;
  columnMajor: boolean;
  shape: number[];
  /** The header as stored. The data follows it. */
  stored: Uint8Array;
}

export function isShape(value: Literal | undefined): value is number[] {
  return Array.isArray(value) && value.every((size) => typeof size === 'number');
}

/** Undefined if no array starts at `offset`. */
export async function readHeader(bytes: Bytes, offset: number): Promise<NpyHeader | undefined> {
  const start = await readAt(bytes, offset, USUAL_HEADER_BYTES);
  if (!startsWith(start, NPY_SIGNATURE.slice(0, start.length))) return undefined;
  if (start.length < 12) throw endsEarly(bytes.name, offset + USUAL_HEADER_BYTES, bytes.size);
  const damaged = (cause: string): TraceError =>
    new TraceError(
      `${bytes.name} is damaged: the .npy header at byte ${formatNumber(offset)} ${cause}.`,
    );

  const view = viewOf(start);
  const version = view.getUint8(6);
  if (version < 1 || version > 3) throw damaged(`has version ${version}, where 1 to 3 are known`);
  const textStart = version === 1 ? 10 : 12;
  const length = textStart + (version === 1 ? view.getUint16(8, true) : view.getUint32(8, true));
  if (length > LONGEST_HEADER_BYTES) throw damaged(`claims to be ${counted(length, 'byte')} long`);
  if (offset + length > bytes.size) throw endsEarly(bytes.name, offset + length, bytes.size);

  const stored =
    length <= start.length ? start.subarray(0, length) : await readAt(bytes, offset, length);
  const entries = parseLiteral(new TextDecoder().decode(stored.subarray(textStart)));
  const [descr, columnMajor, shape] = ['descr', 'fortran_order', 'shape'].map((key) =>
    entries instanceof Map ? entries.get(key) : undefined,
  );
  if (descr === undefined || typeof columnMajor !== 'boolean' || !isShape(shape)) {
    throw damaged('does not give a type, an order and a shape');
  }
  return { descr, columnMajor, shape, stored };
}
