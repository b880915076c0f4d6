/** Which traces a set of partial results holds: none twice, and none from inputs that changed. */
import { lengthOf } from '../../web/core/trace-files/container.ts';
import type { Range } from '../../web/core/trace-files/container.ts';
import { groupedBy } from '../../web/core/trace-files/numbering.ts';
import { counted } from '../../web/core/text/numbers.ts';
import type { Details, SavedTraces } from './source.ts';

/** What any partial result records of its traces. */
export interface CoveredTraces extends Pick<SavedTraces, 'capture' | 'traces' | 'whole'> {
  details?: Pick<Details, 'landmarks' | 'inputs'>;
}

type NamedTraces = CoveredTraces & { path: string };

export const rangeText = ({ start, end }: Range): string => `${start}:${end}`;

function missingFrom(parts: CoveredTraces[]): number {
  const [whole = 0] = parts.map((part) => lengthOf(part.whole));
  return parts.reduce((left, { traces }) => left - lengthOf(traces), whole);
}

const shareOf = ({ capture, whole }: CoveredTraces): string =>
  `${rangeText(whole)} of capture ${capture}`;

/** Each `--part` of one capture is a run of its own, and the files can change between them. */
function requireUnchanged(sources: NamedTraces[]): void {
  const stateOf = (source: CoveredTraces): string =>
    `${shareOf(source)} ${source.details?.inputs.digest}`;
  // Captures that were each read to the end may well follow one another under one name.
  const unfinished = [...groupedBy(sources, stateOf).values()]
    .filter((parts) => missingFrom(parts) > 0)
    .flat();
  const seen = new Map<string, { path: string; digest: string }>();
  for (const { path, details } of unfinished) {
    if (!details) continue;
    const { places, digest } = details.inputs;
    for (const place of places) {
      const other = seen.get(place);
      if (other && other.digest !== digest)
        throw new Error(
          `The traces or their labels changed between the runs that made ${other.path} and ${path}. Make every part again.`,
        );
      seen.set(place, { path, digest });
    }
  }
}

function requireDisjoint(sources: NamedTraces[]): void {
  // Digests of the traces also find those that were read with other labels, or after more were added.
  const spans = sources
    .filter(({ traces }) => lengthOf(traces) > 0)
    .flatMap((source) =>
      [{ digest: source.capture, trace: 0 }, ...(source.details?.landmarks ?? [])].map(
        ({ digest, trace }) => ({
          source,
          digest,
          start: source.traces.start - trace,
          end: source.traces.end - trace,
        }),
      ),
    )
    .sort((left, right) => left.digest.localeCompare(right.digest) || left.start - right.start);
  for (const [index, { source, digest, start, end }] of spans.entries()) {
    const before = spans[index - 1];
    if (before?.digest !== digest || before.source === source || before.end <= start) continue;
    const first = source.traces.start;
    const shared = { start: first, end: first + Math.min(end, before.end) - start };
    const traces =
      before.source.capture === source.capture
        ? `traces ${rangeText(shared)} of one capture`
        : 'some of the same traces';
    throw new Error(
      `${before.source.path} and ${source.path} both hold ${traces}. Counting them twice would inflate t.`,
    );
  }
}

export function checkCoverage(
  partials: { file: { path: string }; header: { sources: CoveredTraces[] } }[],
): void {
  const sources = partials.flatMap(({ file, header }) =>
    header.sources.map((source) => ({ ...source, path: file.path })),
  );
  requireDisjoint(sources);
  requireUnchanged(sources);
}

/** A sentence for each capture of which some `--part` is absent. */
export function missingParts(sources: CoveredTraces[]): string[] {
  return [...groupedBy(sources, shareOf)]
    .filter(([, parts]) => missingFrom(parts) > 0)
    .map(
      ([share, parts]) =>
        `Parts are missing: this result lacks ${counted(missingFrom(parts), 'trace')} from ${share}.`,
    );
}
