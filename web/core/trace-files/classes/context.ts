/** What the search for the classes knows of the traces. */
import type { Arrangement } from '../inspection/arrange.ts';
import type { Answer, CaptureSpec } from '../capture.ts';
import type { Axis } from '../inspection/edges.ts';
import { breaksOf, groupedBy, orderWarningFor } from '../numbering.ts';
import { openOptionsOf } from '../inspection/parts.ts';
import type { ContainerCache } from '../inspection/containerCache.ts';
import type { Source } from '../source.ts';
import type { NameContrast } from './nameMatch.ts';
import type { FieldFiles } from './fields.ts';
import type { Split } from './split.ts';

export interface ClassContext {
  spec: CaptureSpec;
  traces: Arrangement;
  /** The traces' names, against those of other traces that were not chosen. */
  contrasts: NameContrast[];
  /** The gaps and repeats in the numbers of the trace files, or of the arrays that are the traces. */
  breaks: string | undefined;
  cache: ContainerCache;
  /** Keeps a table's unnamed first column although it counts the rows. */
  keepsIndex?: boolean;
}

export interface TraceFile {
  source: Source;
  traceCount: number;
}

export function traceFiles({ parts }: Arrangement): TraceFile[] {
  return Array.from(
    groupedBy(parts, ({ source }) => source),
    ([source, own]) => ({
      source,
      traceCount: own.reduce((sum, { traceCount }) => sum + traceCount, 0),
    }),
  );
}

export const sampleAxis = ({ parts }: Arrangement): Axis =>
  parts[0]?.transposed ? 'rows' : 'columns';

export function ownFieldFiles({ spec, traces }: ClassContext): FieldFiles {
  return { files: traceFiles(traces), openOptions: openOptionsOf(spec) };
}

/** A name for each file of several, or for each trace that is an array of its own. */
export function namedTraces({ parts }: Arrangement): { name: string; count: number }[] {
  const [only] = parts;
  if (parts.length === 1) return only?.rowNames?.map((name) => ({ name, count: 1 })) ?? [];
  return parts.map(({ path, traceCount }) => ({ name: path, count: traceCount }));
}

export const CHOOSE_PAIRING = 'To settle it, choose pairing by key or by position (--pair-by).';

export const BY_POSITION: { options: string; answers: Answer[] } = {
  options: '--pair-by position if the labels are in the order of the traces all the same',
  answers: [{ label: 'Pair them in the order that they come', choices: { pairBy: 'position' } }],
};

/** Why the traces, as they are read, may be out of order. A file's own order of arrays is trusted. */
export function fileOrderWarning({ traces }: ClassContext): string | undefined {
  const files = traceFiles(traces).map(({ source }) => source);
  if (files.length < 2 || files.some(({ project }) => project !== undefined)) return undefined;
  return orderWarningFor(files.map(({ path }) => path));
}

/**
 * An answer that leaves out the trace files without labels, unless none or all of them lack labels.
 */
export function leavingOut(paths: string[], { spec, traces }: ClassContext): Answer[] {
  const unlabelled = new Set(paths);
  const kept = traces.parts.filter(({ path }) => !unlabelled.has(path)).length;
  if (kept === 0 || kept === traces.parts.length) return [];
  const roles = { ...spec.roles, unused: [...(spec.roles?.unused ?? []), ...paths] };
  return [
    {
      label: `Leave out the ${paths.length > 1 ? 'files' : 'file'} with no labels`,
      choices: { roles },
    },
  ];
}

export function classContextOf(known: Omit<ClassContext, 'breaks'>): ClassContext {
  const names = new Set(namedTraces(known.traces).map(({ name }) => name));
  return { ...known, breaks: breaksOf([...names]) };
}

export interface Classified extends Split {
  warnings: string[];
  doubts: string[];
}
