import type { TTest } from '../../web/core/statistics/tTest.ts';
import type { Settings, TvlaResult } from '../../web/core/statistics/result.ts';
import type { CaptureRecord } from '../../web/core/trace-files/captureRecord.ts';
import type { Manifest } from '../../web/core/trace-files/manifest.ts';
import type { Header } from './partialFile.ts';

interface Origin {
  /** The paths of the files that were given. */
  inputs: string[];
  /** Null for partial results of version 1, which recorded none. */
  manifest: Manifest | null;
  /** Absent for a merge. */
  capture?: CaptureRecord;
  classNote: string;
  settings: Settings;
}

/** What a capture, or a set of partial results, gives the `tvla` command to print or save. */
export interface Assessed extends Origin {
  sums: TTest;
  header: Header;
}

/** A search keeps no sums, so it cannot be saved. */
export interface Searched extends Origin {
  result: TvlaResult;
  doubts: string[];
}
