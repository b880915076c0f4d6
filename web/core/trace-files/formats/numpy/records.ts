/** Arrays saved one after another in one file, as FOBOS saves each trace. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { ELEMENT_BYTES } from '../../container.ts';
import type { Block, Dataset, Range, Scratch } from '../../container.ts';
import { UnsupportedFile } from '../../errors.ts';
import { newScratch, readLines, reserve } from '../../io/stridedRead.ts';
import { bufferedBytes } from '../../io/wrappers.ts';
import { storedDataset } from '../stored.ts';
import { dataBytes, matrixShape } from './array.ts';
import { numberType } from './dtype.ts';
import type { NumberType } from './dtype.ts';
import { readHeader } from './header.ts';
import type { NpyHeader } from './header.ts';

const NAME = 'records';
const SPOT_CHECKS = 64;
const HEADERS_AT_ONCE = 1 << 15;

interface Records {
  dataset: Dataset;
  warnings: string[];
}

function holdsAt(data: Uint8Array, offset: number, wanted: Uint8Array): boolean {
  for (let at = 0; at < wanted.length; at++) if (data[offset + at] !== wanted[at]) return false;
  return true;
}

/** Records of one length can be found without reading the file through. */
async function evenRecords(
  bytes: Bytes,
  first: NpyHeader,
  number: NumberType,
): Promise<Dataset | undefined> {
  const header = first.stored;
  const [rowsEach, columns] = matrixShape(first, bytes.name);
  const stride = header.length + dataBytes(first, bytes.name);
  const rows = bytes.size / stride;
  if (rowsEach !== 1 || !Number.isInteger(rows) || bytes.sequential) return undefined;
  const checks = Math.min(rows - 1, SPOT_CHECKS);
  for (let check = 1; check <= checks; check++) {
    const row = Math.round((check * (rows - 1)) / checks);
    if (!holdsAt(await readAt(bytes, row * stride, header.length), 0, header)) return undefined;
  }
  const layout = { offset: header.length, rows, columns, stride, rowsAreTraces: true };
  const dataset = storedDataset(bytes, { name: NAME, ...number, ...layout });

  const width = ELEMENT_BYTES[number.type];

  /** Reads the first `length` bytes of each record, and checks its header. */
  async function starts(
    scratch: Scratch,
    down: Range,
    length: number,
  ): ReturnType<typeof readLines> {
    const count = down.end - down.start;
    const read = await readLines(bytes, scratch, {
      offset: down.start * stride,
      count,
      length,
      stride,
    });
    for (let row = 0; row < count; row++) {
      if (holdsAt(read.data, row * read.stride, header)) continue;
      throw new TraceError(
        `${bytes.name} is damaged: record ${formatNumber(down.start + row)} does not start like the others, which have ${counted(columns, 'sample')}.`,
      );
    }
    return read;
  }

  async function readWith(scratch: Scratch, down: Range, across: Range): Promise<Block> {
    const before = header.length + across.start * width;
    const length = (across.end - across.start) * width;
    if (before > length) {
      for (let start = down.start; start < down.end; start += HEADERS_AT_ONCE) {
        const end = Math.min(down.end, start + HEADERS_AT_ONCE);
        await starts(scratch, { start, end }, header.length);
      }
      return dataset.readWith(scratch, down, across);
    }
    const { data, stride: rowStride } = await starts(scratch, down, before + length);
    const shape = { rows: down.end - down.start, columns: length / width };
    return { bytes: data.subarray(before), ...number, ...shape, rowStride, columnStride: width };
  }
  const own = newScratch();
  return { ...dataset, readWith, read: (down, across) => readWith(own, down, across) };
}

interface RowIndex {
  offsets: number[];
  shortest: number;
  longest: number;
}

async function indexRows(bytes: Bytes, first: NpyHeader, width: number): Promise<RowIndex> {
  const index: RowIndex = { offsets: [], shortest: Infinity, longest: 0 };
  for (let at = 0, record = 0; at < bytes.size; record++) {
    const header = await readHeader(bytes, at);
    if (header?.descr !== first.descr) {
      throw new TraceError(
        `${bytes.name} is damaged: after ${counted(record, 'record')}, byte ${formatNumber(at)} does not start another of the same type.`,
      );
    }
    const [rows, columns] = matrixShape(header, bytes.name);
    if (header.columnMajor && rows > 1) {
      throw new UnsupportedFile(
        `${bytes.name} appends arrays in Fortran order. Save them in C order.`,
      );
    }
    const start = at + header.stored.length;
    at = start + rows * columns * width;
    if (at > bytes.size) {
      throw new TraceError(
        `${bytes.name} is cut short: after ${counted(record, 'whole record')}, the next needs ${counted(at - start, 'byte')} and has ${formatNumber(bytes.size - start)}.`,
      );
    }
    if (columns === 0)
      throw new TraceError(`${bytes.name}: record ${formatNumber(record)} is empty.`);
    for (let row = 0; row < rows; row++) index.offsets.push(start + row * columns * width);
    index.shortest = Math.min(index.shortest, columns);
    index.longest = Math.max(index.longest, columns);
  }
  return index;
}

async function unevenRecords(file: Bytes, first: NpyHeader, number: NumberType): Promise<Records> {
  const bytes = bufferedBytes(file);
  const width = ELEMENT_BYTES[number.type];
  const { offsets, shortest, longest } = await indexRows(bytes, first, width);
  const lengths = `${bytes.name} has traces of ${formatNumber(shortest)} to ${counted(longest, 'sample')}`;
  if (shortest < longest / 2) {
    throw new TraceError(`${lengths}. Cutting them to one length would lose more than half.`);
  }

  async function readWith(scratch: Scratch, down: Range, across: Range): Promise<Block> {
    const [rows, columns] = [down.end - down.start, across.end - across.start];
    const rowStride = columns * width;
    const data = reserve(scratch, rows * rowStride);
    for (const [row, offset] of offsets.slice(down.start, down.end).entries()) {
      const target = data.subarray(row * rowStride, (row + 1) * rowStride);
      await bytes.readInto(target, offset + across.start * width);
    }
    return { bytes: data, ...number, rows, columns, rowStride, columnStride: width };
  }

  const own = newScratch();
  const dataset: Dataset = {
    name: NAME,
    rows: offsets.length,
    columns: shortest,
    type: number.type,
    sequential: bytes.sequential,
    rowsAreTraces: true,
    readWith,
    read: (down, across) => readWith(own, down, across),
  };
  const warnings =
    shortest < longest ? [`${lengths}; all are cut to ${formatNumber(shortest)}.`] : [];
  return { dataset, warnings };
}

export async function appendedRecords(bytes: Bytes, first: NpyHeader): Promise<Records> {
  const number = typeof first.descr === 'string' ? numberType(first.descr) : undefined;
  if (!number) {
    throw new UnsupportedFile(
      `${bytes.name} appends arrays that are not numbers. Save them as one.`,
    );
  }
  const dataset = await evenRecords(bytes, first, number);
  return dataset ? { dataset, warnings: [] } : unevenRecords(bytes, first, number);
}
