/** What a reader finds in a file, before anything is chosen as traces or as classes. */
import type { Bytes, FileRef } from './bytes.ts';

export const ELEMENT_BYTES = {
  i8: 1,
  u8: 1,
  i16: 2,
  u16: 2,
  i32: 4,
  u32: 4,
  i64: 8,
  u64: 8,
  f16: 2,
  f32: 4,
  f64: 8,
};
export type ElementType = keyof typeof ELEMENT_BYTES;

/** From `start` up to, but not including, `end`. */
export interface Range {
  start: number;
  end: number;
}

export function lengthOf({ start, end }: Range): number {
  return end - start;
}

/** The part of `range` that lies in `outer`, counted from the start of `outer`. */
export function partIn(outer: Range, range: Range): Range {
  return {
    start: Math.max(range.start, outer.start) - outer.start,
    end: Math.min(range.end, outer.end) - outer.start,
  };
}

/**
 * A rectangle of numbers as the file stores them, so that nothing is converted or copied on the way
 * to the statistics. Element (row, column) starts at `row * rowStride + column * columnStride` bytes,
 * and need not be aligned.
 */
export interface Block {
  /** Valid until the next block is asked for. */
  bytes: Uint8Array;
  type: ElementType;
  bigEndian: boolean;
  rows: number;
  columns: number;
  rowStride: number;
  columnStride: number;
  /** Turns a stored code into the instrument's units: `gain * code + offset`. */
  scale?: { gain: number; offset: number };
}

/** Adjacent rows that have not been read. `bytes` fills `target` at once, from that byte of them. */
export interface DeferredBlock extends Omit<Block, 'bytes'> {
  bytes: (target: Uint8Array, from: number) => void;
}

/** A two-dimensional array of numbers, in the shape that its author sees. A vector is one row. */
export interface Dataset {
  name: string;
  rows: number;
  columns: number;
  type: ElementType;
  /** Whether it can be read quickly only in order, by a single reader. */
  sequential: boolean;
  /** Whether reading it takes so much memory that only one worker should. */
  needsMuchMemory?: boolean;
  /** Whether the format itself says that each row is a trace. */
  rowsAreTraces: boolean;
  /** The whole rectangle as one block. Callers keep it to some tens of megabytes. */
  read(rows: Range, columns: Range): Promise<Block>;
  /** Like `read`, into the caller's memory, so that one block can be read while another is used. */
  readWith?: (scratch: Scratch, rows: Range, columns: Range) => Promise<Block>;
  /** Throws if a checksum that covers what has been read is wrong. It may read the rest to tell. */
  verify?: () => Promise<unknown>;
  /** Whether each column, instead of each row, is stored contiguously. */
  columnMajor?: boolean;
  /** Such as `V`, where the file says what the values are measured in. */
  unit?: string;
  /** The time between samples, with its unit as the file spells it, if the file gives it. */
  timeStep?: { value: number; unit: string };
  /** In hertz, if the file gives it in a known unit. */
  sampleRate?: number;
  /** If each row is stored as a separate array, the arrays' names, such as `trace_7`. */
  rowNames?: string[];
  /**
   * For a single trace: the same dataset in another file, given whole, if that file proves to have
   * this one's layout, size, unit and rate. It is much quicker than opening the file. The samples
   * are kept in `scratch`.
   */
  twinIn?(file: Uint8Array, scratch: Scratch): Dataset | undefined;
  /** For a table: a column's heading, or `column N` as the file counts its columns. */
  columnTitle?(index: number): string;
}

/** A buffer that is reused from block to block. Readers replace it when it is too small. */
export interface Scratch {
  buffer: ArrayBuffer;
}

/** One value for each trace: a number, a string, or a whole row such as a plaintext. */
export interface Field {
  name: string;
  count: number;
  /**
   * The values in order, a batch at a time, as strings that are equal when the values are: numbers
   * as `String` gives them, booleans as 0 and 1, text trimmed, and rows joined by commas.
   */
  values(): AsyncIterable<string[]>;
  /**
   * A quicker way to plain labels. Fills `target` with the first values and gives true, if those are
   * all whole numbers from 0 to 255.
   */
  readBytes?(target: Uint8Array): Promise<boolean>;
  /** The array that holds the values, one in each row or in each column, if one does. */
  array?: { dataset: Dataset; byColumn: boolean };
}

export interface Container {
  /** The name that users see, such as “NumPy .npz”. */
  format: string;
  datasets: Dataset[];
  fields: Field[];
  /** Finds a field that `fields` does not list, such as `data:3` or `metadata:plaintext`. */
  findField?(name: string): Field | undefined;
  /** Looks for the sample rate beside a dataset whose traces have this many samples. */
  findSampleRate?(dataset: Dataset, samples: number): Promise<number | undefined>;
  /** A table's column of row numbers or ids, by which its rows are paired with another file's. */
  index?: Field;
  /** Whether labels are written before the capture, so that stopping early leaves extra labels. */
  labelsMayOutnumber?: boolean;
  warnings: string[];
  close(): Promise<void>;
}

export interface OpenContext {
  /** Undefined for a member of an archive. */
  file: FileRef | undefined;
  /** A label file is opened only for its fields, and may hold no numbers at all. */
  purpose: 'traces' | 'labels';
  /** The user has said that columns are traces; a table's fields are then rows. */
  transpose: boolean;
  /** Keeps rows and columns whose values look like an index or a time. */
  keepIndex?: boolean;
}

export interface Format {
  /**
   * Judges by content, never by name. `head` is the file's first 4 KiB, or all of a shorter file.
   */
  recognises(head: Uint8Array, bytes: Bytes): boolean | Promise<boolean>;
  /** Throws a `TraceError` for a damaged file, before allocating anything that its header claims. */
  open(bytes: Bytes, context: OpenContext): Promise<Container>;
}
