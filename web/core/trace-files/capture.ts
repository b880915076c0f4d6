/** A capture: which numbers of which files are the traces, and which class each trace is in. */
import type { FileRef } from './bytes.ts';
import type { Block, DeferredBlock, ElementType, Range } from './container.ts';
import type { Crop } from './crop.ts';
import type { Manifest } from './manifest.ts';

export type ClassSource =
  | { kind: 'labels'; file: FileRef; field?: string }
  | { kind: 'field'; name: string }
  | { kind: 'alternate'; first: 'fixed' | 'random' }
  /**
   * Two sets of files, by their paths. Without `random`, every file that is not fixed is random.
   */
  | { kind: 'files'; fixed: string[]; random?: string[] }
  | { kind: 'datasets'; fixed: string; random: string }
  /** For a study by each trace's inputs. Every trace then counts as random. */
  | { kind: 'none' };

export interface RawLayout {
  /** As NumPy writes it, such as `<i2`, or a name such as `int16`. */
  dtype: string;
  samples: number;
  offset: number;
}

/** The user's files and choices. Whatever is left out is detected. It can be sent to a worker. */
export interface CaptureSpec {
  files: FileRef[];
  /** The paths of files whose role the user has set. */
  roles?: Partial<Record<'traces' | 'labels' | 'unused', string[]>>;
  /** Which of several series of files are the traces. */
  series?: string[];
  /** Joins files as one set of traces even if their names, channels or units differ. */
  join?: boolean;
  dataset?: string;
  /** Each file holds one trace with several channels. This is the row or column to use, from 1. */
  channel?: number;
  /** What to do with an outer row or column that looks like an index, a time or the classes. */
  index?: 'skip' | 'keep';
  /** Whether columns are traces. */
  transpose?: boolean;
  /** Reads the files as headerless binary. */
  raw?: RawLayout;
  classes?: ClassSource;
  /** Whether traces are paired with labels by their names or numbers, or by position. */
  pairBy?: 'key' | 'position';
  /** Exchanges the two classes. */
  swap?: boolean;
  /** Only in a `Capture`: where each trace is, so that a worker need not open every file. */
  layout?: Layout;
}

/** Consecutive traces that lie in one dataset of one file. */
export interface Part {
  path: string;
  dataset: string;
  /** The dataset's whole size, which must not change. */
  size: [rows: number, columns: number];
  /** The rows and columns that hold samples. */
  crop: Crop;
  /** Whether the dataset's columns are the traces. */
  transposed: boolean;
  /** Whether the file stores one sample of all traces contiguously, instead of one trace. */
  bySample: boolean;
  traceCount: number;
}

export interface Layout {
  parts: Part[];
  sampleCount: number;
  sequential: boolean;
}

/** What puts a trace in a class. Two captures' classes are the same only if these agree. */
export type ClassMeaning =
  /** One of two labels, such as `0` or `fixed`. */
  | { kind: 'label'; value: string }
  /** One plaintext or key: the one that repeats, or one of only two. Bytes are in hex. */
  | { kind: 'input'; value: string }
  /** Every input but the one that repeats. */
  | { kind: 'others' }
  /** Called fixed or random by the user or by a file's name, before any swap. */
  | { kind: 'set'; value: 'fixed' | 'random' };

export interface Capture {
  /** With every choice filled in, so that a worker opens exactly the same traces. */
  spec: CaptureSpec;
  traceCount: number;
  sampleCount: number;
  /** In hertz, if the files give it and agree. */
  sampleRate?: number;
  /** One for each trace: 0 is fixed and 1 is random. */
  classes: Uint8Array;
  classCounts: [fixed: number, random: number];
  /** How the classes were found, in a sentence. */
  classNote: string;
  classMeanings: [fixed: ClassMeaning, random: ClassMeaning];
  manifest: Manifest;
  warnings: string[];
  /**
   * The warnings about problems that could hide a leak. With any, finding no leak is inconclusive.
   */
  doubts: string[];
}

export const hasClasses = ({ spec }: Pick<Capture, 'spec'>): boolean =>
  spec.classes?.kind !== 'none';

export type Choices = Partial<Omit<CaptureSpec, 'files' | 'layout'>>;

/** One possible answer to a question. */
export interface Answer {
  label: string;
  detail?: string;
  choices: Choices;
}

export type Topic =
  'files' | 'series' | 'dataset' | 'orientation' | 'index' | 'raw' | 'classes' | 'pairing';

/** What was found in the files, with all that a form needs to let the user correct it. */
export interface Inspection {
  /** The choices given, and those detected. */
  spec: CaptureSpec;
  /** Partial while a question is open. */
  manifest: Manifest;
  format: string | undefined;
  datasets: { name: string; rows: number; columns: number; type: ElementType }[];
  /** The fields, and the other files, that could give the classes. */
  fields: { name: string; count: number }[];
  labelFiles: FileRef[];
  /** The fields of the chosen label file. */
  labelFields?: string[];
  shape: { traceCount: number; sampleCount: number; type: ElementType } | undefined;
  /** In hertz, if the files give it and agree. */
  sampleRate?: number;
  /** The first few traces, cut to `PREVIEW_SAMPLES`. */
  preview: Float64Array[];
  /** Present once nothing is left to ask. */
  capture: Capture | undefined;
  /** An ambiguity, or choices that do not fit the files, which the user must resolve first. */
  question: { about: Topic; text: string; answers: Answer[] } | undefined;
}

export const PREVIEW_SAMPLES = 100_000;

/** The traces that are stored sample by sample, read in that order. */
export interface ColumnReader {
  /** The traces of each array that is stored so. */
  ranges: Range[];
  /** Yields consecutive samples of all these traces, which lie within one of the `ranges`. */
  read(traces: Range, samples: Range): AsyncIterable<Block>;
}

/** The traces of a capture, one for each row of a block. */
export interface TraceReader {
  /** Whether the traces can be read quickly only in order, by a single reader. */
  sequential: boolean;
  /** Yields these traces, cut to `samples`, in consecutive blocks of a few megabytes. */
  read(traces: Range, samples: Range): AsyncIterable<Block>;
  /** The same, but it leaves rows unread where the caller can fetch them without a copy. */
  readDeferred(traces: Range, samples: Range): AsyncIterable<Block | DeferredBlock>;
  columns: ColumnReader;
  close(): Promise<void>;
}

export function countRandom(classes: Uint8Array): number {
  let count = 0;
  // Several times as fast as `reduce`, which matters with millions of traces.
  for (let at = 0; at < classes.length; at++) count += classes[at] ?? 0;
  return count;
}
