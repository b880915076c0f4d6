/** Merges partial results, if they were made alike, share no trace and agree on the classes. */
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import { groupedBy } from '../../web/core/trace-files/numbering.ts';
import { TTest } from '../../web/core/statistics/tTest.ts';
import { Agreement } from './agreement.ts';
import { checkCoverage, rangeText } from './coverage.ts';
import { readHeader, readRecords } from './partialFile.ts';
import type { Header, SavedPartial } from './partialFile.ts';
import { exchangedPartial, reconcile } from './reconcile.ts';
import type { OnObjection, ReconciledPartial } from './reconcile.ts';

const MOST_OBJECTIONS_KEPT = 5;

export interface MergeOptions {
  /** Exchanges the classes of the result. */
  swap?: boolean;
  /** Warns, in place of refusing, where the user may know better than the files. */
  asSaved?: boolean;
}

export interface Merged {
  sums: TTest;
  header: Header;
  /** The files whose classes were exchanged. */
  exchanged: string[];
}

function requireAlike(first: SavedPartial, other: SavedPartial): void {
  const settingsOf = ({
    order,
    samples,
    alignment,
    preprocessed,
    pairs,
    chi2,
  }: Header): string[] => [
    `order ${order}`,
    preprocessed ? `the steps ${preprocessed.steps.join(', ')}` : 'no preprocessing steps',
    `samples ${rangeText(preprocessed?.samples ?? samples)}`,
    alignment,
    `a sample rate or a reference trace that gives its steps the digest ${preprocessed?.digest}`,
    pairs ? `pairs up to ${pairs.maxLag} apart` : 'no test of pairs',
    chi2 ? 'a χ² test' : 'no χ² test',
  ];
  const wanted = settingsOf(first.header);
  for (const [index, found] of settingsOf(other.header).entries()) {
    if (found !== wanted[index])
      throw new Error(
        `${other.file.path} has ${found}, but ${first.file.path} has ${wanted[index]}. They cannot be merged.`,
      );
  }
}

async function addPartial(sums: TTest, { file, exchange }: ReconciledPartial): Promise<void> {
  if (exchange) sums.swapClasses();
  let piece = -1;
  for await (const record of readRecords(file)) {
    if (piece >= 0 && piece < sums.pieceCount) sums.merge(record, piece);
    piece++;
  }
  if (piece !== sums.pieceCount)
    throw new Error(
      `${file.path} is damaged or cut short: it has ${piece} of ${sums.pieceCount} pieces.`,
    );
  if (exchange) sums.swapClasses();
}

function emptySums({ order, samples, preprocessed: saved, pairs, chi2 }: Header): TTest {
  const preprocessed = saved && {
    ...{ steps: saved.steps, samples: saved.samples },
    ...{ origin: saved.origin, spacing: saved.spacing },
  };
  return new TTest({ order, pairs, chi2 }, { tested: samples, read: samples, preprocessed });
}

/** Reads the files a second time, so that only one set of sums is in memory at once. */
async function compareCaptures(
  partials: ReconciledPartial[],
  settings: Header,
  object: OnObjection,
): Promise<Agreement | undefined> {
  const captures = groupedBy(partials, ({ header }) =>
    [...new Set(header.sources.map(({ capture }) => capture))].sort().join(),
  );
  if (captures.size < 2) return undefined;
  const agreement = new Agreement(settings, object);
  for (const [first, ...others] of captures.values()) {
    if (!first) continue;
    const sums = emptySums(first.header);
    for (const partial of [first, ...others]) await addPartial(sums, partial);
    const name = `${first.file.path}${others.length > 0 ? ' with its other parts' : ''}`;
    agreement.add(name, sums);
    sums.free();
  }
  return agreement;
}

export async function mergePartials(files: FileRef[], options: MergeOptions): Promise<Merged> {
  const saved = [];
  for (const file of files) saved.push({ file, header: await readHeader(file) });
  const [first] = saved;
  if (!first) throw new Error('There are no partial results to merge.');
  for (const partial of saved) requireAlike(first, partial);

  const overruled: string[] = [];
  function object(objection: string): void {
    if (!options.asSaved)
      throw new Error(`${objection}. To merge them as they are, add --as-saved.`);
    overruled.push(`Merged as saved, despite this: ${objection}.`);
  }
  const reconciled = reconcile(saved, object);
  const partials = options.swap ? reconciled.map(exchangedPartial) : reconciled;
  checkCoverage(partials);
  const agreement = await compareCaptures(partials, first.header, object);

  const sums = emptySums(first.header);
  for (const partial of partials) {
    await addPartial(sums, partial);
    sums.checkpoint();
    for (const warning of partial.header.warnings) sums.warnings.add(warning);
    for (const doubt of partial.header.doubts) sums.doubts.add(doubt);
  }
  for (const doubt of agreement?.finish(sums) ?? []) sums.doubts.add(doubt);
  for (const warning of overruled.slice(0, MOST_OBJECTIONS_KEPT)) sums.warnings.add(warning);

  const sources = partials.flatMap(({ header }) => header.sources);
  return {
    sums,
    header: { ...first.header, sources, warnings: [...sums.warnings], doubts: [...sums.doubts] },
    exchanged: partials.filter(({ exchange }) => exchange).map(({ file }) => file.path),
  };
}
