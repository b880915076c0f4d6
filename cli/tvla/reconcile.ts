/** Exchanges the classes of those partial results whose records show that theirs are opposite. */
import { areOppositeInputs, meaningsText, objectionTo } from './meanings.ts';
import type { SavedPartial } from './partialFile.ts';
import { exchangedTraces } from './source.ts';
import type { SavedTraces } from './source.ts';

export interface ReconciledPartial extends SavedPartial {
  /** Whether the file's sums go in with their classes exchanged. `header` allows for that. */
  exchange: boolean;
}

/** Is told of what makes a merge unsafe, in sentences without the last full stop. */
export type OnObjection = (objection: string) => void;

export function exchangedPartial({ file, header, exchange }: ReconciledPartial): ReconciledPartial {
  const sources = header.sources.map(exchangedTraces);
  return { file, header: { ...header, sources }, exchange: !exchange };
}

/** Version 1 names a capture by either of its two fingerprints. */
function withOneNameEach(partials: SavedPartial[]): ReconciledPartial[] {
  const names = new Map(
    partials.flatMap(({ header }) =>
      header.sources.map(({ capture, details }) => [details?.mirror, capture] as const),
    ),
  );
  const renamed = (source: SavedTraces): SavedTraces => {
    const capture = names.get(source.capture);
    return capture ? { ...source, capture, exchanged: !source.exchanged } : source;
  };
  return partials.map(({ file, header }) => ({
    file,
    header: { ...header, sources: header.sources.map(renamed) },
    exchange: false,
  }));
}

function areOpposite(left: SavedTraces, right: SavedTraces): boolean | undefined {
  if (left.capture === right.capture) return left.exchanged !== right.exchanged;
  return (
    left.details &&
    right.details &&
    areOppositeInputs(left.details.meanings, right.details.meanings)
  );
}

/** The others follow a part that records its classes and was made without a swap, if there is one. */
function precedence({ header }: ReconciledPartial): number {
  const details = header.sources.find((source) => source.details)?.details;
  return details ? Number(details.swap) : 2;
}

/** Gives the partial results in the order that they came. */
export function reconcile(saved: SavedPartial[], object: OnObjection): ReconciledPartial[] {
  const partials = withOneNameEach(saved);
  /** One source for each capture that is placed so far. */
  const known = new Map<string, { path: string; source: SavedTraces }>();

  function place(partial: ReconciledPartial): ReconciledPartial {
    const { path } = partial.file;
    const links = [...known.values()].flatMap((other) =>
      partial.header.sources.map((source) => areOpposite(other.source, source)),
    );
    if (links.includes(true) && links.includes(false))
      throw new Error(
        `The captures in ${path} were merged with their classes one way round, and the other partial results have them another. Merge the original parts instead.`,
      );
    const placed = links.includes(true) ? exchangedPartial(partial) : partial;
    const added = placed.header.sources.filter(({ capture }) => !known.has(capture));
    for (const other of known.values()) {
      for (const { details } of added) {
        const [left, right] = [other.source.details?.meanings, details?.meanings];
        const objection = left && right && objectionTo(left, right);
        if (objection)
          object(
            `In ${other.path}, ${meaningsText(left)}, but in ${path}, ${meaningsText(right)}. ${objection}`,
          );
      }
    }
    for (const source of added) known.set(source.capture, { path, source });
    return placed;
  }

  const inTurn = partials.toSorted((left, right) => precedence(left) - precedence(right));
  const placed = new Map(inTurn.map((partial) => [partial, place(partial)]));
  return partials.map((partial) => placed.get(partial) ?? partial);
}
