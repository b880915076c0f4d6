/** A partial result of `tvla`: a JSON header, then the accumulator's pieces. */
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import type { Range } from '../../web/core/trace-files/container.ts';
import type { Order, Preprocessed } from '../../web/core/statistics/result.ts';
import { readRecordsOf, writeRecords } from '../recordFile.ts';
import type { SavedTraces } from './source.ts';

const FORMAT = { command: 'tvla', versions: [1, 2, 3, 4] };

export const NO_ALIGNMENT = 'no alignment';

export interface Header {
  order: Order;
  /** As they are numbered after any steps. */
  samples: Range;
  /** `digest` is of the steps as they ran, with their reference traces and frequencies. */
  preprocessed?: Preprocessed & { digest: string };
  pairs?: { maxLag: number };
  chi2?: boolean;
  /** In words, with a fingerprint of the reference. */
  alignment: string;
  sources: SavedTraces[];
  warnings: string[];
  doubts: string[];
}

export interface SavedPartial {
  file: FileRef;
  header: Header;
}

export function writePartial(
  path: string,
  header: Header,
  pieces: Iterable<Uint8Array>,
  inputs: string[],
): Promise<void> {
  return writeRecords(path, FORMAT, { header, pieces }, inputs);
}

/** The header, then each piece. */
export const readRecords = (file: FileRef): AsyncGenerator<Buffer, undefined> =>
  readRecordsOf(file, FORMAT);

/** Version 1 has no doubts, and its sources have neither `exchanged` nor `details`. */
type SavedHeader = Omit<Header, 'doubts' | 'sources'> & {
  doubts?: string[];
  sources: (Omit<SavedTraces, 'exchanged'> & { exchanged?: boolean })[];
};

export async function readHeader(file: FileRef): Promise<Header> {
  for await (const record of readRecords(file)) {
    const saved = JSON.parse(record.toString()) as SavedHeader;
    const sources = saved.sources.map((source) => ({ exchanged: false, ...source }));
    return { doubts: [], ...saved, sources };
  }
  throw new Error(`${file.path} is cut short: it has no header.`);
}
