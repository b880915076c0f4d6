/** What a race asks at its start, and what it shows at its end, in a sentence. */
import { isDrawnAs } from '../../core/design.ts';
import { operationCount } from '../../hardware/snapshots/progress.ts';
import { listed } from '../../core/text/listed.ts';
import { ranked, score } from './results.ts';
import type { Result } from './results.ts';
import { counted } from '../../core/text/numbers.ts';
import { nameOf } from '../../core/designNames.ts';
import { cycleCount, duration } from './captions.ts';
import type { Mode } from './timeBase.ts';

/** Designs that differ in one idea, and why the second is the slower. */
const PAIRS = [
  ['pipe-21-wide', 'pipe-21', 'A 64-bit port needs eight cycles for a block, not one'],
  ['ti-prefix-4qr', 'ti-4qr', 'A ripple adder’s carries take 31 cycles, and a prefix adder’s six'],
  ['comb-4qr', 'aead', 'A tag needs a one-time key, and Poly1305 is the slower part'],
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
  for (const [fastId, slowId, why] of PAIRS) {
    const [fast, slow] = [fastId, slowId].map((id) =>
      results.find(({ design }) => design.id === id),
    );
    if (fast && slow && fast.nanoseconds < slow.nanoseconds)
      return `${why}: ${nameOf(slow.design)} takes ${longer(slow.nanoseconds / fast.nanoseconds)}.`;
  }
  return undefined;
}

function maskingFinding(results: readonly Result[]): string | undefined {
  const order = ranked(results, 'time');
  const masked = order.filter(({ design }) => isDrawnAs(design, 'masked'));
  const plain = order.find(({ design }) => !design.protection);
  const [quickest] = masked;
  if (!plain || !quickest || quickest.nanoseconds < CLEARLY_LONGER * plain.nanoseconds)
    return undefined;
  const factors = masked.map(({ nanoseconds }) => (nanoseconds / plain.nanoseconds).toFixed(1));
  const subject = masked.length === 1 ? 'the masked design takes' : 'the masked designs take';
  return `Masked carries move one bit a cycle: ${subject} ${listed(factors)} times as long as ${nameOf(plain.design)}.`;
}

/** Says so if the lanes differ in more than their architecture. */
function caveat(results: readonly Result[]): string {
  const differ = (read: (result: Result) => unknown): boolean =>
    new Set(results.map(read)).size > 1;
  const unlike = [
    ...(differ(({ clock }) => clock.part) ? ['FPGAs'] : []),
    ...(differ(({ design }) => design.cipher.rounds) ? ['rounds'] : []),
  ];
  return unlike.length > 0 ? ` The designs’ ${listed(unlike)} differ.` : '';
}

function finding(results: readonly Result[]): string {
  const found = largestInversion(results);
  if (found) {
    const { fewer, faster, factor } = found;
    return `Fewer cycles is not faster: ${nameOf(fewer.design)} takes ${longer(factor)} ${factor >= CLEARLY_LONGER ? 'as' : 'than'} ${nameOf(faster.design)}.`;
  }
  const order = ranked(results, 'time');
  const [first, last] = [order[0], order.at(-1)];
  if (!first || !last) return '';
  if (duration(first.nanoseconds) === duration(last.nanoseconds))
    return `It is a tie: each takes ${duration(first.nanoseconds)}.`;
  const summary =
    first.cycles < last.cycles
      ? 'Here the design with fewer cycles is faster'
      : 'The cycles are equal, so the clock decides';
  return (
    adderFinding(results) ??
    pairFinding(results) ??
    maskingFinding(results) ??
    `${summary}: ${nameOf(first.design)} takes ${duration(first.nanoseconds)}, and ${nameOf(last.design)} ${duration(last.nanoseconds)}.`
  );
}

export function verdict(results: readonly Result[]): string {
  return finding(results) + caveat(results);
}

/** Why the slower clock of the first race wins, if it does. */
export function pairVerdict(results: readonly Result[]): string {
  const [first, last] = ranked(results, 'time');
  if (!first || !last || first.clock.mhz >= last.clock.mhz) return verdict(results);
  const [clocks, cycles] = [last.clock.mhz / first.clock.mhz, last.cycles / first.cycles];
  return `The design with large steps wins. The other one’s clock is ${clocks.toFixed(1)} times as fast, but it needs ${cycles.toFixed(1)} times as many cycles.`;
}

export function startSentence(lanes: number, messageBytes: number, mode: Mode): string {
  const count = ['Two', 'Three', 'Four'][lanes - 2] ?? lanes;
  const opening = `${count} designs encrypt the same ${counted(messageBytes, 'byte')}`;
  return mode === 'time'
    ? `${opening}, each at its own clock rate. Which will finish first?`
    : `${opening}, cycle for cycle. Which will need the fewest cycles?`;
}

/** While some lanes are still running. `finished` is ranked, and may be empty. */
export function leadSentence(finished: readonly Result[], mode: Mode): string | undefined {
  const [first, second] = finished;
  if (!first) return undefined;
  const total =
    mode === 'time' ? duration(first.nanoseconds) : cycleCount(first.clock, first.cycles);
  const isTied = second && score(second, mode) === score(first, mode);
  return `${nameOf(first.design)} ${isTied ? 'ties for first place' : 'finishes first'}, after ${total}. The race goes on.`;
}
