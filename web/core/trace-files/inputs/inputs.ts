/** Each trace's inputs, such as its plaintext: the user's choice, and what it is found to mean. */
import type { FileRef } from '../bytes.ts';
import { namedFile } from '../captureRecord.ts';
import type { NamedFile } from '../captureRecord.ts';
import type { Range } from '../container.ts';
import type { OpenOptions } from '../source.ts';

/** One field. Whatever is left out is detected. */
export interface InputPart {
  /** The file, or numbered series, beside the traces. Absent for a field of the trace files. */
  file?: string;
  field?: string;
}

/** It is plain data, which can be sent to a worker. */
export interface InputsChoice {
  /** Files that are not among the capture's. */
  files?: FileRef[];
  /** Joined in this order, to make one row of bytes for each trace. */
  parts?: InputPart[];
  /** The bytes of that row that are kept. */
  bytes?: Range;
  /** Takes the rows in the order that they come, whatever names or numbers they have. */
  byPosition?: boolean;
}

/** How a field's value, which is a list of items, becomes bytes. */
export interface Decoding {
  /** Numbers are stored lowest byte first, and hex in the order written. */
  kind: 'numbers' | 'hex';
  /** The bytes of each item. */
  widths: number[];
}

/** Where a worker reads one part. */
export interface PartLayout extends Decoding {
  field: string;
  files: { path: string; size: number; count: number; traceCount?: number }[];
  openOptions: OpenOptions;
}

export interface Inputs {
  /** With its parts filled in. */
  choice: InputsChoice & { parts: InputPart[] };
  /** Bytes for each trace. */
  width: number;
  /** Where each part lies in a row. */
  columns: (Range & { name: string })[];
  /** Where they come from and how they are read, in a sentence. */
  note: string;
  warnings: string[];
  layout: PartLayout[];
}

interface InputOffer {
  label: string;
  part: InputPart;
}

/** What was found, with all that a form needs to let the user correct it. */
export interface InputsInspection {
  /** Every field that has a value for each trace. */
  offers: InputOffer[];
  /** Present once nothing is left to ask. */
  inputs?: Inputs;
  /** The first few rows. */
  preview: Uint8Array[];
  question?: {
    text: string;
    /** The options of the command that answer it. */
    options?: string;
    answers: { label: string; choice: InputsChoice }[];
  };
}

export interface InputsReader {
  /** `width` bytes for each trace. Ranges are read fastest in rising order, one at a time. */
  read(traces: Range): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** The files that inputs are read from, other than the trace files. */
export function inputFilesOf({ choice, layout }: Inputs): { path: string; size: number }[] {
  const files = layout.flatMap((part, at) =>
    choice.parts[at]?.file === undefined ? [] : part.files,
  );
  return [...new Map(files.map(({ path, size }) => [path, { path, size }])).values()];
}

/** What a result remembers of its inputs. It holds none of their bytes. */
export interface InputsRecord {
  note: string;
  width: number;
  parts: InputPart[];
  bytes?: Range;
  byPosition?: boolean;
  /** Those other than the trace files. */
  files: NamedFile[];
  /** The files on disk that were chosen apart from the capture. */
  added?: NamedFile[];
}

export function inputsRecordOf(inputs: Inputs): InputsRecord {
  const { parts, bytes, byPosition } = inputs.choice;
  return {
    note: inputs.note,
    width: inputs.width,
    parts,
    bytes,
    byPosition,
    files: inputFilesOf(inputs),
    added: inputs.choice.files?.map(namedFile),
  };
}
