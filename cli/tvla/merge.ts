/** Merges partial results, if they were made alike and share no trace. */
import type { FileRef } from '../../web/traces/bytes.ts';
import { lengthOf } from '../../web/traces/container.ts';
import type { Range } from '../../web/traces/container.ts';
import { Accumulator } from '../../web/tvla/accumulator.ts';
import { counted } from '../../web/ui/numbers.ts';
import { readRecords } from './partialFile.ts';
import type { Header, Source } from './partialFile.ts';

export interface Sums {
  sums: Accumulator;
  header: Header;
}

interface Partial {
  file: FileRef;
  header: Header;
}

export const rangeText = ({ start, end }: Range): string => `${start}:${end}`;

async function readHeader(file: FileRef): Promise<Header> {
  for await (const record of readRecords(file)) return JSON.parse(record.toString()) as Header;
  throw new Error(`${file.path} is cut short: it has no header.`);
}

function requireAlike(first: Partial, other: Partial): void {
  const settingsOf = ({ order, samples, alignment }: Header): string[] => [
    `order ${order}`,
    `samples ${rangeText(samples)}`,
    alignment,
  ];
  const wanted = settingsOf(first.header);
  for (const [index, found] of settingsOf(other.header).entries()) {
    if (found !== wanted[index])
      throw new Error(
        `${other.file.path} has ${found}, but ${first.file.path} has ${wanted[index]}. They cannot be merged.`,
      );
  }
}

function requireDisjoint(partials: Partial[]): void {
  const sources = partials
    .flatMap(({ file, header }) => header.sources.map((source) => ({ ...source, path: file.path })))
    .filter(({ traces }) => lengthOf(traces) > 0)
    .sort(
      (left, right) =>
        left.capture.localeCompare(right.capture) || left.traces.start - right.traces.start,
    );
  for (const [index, { capture, traces, path }] of sources.entries()) {
    const before = sources[index - 1];
    if (before?.capture !== capture || before.traces.end <= traces.start) continue;
    const shared = { start: traces.start, end: Math.min(traces.end, before.traces.end) };
    throw new Error(
      `${before.path} and ${path} both hold traces ${rangeText(shared)} of one capture. Counting them twice would inflate t.`,
    );
  }
}

/** A warning for each capture of which some `--part` is absent. */
export function missingParts(sources: Source[]): string[] {
  const missing = new Map<string, number>();
  for (const { capture, traces, whole } of sources) {
    const key = `${rangeText(whole)} of capture ${capture}`;
    missing.set(key, (missing.get(key) ?? lengthOf(whole)) - lengthOf(traces));
  }
  return [...missing]
    .filter(([, count]) => count > 0)
    .map(
      ([key, count]) =>
        `Parts are missing: this result lacks ${counted(count, 'trace')} from ${key}.`,
    );
}

async function addPartial(sums: Accumulator, file: FileRef): Promise<void> {
  let piece = -1;
  for await (const record of readRecords(file)) {
    if (piece >= 0 && piece < sums.pieceCount) sums.mergePiece(piece, record);
    piece++;
  }
  if (piece !== sums.pieceCount)
    throw new Error(
      `${file.path} is damaged or cut short: it has ${piece} of ${sums.pieceCount} pieces.`,
    );
  sums.checkpoint();
}

export async function mergePartials(files: FileRef[]): Promise<Sums> {
  const partials = [];
  for (const file of files) partials.push({ file, header: await readHeader(file) });
  const [first] = partials;
  if (!first) throw new Error('There are no partial results to merge.');
  for (const partial of partials) requireAlike(first, partial);
  requireDisjoint(partials);

  const { order, samples } = first.header;
  const sums = new Accumulator({ order, tested: samples, read: samples });
  for (const { file, header } of partials) {
    await addPartial(sums, file);
    for (const warning of header.warnings) sums.warnings.add(warning);
  }
  const sources = partials.flatMap(({ header }) => header.sources);
  return { sums, header: { ...first.header, sources, warnings: [...sums.warnings] } };
}
