/** What the search for the classes knows of the traces. */
import type { Arrangement } from '../arrange.ts';
import type { Answer, CaptureSpec } from '../capture.ts';
import type { Axis } from '../edges.ts';
import { breaksOf, disorderIn, groupedBy } from '../numbering.ts';
import { openingOf } from '../pieces.ts';
import type { Shelf } from '../containerCache.ts';
import type { Source } from '../source.ts';
import type { Contrast } from './affinity.ts';
import type { Holders } from './fields.ts';
import type { Split } from './split.ts';

export interface Setting {
  spec: CaptureSpec;
  traces: Arrangement;
  /** The traces' names, against those of other traces that were not chosen. */
  contrasts: Contrast[];
  /** The gaps and repeats in the numbers of the trace files, or of the arrays that are the traces. */
  breaks: string | undefined;
  shelf: Shelf;
}

export interface TraceFile {
  source: Source;
  traceCount: number;
}

export function traceFiles({ pieces }: Arrangement): TraceFile[] {
  return Array.from(
    groupedBy(pieces, ({ source }) => source),
    ([source, own]) => ({
      source,
      traceCount: own.reduce((sum, { traceCount }) => sum + traceCount, 0),
    }),
  );
}

export const sampleAxis = ({ pieces }: Arrangement): Axis =>
  pieces[0]?.transposed ? 'rows' : 'columns';

export function ownHolders({ spec, traces }: Setting): Holders {
  return { files: traceFiles(traces), opening: openingOf(spec) };
}

/** A name for each file of several, or for each trace that is an array of its own. */
export function namedTraces({ pieces }: Arrangement): { name: string; count: number }[] {
  const [only] = pieces;
  if (pieces.length === 1) return only?.rowNames?.map((name) => ({ name, count: 1 })) ?? [];
  return pieces.map(({ path, traceCount }) => ({ name: path, count: traceCount }));
}

export const CHOOSE_PAIRING = 'To settle it, choose pairing by key or by position (--pair-by).';

export const BY_POSITION: { options: string; answers: Answer[] } = {
  options: '--pair-by position if the labels are in the order of the traces all the same',
  answers: [{ label: 'Pair them in the order that they come', choices: { pairBy: 'position' } }],
};

/** Why the traces, as they are read, may be out of order. A file's own order of arrays is trusted. */
export function disorderInFiles({ traces }: Setting): string | undefined {
  const files = traceFiles(traces).map(({ source }) => source);
  if (files.length < 2 || files.some(({ project }) => project !== undefined)) return undefined;
  return disorderIn(files.map(({ path }) => path));
}

/** The answer to trace files that have no labels, unless that is all of them. */
export function leavingOut(paths: string[], { spec, traces }: Setting): Answer[] {
  const unlabelled = new Set(paths);
  const kept = traces.pieces.filter(({ path }) => !unlabelled.has(path)).length;
  if (kept === 0 || kept === traces.pieces.length) return [];
  const roles = { ...spec.roles, unused: [...(spec.roles?.unused ?? []), ...paths] };
  return [
    {
      label: `Leave out the ${paths.length > 1 ? 'files' : 'file'} with no labels`,
      choices: { roles },
    },
  ];
}

export function settingOf(known: Omit<Setting, 'breaks'>): Setting {
  const names = new Set(namedTraces(known.traces).map(({ name }) => name));
  return { ...known, breaks: breaksOf([...names]) };
}

export interface Classified extends Split {
  warnings: string[];
  doubts: string[];
}
