/** Pairs a series of label files with the trace files, by the numbers and words that tell them apart. */
import { Question } from '../errors.ts';
import { listed } from '../messages.ts';
import { breaksOf, countersOf, groupedBy, keysOf, numberTokensOf, valueOf } from '../numbering.ts';
import { baseName } from '../paths.ts';
import type { Series } from '../inspection/series.ts';
import type { Source } from '../source.ts';
import type { FieldFiles } from './fields.ts';
import { BY_POSITION, leavingOut, traceFiles } from './context.ts';
import type { ClassContext, TraceFile } from './context.ts';

export interface PairedFiles {
  /** In the order of the traces. */
  files: FieldFiles['files'];
  /** Whether each was paired with a trace file by its name. */
  byKey: boolean;
  warnings: string[];
  /** Why they may not belong to these traces. */
  problem?: Question;
}

const pathsOf = (sources: Source[]): string[] => sources.map(({ path }) => path);
const numbersIn = (path: string): number[] => numberTokensOf(baseName(path)).map(valueOf);
const numbersWithin = (inner: string, outer: string): boolean =>
  numbersIn(inner).every((number) => numbersIn(outer).includes(number));

function byKeys(traces: TraceFile[], labels: Source[], context: ClassContext): PairedFiles {
  const names = [pathsOf(traces.map(({ source }) => source)), pathsOf(labels)];
  const [own = [], theirs = []] = names.map(keysOf);
  // If no keys match, one side may have a date or a seed in its names, so compare only the
  // counters.
  const known = new Set(theirs);
  const counters = names.map((paths) => countersOf(paths)?.map(({ number }) => String(number)));
  const [traceKeys = own, labelKeys = theirs] = own.some((key) => known.has(key)) ? [] : counters;

  const byKey = groupedBy(labels.entries(), ([at]) => labelKeys[at]);
  const matches = traces.map((_, at) => (byKey.get(traceKeys[at]) ?? []).map(([, each]) => each));
  const used = groupedBy(matches.flat(), (source) => source);
  const lacking = traces.filter((_, at) => matches[at]?.length === 0).map(({ source }) => source);
  const leftOver = labels.filter((source) => !used.has(source));
  const repeated = matches.find(({ length }) => length > 1);
  const [shared] = [...used].find(([, { length }]) => length > 1) ?? [];

  const warnings =
    leftOver.length > 0 ? [`No trace file goes with ${listed(pathsOf(leftOver))}.`] : [];
  const fault = [
    lacking.length > 0 && `No label file goes with ${listed(pathsOf(lacking))}.`,
    repeated && `${listed(pathsOf(repeated))} have the same number.`,
    shared && `${shared.path} goes with more than one trace file.`,
  ].find((text) => text);
  if (fault) {
    const text = [
      'The trace files and the label files are numbered differently.',
      fault,
      ...warnings,
    ];
    const answers = [...leavingOut(pathsOf(lacking), context), ...BY_POSITION.answers];
    const problem = new Question('pairing', text.join(' '), { ...BY_POSITION, answers });
    return { files: labels.map((source) => ({ source })), byKey: true, warnings, problem };
  }
  const files = traces.flatMap(
    ({ traceCount }, at) => matches[at]?.map((source) => ({ source, traceCount })) ?? [],
  );
  return { files, byKey: true, warnings };
}

/** `isChosen` says that the user named these labels, so that their file's number does not matter. */
export function pairFiles(
  context: ClassContext,
  { sources }: Series,
  isChosen: boolean,
): PairedFiles {
  const { traceCount } = context.traces;
  const traces = traceFiles(context.traces);
  const usesKeys = context.spec.pairBy !== 'position';
  if (usesKeys && traces.length > 1 && sources.length > 1) return byKeys(traces, sources, context);

  const path = traces.length === 1 && usesKeys ? traces[0]?.source.path : undefined;
  const sameNumbered = sources.filter((source) => path && numbersWithin(source.path, path));
  const labels = sameNumbered.length === 1 ? sameNumbered : sources;
  const [only] = labels;
  if (only && labels.length === 1) {
    const paired = { files: [{ source: only, traceCount }], byKey: false, warnings: [] };
    if (isChosen || !path || sameNumbered.length === 1 || numbersWithin(path, only.path))
      return paired;
    const text = `${path} and ${only.path} have different numbers, so they may be of different batches.`;
    return { ...paired, problem: new Question('pairing', text, BY_POSITION) };
  }
  const files = labels.map((source, at) => ({
    source,
    traceCount: traces.length === labels.length ? traces[at]?.traceCount : undefined,
  }));
  const breaks = usesKeys ? breaksOf(pathsOf(labels)) : undefined;
  const problem = breaks === undefined ? undefined : new Question('pairing', breaks, BY_POSITION);
  return { files, byKey: false, warnings: [], problem };
}
