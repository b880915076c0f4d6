/** Saves any statistic's pieces, and merges them only if they are of one study and of different traces. */
import { isDeepStrictEqual } from 'node:util';
import { classOf } from '../../web/core/statistics/index.ts';
import type { StatisticSpec } from '../../web/core/statistics/index.ts';
import type { Notes, Statistic } from '../../web/core/statistics/statistic.ts';
import type { SampleWindow } from '../../web/core/statistics/window.ts';
import { counted } from '../../web/core/text/numbers.ts';
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import { lengthOf } from '../../web/core/trace-files/container.ts';
import { valuesOf } from '../../web/core/statistics/feeder.ts';
import type { Capture } from '../../web/core/trace-files/capture.ts';
import { openTraces } from '../../web/core/trace-files/index.ts';
import { readRecordsOf, writeRecords } from '../recordFile.ts';
import type { RecordFormat } from '../recordFile.ts';
import { checkCoverage, missingParts, rangeText } from '../tvla/coverage.ts';
import type { CoveredTraces } from '../tvla/coverage.ts';
import { shortDigest } from '../tvla/digest.ts';
import { landmarkAt } from '../tvla/source.ts';
import type { InputState } from '../tvla/watch.ts';

const FINGERPRINT_SAMPLES = 4096;

export interface StudyHeader<Spec extends StatisticSpec = StatisticSpec> {
  /** Without any secret. */
  statistic: Spec;
  /** What must agree besides, each under the words that name it, such as `key`. */
  identity: Record<string, string>;
  window: SampleWindow;
  steps: string[];
  sampleRate?: number;
  sources: CoveredTraces[];
  notes: Notes;
  /** What was read, as the rows of a table. */
  reading: [string, string][];
}

type SavedHeader = StudyHeader & { pieceCount: number };

const formatOf = (command: string): RecordFormat => ({ command, versions: [1] });

/** JSON has no typed arrays, and an alignment's reference is one. */
const packed = (header: object): object =>
  JSON.parse(
    JSON.stringify(header, (_, value: unknown) =>
      value instanceof Float64Array ? { float64: [...value] } : value,
    ),
  ) as object;

const unpacked = (text: string): SavedHeader =>
  JSON.parse(text, (_, value: { float64?: number[] } | null) =>
    value?.float64 ? Float64Array.from(value.float64) : value,
  ) as SavedHeader;

/** Names a capture by its content, since paths differ between machines. */
export async function coveredTraces(
  capture: Capture,
  ranges: Pick<CoveredTraces, 'traces' | 'whole'>,
  inputs: InputState,
): Promise<CoveredTraces> {
  const reader = await openTraces(capture.spec);
  try {
    const samples = { start: 0, end: Math.min(capture.sampleCount, FINGERPRINT_SAMPLES) };
    // The first trace may be a fixed one, which two noiseless captures share.
    const trace = await valuesOf(reader, capture.classes.indexOf(1), samples);
    const landmarks = await landmarkAt(reader, capture, 0);
    const name = shortDigest(String(capture.traceCount), trace, JSON.stringify(landmarks));
    return { ...ranges, capture: name, details: { landmarks, inputs } };
  } finally {
    await reader.close();
  }
}

export function savePartial(
  path: string,
  command: string,
  { header, statistic }: { header: StudyHeader; statistic: Statistic<unknown> },
  inputs: string[],
): Promise<void> {
  let pieceCount = 0;
  for (const pieces = statistic.pieces()[Symbol.iterator](); !pieces.next().done;) pieceCount++;
  const content = { header: packed({ ...header, pieceCount }), pieces: statistic.pieces() };
  return writeRecords(path, formatOf(command), content, inputs);
}

async function headerOf(file: FileRef, command: string): Promise<SavedHeader> {
  for await (const record of readRecordsOf(file, formatOf(command)))
    return unpacked(record.toString());
  throw new Error(`${file.path} is cut short: it has no header.`);
}

function differenceOf(left: StudyHeader, right: StudyHeader): string | undefined {
  const steps = ({ steps }: StudyHeader): string => steps.join(', ') || 'none';
  const samples = ({ window }: StudyHeader): string => rangeText(window.tested);
  if (steps(left) !== steps(right))
    return `their preprocessing steps (${steps(left)}, against ${steps(right)})`;
  if (samples(left) !== samples(right))
    return `their samples (${samples(left)} and ${samples(right)})`;
  if (!isDeepStrictEqual(left.window, right.window))
    return 'their alignment, their reference trace or their sample rate';
  const names = Object.keys({ ...left.identity, ...right.identity });
  const name = names.find((each) => left.identity[each] !== right.identity[each]);
  if (name) return `their ${name}`;
  return isDeepStrictEqual(left.statistic, right.statistic) ? undefined : 'what they compute';
}

function notesOf(headers: StudyHeader[]): Notes {
  const all = (kind: 'warnings' | 'doubts'): string[] => [
    ...new Set(headers.flatMap(({ notes }) => notes[kind] ?? [])),
  ];
  const count = headers
    .flatMap(({ sources }) => sources)
    .reduce((sum, { traces }) => sum + lengthOf(traces), 0);
  const { samplesPerTrace, cutByAlignment } = headers[0]?.notes.origin ?? {};
  const tracesDescription = `${counted(count, 'trace')} from ${counted(headers.length, 'partial result')}`;
  return {
    warnings: all('warnings'),
    doubts: all('doubts'),
    origin: { samplesPerTrace, cutByAlignment, tracesDescription },
  };
}

/** The caller frees the statistic. */
export async function mergePartials(
  files: FileRef[],
  command: string,
): Promise<{ header: StudyHeader; statistic: Statistic<unknown> }> {
  const saved = [];
  for (const file of files) saved.push({ file, header: await headerOf(file, command) });
  const [first] = saved;
  if (!first) throw new Error('There are no partial results to merge.');
  for (const { file, header } of saved) {
    const difference = differenceOf(first.header, header);
    if (difference)
      throw new Error(
        `${first.file.path} and ${file.path} cannot be merged: they differ in ${difference}.`,
      );
  }
  checkCoverage(saved);

  const headers = saved.map(({ header }) => header);
  const [sources, notes] = [headers.flatMap((each) => each.sources), notesOf(headers)];
  const { statistic: spec, window } = first.header;
  // These stay out of the header, since a later merge may bring the parts.
  const doubts = [...(notes.doubts ?? []), ...missingParts(sources)];
  const statistic = new (classOf(spec))(spec, window, { ...notes, doubts });
  for (const { file, header } of saved) {
    let piece = -1;
    for await (const record of readRecordsOf(file, formatOf(command))) {
      if (piece >= 0 && piece < header.pieceCount) statistic.merge(record, piece);
      piece++;
    }
    if (piece !== header.pieceCount)
      throw new Error(
        `${file.path} is damaged or cut short: it has ${piece} of ${header.pieceCount} pieces.`,
      );
    statistic.checkpoint?.();
  }
  const rows = new Map(
    headers.flatMap(({ reading }) => reading.map((row) => [row.join(), row] as const)),
  );
  return { statistic, header: { ...first.header, sources, notes, reading: [...rows.values()] } };
}
