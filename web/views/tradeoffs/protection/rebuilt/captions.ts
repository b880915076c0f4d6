/** The headings of our rebuild. Every figure in them is computed. */
import { REBUILT } from '../../../../core/figures/protectionPairs.ts';
import type { Rebuilt } from '../../../../core/figures/protectionPairs.ts';
import { times, verbOf } from '../captions.ts';
import {
  averageOf,
  COMPARISONS,
  cyclesPerBlock,
  factorsOf,
  randomBits,
  COMPARED,
} from './comparisons.ts';
import type { Comparison } from './comparisons.ts';

export function overallHeading(): string {
  const [area, throughput] = [COMPARED.area, COMPARED.throughput].map(averageOf);
  if (!area || !throughput) return 'Our designs of the paper’s ciphers have not been measured.';
  return `We rebuilt the ${REBUILT.length} ciphers. On average, masking makes ours ${times(area.ours)} larger and ${times(throughput.ours)} slower.`;
}

export function cipherHeading(rebuilt: Rebuilt): string {
  const agreeing = COMPARISONS.filter((each) => factorsOf(rebuilt, each)?.verdict === 'agrees');
  return `${rebuilt.published.name}: ${agreeing.length} of our ${COMPARISONS.length} factors ${agreeing.length === 1 ? 'agrees' : 'agree'} with the paper’s.`;
}

export function comparisonHeading(comparison: Comparison): string {
  const average = averageOf(comparison);
  const { label, ours } = comparison;
  if (!average) return `${label} has not been measured.`;
  const subject = ours.provenance === 'simulated' ? 'our switching' : 'ours';
  return `${label} ${verbOf(comparison)} ${times(average.published)} in the paper, and ${subject} ${times(average.ours)}. They agree for ${average.agreeing} of ${average.count} ciphers.`;
}

export function cyclesHeading(): string {
  const gaps = REBUILT.map((each) =>
    Math.abs(cyclesPerBlock(each) / each.published.cyclesPerBlock - 1),
  );
  const same = REBUILT.filter((each) => randomBits(each) === each.published.randomBitsPerCycle);
  return `Our cycles a block are within ${Math.ceil(100 * Math.max(...gaps))}% of the paper’s, and ${same.length} of ${REBUILT.length} ciphers draw as many random bits.`;
}
