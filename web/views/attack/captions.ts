/** The attacks in words. Every verdict is read from the scores. */
import { isSequential } from '../../core/design.ts';
import type { Design } from '../../core/design.ts';
import { requireDesign } from '../../core/catalogue.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { findPublished } from '../../core/figures/published/thesis.ts';
import type { Conditions, Device } from '../../core/attack/conditions.ts';
import { KEY_BITS, recoveredAt } from '../../core/attack/score.ts';
import type { Score } from '../../core/attack/score.ts';
import type { Trial } from '../../core/attack/trials.ts';
import type { Attempt } from './useAttacks.ts';

/** Fair coins get this many bits right, give or take three standard deviations. */
export const CHANCE = { bits: KEY_BITS / 2, reach: 1.5 * Math.sqrt(KEY_BITS) };

/** The unprotected design that a masked one's price is set against. */
const UNMASKED_TWIN = requireDesign('comb-4qr');

function isMasked(design: Design): boolean {
  return design.protection !== undefined;
}

export function methodName({ method, randomness }: Trial): string {
  if (method === 'annealing') return '64 bits at once';
  return randomness ? 'Piece by piece' : 'Pieces, masks off';
}

export function trialName(trial: Trial): string {
  return `${trial.design.title}: ${methodName(trial).toLowerCase()}`;
}

export function protectionOf(design: Design): string {
  return isMasked(design) ? 'masked' : 'unprotected';
}

function blockCycles(design: Design): string {
  return formatNumber(Math.round(BLOCK_BYTES * design.figures.cyclesPerByte));
}

export function priceOf(design: Design): string {
  const published = findPublished(design.id);
  if (!published) return `${blockCycles(design)} cycles a block, simulated`;
  return `${formatNumber(published.slices)} slices, ${formatNumber(Math.round(published.mbps))} Mb/s, published`;
}

function maskingPrice(design: Design): string {
  const [masked, plain] = [design, UNMASKED_TWIN].map(({ id }) => findPublished(id));
  if (!masked || !plain)
    return `But a block takes ${blockCycles(design)} cycles, not ${blockCycles(UNMASKED_TWIN)} (simulated).`;
  const [area, speed] = [masked.slices / plain.slices, plain.mbps / masked.mbps].map(Math.round);
  return `But the design is ${area} times as large and ${speed} times as slow (published).`;
}

function isChance({ correctBits }: Score): boolean {
  return Math.abs(correctBits - CHANCE.bits) <= CHANCE.reach;
}

/** Short, for a row of the scoreboard. */
export function outcomeOf(scores: readonly Score[]): string {
  const [last, recovered] = [scores.at(-1), recoveredAt(scores)];
  if (!last) return 'No guess yet';
  if (recovered) return `Whole key at ${formatNumber(recovered)}`;
  return `${last.correctBits} bits${isChance(last) ? ', by chance' : ' right'}`;
}

/** What the attack does, to go before its result. */
function approachOf({ design, method, randomness }: Trial): string {
  if (!randomness) return 'With its random masks switched off, the masked design hides nothing.';
  if (method === 'annealing') {
    return isMasked(design)
      ? 'The search predicts whole words, but this design stores only random shares.'
      : 'A search keeps improving one guess at all 64 key bits of a column.';
  }
  if (isMasked(design))
    return 'Masking splits each word into random shares, which no guess predicts.';
  return isSequential(design)
    ? 'This design stores each operation’s result, so small pieces can be tested.'
    : 'This design stores only whole rounds, which no small piece predicts.';
}

export function sentenceOf({ trial, scores }: Attempt, { budget }: Conditions): string {
  const [last, recovered] = [scores.at(-1), recoveredAt(scores)];
  if (!last) return `${trial.design.title}: can its power give away its 256-bit key?`;
  if (recovered)
    return `${approachOf(trial)} ${formatNumber(recovered)} traces give the whole key.`;
  const result = `After ${formatNumber(last.traces)} traces, ${last.correctBits} bits are right`;
  if (!isChance(last)) return `${approachOf(trial)} ${result}.`;
  const onShares = isMasked(trial.design) && trial.method !== 'annealing';
  return onShares && trial.randomness && last.traces === budget
    ? `Against masking, ${formatNumber(budget)} traces do no better than chance. ${maskingPrice(trial.design)}`
    : `${approachOf(trial)} ${result}, as chance would give.`;
}

export function captionOf(subject: string, { noise, seed }: Device): string {
  return (
    `${subject}. Simulated traces: Hamming distance of registers in round one, noise of standard ` +
    `deviation ${noise}, random counter and nonce, seed ${seed}.`
  );
}
