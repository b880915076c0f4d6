/** What a result or a study supplies to the report. */
import type { ReactNode } from 'react';
import type { Outcome } from '../../../../core/statistics/result.ts';
import type { FileRef } from '../../../../core/trace-files/bytes.ts';
import type { NamedFile, TestRecord } from '../../session/record.ts';
import type { CaptureSize, Coverage } from './untested.ts';

export type Row = [title: string, text: string];

export interface TestSummary {
  title: string;
  /** Absent for a run that was cancelled. */
  outcome: Outcome | undefined;
  /** In place of the outcome's usual name, such as “key recovered”. */
  outcomeName?: string;
  /** The main figure and where it lies, in a few words. */
  peak: string;
  /** In whole sentences. */
  verdict: string;
  scope: string;
}

export interface Table {
  titles: string[];
  rows: string[][];
}

export interface Section {
  tests: TestSummary[];
  /** Such as a recovered key, or a sentence in its place. */
  secrets?: Row[];
  covers: Coverage[];
  size: CaptureSize;
  warnings: string[];
  tables: Table[];
  /** Each draws one `<svg>`, of `FIGURE`'s width. */
  figures: ReactNode[];
  /** Said in place of figures that cannot be drawn. */
  remark?: string;
  settings: Row[];
  /** The preprocessing, in order. */
  steps: Row[];
  /** Absent if too little was recorded. */
  command: string | undefined;
  /** What the reader must know or supply to run it. */
  commandNotes: string[];
}

export interface OpenFiles {
  /** Those that were read. */
  files: FileRef[];
  /** Throws if they have changed since. It may give a sentence for the report on how sure that is. */
  confirm: (
    signal: AbortSignal,
    onProgress: (tracesDone: number, traceCount: number) => void,
  ) => Promise<string | undefined>;
}

export interface Entry {
  id: string;
  name: string;
  /** Without a study's subject. */
  captureName: string;
  record: TestRecord;
  /** The files that the inputs came from. */
  inputs?: NamedFile[];
  /** Absent once the files are gone, as after a reload. */
  open: OpenFiles | undefined;
  /** Asks for the files again. */
  filesAgain: (onGiven: () => void) => ReactNode;
  /** Replaces its record, in the browser's storage too. */
  keep: (record: TestRecord) => void;
  section: () => Section | Promise<Section>;
}

/** Enough of a result or study to tell which capture it is of. */
export type Recorded = Pick<Entry, 'id' | 'record'>;

export const CANCELLED = 'A cancelled run has no verdict.';

export const stackHeight = (lanes: number): number => 60 + 125 * lanes;

/** On A4 paper, labels of this size come out at about 8 points. */
export const FIGURE = { width: 800, labelSize: 15 };
