/** The attacks in words. Every verdict is read from the scores. */
import { isSequential } from '../../core/design.ts';
import type { Design } from '../../core/design.ts';
import { requireDesign } from '../../core/catalogue.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { findPublished } from '../../core/figures/published/thesis.ts';
import type { Conditions } from '../../core/attack/conditions.ts';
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
  if (method === 'annealing') return 'Annealing';
  return randomness ? 'Piece by piece' : 'Pieces, masks off';
}

export function trialName(trial: Trial): string {
  return `${trial.design.id}, ${methodName(trial).toLowerCase()}`;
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
    return `Its simulated price: ${blockCycles(design)} cycles a block, against ${UNMASKED_TWIN.id}’s ${blockCycles(UNMASKED_TWIN)}.`;
  const [area, speed] = [masked.slices / plain.slices, plain.mbps / masked.mbps].map(Math.round);
  return `Its published price: ${area} times ${UNMASKED_TWIN.id}’s slices, 1/${speed} the speed.`;
}

function isChance({ correctBits }: Score): boolean {
  return Math.abs(correctBits - CHANCE.bits) <= CHANCE.reach;
}

/** Short, for a row of the scoreboard. */
export function outcomeOf(scores: readonly Score[]): string {
  const [last, recovered] = [scores.at(-1), recoveredAt(scores)];
  if (!last) return 'No guess yet';
  if (recovered) return `Whole key at ${formatNumber(recovered)}`;
  return `${last.correctBits} bits${isChance(last) ? ': chance' : ' right'}`;
}

/** What the attack does, to go before its result. */
function approachOf({ design, method, randomness }: Trial): string {
  if (!randomness) return `The same attack on the shares of ${design.id}, with every mask zero.`;
  if (method === 'annealing') {
    return isMasked(design)
      ? `Annealing predicts whole words, but ${design.id} holds only shares.`
      : `Annealing guesses a column’s 64 bits at once, on ${design.id}.`;
  }
  if (isMasked(design)) return `Four bits are guessed at a time, on the shares of ${design.id}.`;
  return isSequential(design)
    ? `${design.id} registers each operation, so a byte can be guessed at a time.`
    : `${design.id} registers only whole quarter rounds, which no one byte predicts.`;
}

export function sentenceOf({ trial, scores }: Attempt, { budget }: Conditions): string {
  const [last, recovered] = [scores.at(-1), recoveredAt(scores)];
  if (!last) return `Can the power drawn by ${trial.design.id} give away its 256-bit key?`;
  if (recovered)
    return `${approachOf(trial)} ${formatNumber(recovered)} traces give the whole key.`;
  const result = `After ${formatNumber(last.traces)} traces, ${last.correctBits} bits are right`;
  if (!isChance(last)) return `${approachOf(trial)} ${result}.`;
  const onShares = isMasked(trial.design) && trial.method !== 'annealing';
  return onShares && trial.randomness && last.traces === budget
    ? `Against masking, this attack does no better than chance in ${formatNumber(budget)} traces. ${maskingPrice(trial.design)}`
    : `${approachOf(trial)} ${result}, as by chance.`;
}

export function captionOf(subject: string, { noise, seed }: Conditions): string {
  return (
    `${subject}. Simulated traces: Hamming distance of registers in round one, noise of standard ` +
    `deviation ${noise}, random counter and nonce, seed ${seed}.`
  );
}
