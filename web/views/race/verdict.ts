/** What a finished race shows, in a sentence. */
import { isDrawnAs } from '../../core/design.ts';
import { operationCount } from '../../hardware/snapshots/progress.ts';
import { listed } from '../../core/text/listed.ts';
import { ranked } from './results.ts';
import type { Result } from './results.ts';
import { cycleCount, cycleNumber, duration } from './captions.ts';

/** Designs that differ in one idea, and why the second is the slower. */
const PAIRS = [
  ['pipe-21-wide', 'pipe-21', 'A 64-bit port needs eight cycles for a block, not one'],
  ['ti-prefix-4qr', 'ti-4qr', 'A ripple needs 31 cycles for its carries, and a tree six'],
  ['comb-4qr', 'aead', 'A tag needs a one-time key, and Poly1305 sets the pace'],
] as const;
/** Clocks within this ratio of each other are called much the same. */
const SIMILAR_CLOCK_RATIO = 1.25;
/** A smaller factor is given in per cent. */
const CLEARLY_LONGER = 1.5;

/** The pair in which the design with fewer cycles loses by most, if any does. */
function largestInversion(
  results: readonly Result[],
): { fewer: Result; faster: Result; factor: number } | undefined {
  return results
    .flatMap((fewer) =>
      results.map((faster) => ({ fewer, faster, factor: fewer.nanoseconds / faster.nanoseconds })),
    )
    .filter(({ fewer, faster, factor }) => fewer.cycles < faster.cycles && factor > 1)
    .sort((a, b) => b.factor - a.factor)[0];
}

function longer(factor: number): string {
  if (factor >= CLEARLY_LONGER) return `${factor.toFixed(1)} times as long`;
  return factor < 1.01 ? 'slightly longer' : `${Math.round(100 * (factor - 1))}% longer`;
}

function adderFinding(results: readonly Result[]): string | undefined {
  const designs = results.flatMap(({ design }) =>
    isDrawnAs(design, 'iterative') && design.drawing.sequential && design.drawing.units === 4
      ? [design]
      : [],
  );
  if (designs.length < results.length) return undefined;
  designs.sort((a, b) => b.drawing.adderWidth - a.drawing.adderWidth);
  const widths = listed(designs.map(({ drawing: { adderWidth } }) => adderWidth));
  const rates = results.map(({ clock }) => clock.mhz);
  const alike = Math.max(...rates) <= SIMILAR_CLOCK_RATIO * Math.min(...rates);
  return `Adders of ${widths} bits need ${listed(designs.map(operationCount))} operations a round${alike ? ', on much the same clock' : ''}.`;
}

function pairFinding(results: readonly Result[]): string | undefined {
  const timeOf = (id: string): number =>
    results.find(({ design }) => design.id === id)?.nanoseconds ?? NaN;
  const pair = PAIRS.find(([fast, slow]) => timeOf(fast) < timeOf(slow));
  if (!pair) return undefined;
  const [fast, slow, why] = pair;
  return `${why}: beside ${fast}, ${slow} takes ${longer(timeOf(slow) / timeOf(fast))}.`;
}

function maskingFinding(results: readonly Result[]): string | undefined {
  const order = ranked(results, 'time');
  const masked = order.filter(({ design }) => isDrawnAs(design, 'masked'));
  const plain = order.find(({ design }) => !design.protection);
  const [quickest] = masked;
  if (!plain || !quickest || quickest.nanoseconds < CLEARLY_LONGER * plain.nanoseconds)
    return undefined;
  const factors = masked.map(({ nanoseconds }) => (nanoseconds / plain.nanoseconds).toFixed(1));
  const ids = listed(masked.map(({ design }) => design.id));
  return `Masked carries move a bit at a time: ${ids} ${masked.length === 1 ? 'takes' : 'take'} ${listed(factors)} times as long as ${plain.design.id}.`;
}

/** Says so if the lanes differ in more than their architecture. */
function caveat(results: readonly Result[]): string {
  const differ = (read: (result: Result) => unknown): boolean =>
    new Set(results.map(read)).size > 1;
  const unlike = [
    ...(differ(({ clock }) => clock.part) ? ['FPGAs'] : []),
    ...(differ(({ design }) => design.cipher.rounds) ? ['rounds'] : []),
  ];
  return unlike.length > 0 ? ` The lanes’ ${listed(unlike)} differ.` : '';
}

function finding(results: readonly Result[]): string {
  const found = largestInversion(results);
  if (found) {
    const { fewer, faster, factor } = found;
    return `Fewer cycles is not faster: ${fewer.design.id} needs ${cycleCount(fewer.clock, fewer.cycles)} to ${faster.design.id}’s ${cycleNumber(faster.cycles)}, yet takes ${longer(factor)}.`;
  }
  const order = ranked(results, 'time');
  const [first, last] = [order[0], order.at(-1)];
  if (!first || !last) return '';
  if (duration(first.nanoseconds) === duration(last.nanoseconds))
    return `It is a tie: each takes ${duration(first.nanoseconds)}.`;
  const summary =
    first.cycles < last.cycles
      ? 'Here fewer cycles is faster'
      : 'Equal cycles, so the clock decides';
  return (
    adderFinding(results) ??
    pairFinding(results) ??
    maskingFinding(results) ??
    `${summary}: ${first.design.id} takes ${duration(first.nanoseconds)}, and ${last.design.id} ${duration(last.nanoseconds)}.`
  );
}

export function verdict(results: readonly Result[]): string {
  return finding(results) + caveat(results);
}
