/** What a cycle of a masked design does, in words. */
import { OPERANDS, ROTATIONS, WORD_NAMES } from '../iterative/snapshot.ts';
import type { MaskedSnapshot } from './snapshot.ts';
import { roundKind } from '../../snapshots/snapshot.ts';
import type { SharedSnapshot } from './sharedSnapshot.ts';

/** The words of a quarter round's line, counted a, b, c, d from 0. */
export interface Line {
  /** `augend += addend`, then `mixed ^= augend`, then `mixed` is rotated. */
  augend: number;
  addend: number;
  mixed: number;
  rotation: number;
}

export function lineOf({ line }: SharedSnapshot): Line {
  const [augend, addend] = OPERANDS[2 * (line % 2)] ?? OPERANDS[0];
  const [mixed] = OPERANDS[2 * (line % 2) + 1] ?? OPERANDS[0];
  return { augend, addend, mixed, rotation: ROTATIONS[line] ?? 0 };
}

function shareCount({ design }: MaskedSnapshot): string {
  return design.protection.shares === 3 ? 'three shares' : 'two shares';
}

export function masksUsed({ random }: SharedSnapshot): string {
  return random ? 'fresh masks' : 'masks of zero';
}

function carry({ position, settling, design }: MaskedSnapshot, of: string): string {
  if (settling) return `the gates settle on the carry out of bit ${position}${of}`;
  return design.parameters.FreeRunning
    ? `every carry${of} is stored, and the one into bit ${position + 1} is now right`
    : `the carry${of} reaches bit ${position + 1}`;
}

function unitWork(snapshot: MaskedSnapshot): string {
  const { step, settling, round = 0, units, design } = snapshot;
  const line = lineOf(snapshot);
  const [augend, addend, mixed] = [line.augend, line.addend, line.mixed].map(
    (word) => WORD_NAMES[word],
  );
  const sum = `${augend} + ${addend}`;
  const words =
    design.drawing.units > 1 ? `the ${roundKind(round)}s` : `words ${units[0]?.words.join(', ')}`;
  switch (step) {
    case 'unitLoad':
      return `the shares of ${words} are loaded`;
    case 'fetch':
      return `the adder takes ${augend}, ${addend} and a ${snapshot.random && !design.parameters.ZeroCarry ? 'random' : 'constant'} sharing of carry 0`;
    case 'carry':
      return carry(snapshot, ` of ${sum}`);
    case 'sum':
      if (!settling) return `${sum} replaces ${augend}, and the adder is cleared`;
      return design.protection.scheme === 'hardened'
        ? 'the carry gates close, last level first'
        : `the gates settle on ${sum}`;
    case 'mix':
      return settling
        ? `the gates settle on ${mixed} XOR ${augend}`
        : `${mixed} XOR ${augend} is registered`;
    case 'rotate':
      return `each share is rotated by ${line.rotation}, into ${mixed}`;
    default:
      return `the shares are written back to ${words}`;
  }
}

function finalSum(snapshot: MaskedSnapshot): string {
  if (snapshot.step === 'fetch') return '16 adders take the state and the input, encoded afresh';
  if (snapshot.step === 'carry') return carry(snapshot, '');
  return snapshot.settling ? 'the gates settle' : 'the state becomes keystream, still in shares';
}

export function maskedClause(snapshot: MaskedSnapshot): string {
  const { step, block, round, final } = snapshot;
  if (round) return `Block ${block}, round ${round}: ${unitWork(snapshot)}`;
  if (final) return `Block ${block}, final sum: ${finalSum(snapshot)}`;
  if (step !== 'load') return sharedClause(snapshot);
  return `Block ${block} is split into ${shareCount(snapshot)}, with ${masksUsed(snapshot)}`;
}

/** The caption of a cycle in which the block function is idle. */
export function sharedClause(snapshot: SharedSnapshot): string {
  const { step, block, position, random, status, before, design } = snapshot;
  const word = `word ${before.number(design.drawing.roles.port.index) + 1} of 16 of block ${block}`;
  switch (step) {
    case 'seed':
      return status === 'unseeded'
        ? 'Set-up: the host writes half of the seed, so the design is still unseeded'
        : 'Set-up: the host completes the seed, so the design is now seeded';
    case 'switch':
      return `Set-up: the host switches randomness ${random ? 'on' : 'off'}`;
    case 'warmUp':
      return 'Set-up: the Trivium cipher expands the seed';
    case 'loadLfsr':
      return `Set-up: LFSR ${position + 1} takes its own first state`;
    case 'encrypt':
      return `The plaintext is encoded, and XORed with ${word}`;
    case 'decode':
      return `Only now are shares recombined: ${word} comes out`;
    case 'wait':
      return `Block ${block} is finished, and waits for the host`;
    default:
      return status === 'unseeded'
        ? 'The design has been reset, and will encrypt nothing until it is seeded'
        : 'The design is seeded, and waits for a nonce, a key and a counter';
  }
}
