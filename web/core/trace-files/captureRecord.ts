/** A capture's files and choices as plain data, from which it can be opened again. */
import type { FileRef } from './bytes.ts';
import type { Capture, CaptureSpec } from './capture.ts';

export interface NamedFile extends Pick<FileRef, 'path' | 'size'> {
  /** In milliseconds since 1970, if the file was chosen in a browser. */
  modified?: number;
}

/** Any other field is one of the `CaptureSpec`'s choices, with a `NamedFile` for each file in it. */
export interface CaptureRecord extends Record<string, unknown> {
  files: NamedFile[];
  format?: string;
  traces?: number;
  samples?: number;
  type?: string;
  /** The choices that the files made, and not the user. */
  detected?: string[];
}

const DETECTABLE = ['classes', 'dataset', 'transpose'] as const;

export const detectedIn = (given: CaptureSpec): string[] =>
  DETECTABLE.filter((choice) => given[choice] === undefined);

function isFileRef(value: unknown): value is FileRef {
  return typeof value === 'object' && value !== null && 'path' in value && 'source' in value;
}

/** Some browsers would copy a stored `File`, which may be gigabytes. */
export function namedFile({ path, size, source }: FileRef): NamedFile {
  return { path, size, ...(typeof source !== 'string' && { modified: source.lastModified }) };
}

export function captureRecordOf({ spec, traceCount, sampleCount }: Capture): CaptureRecord {
  const text = JSON.stringify({ ...spec, layout: undefined }, (_, value: unknown) =>
    isFileRef(value) ? namedFile(value) : value,
  );
  return { ...(JSON.parse(text) as CaptureRecord), traces: traceCount, samples: sampleCount };
}

/** With a label file that was chosen apart from the others. */
export function filesOf<File>(spec: { files: File[]; classes?: unknown }): File[] {
  const { file } = (spec.classes ?? {}) as { file?: File };
  return file ? [...spec.files, file] : spec.files;
}
