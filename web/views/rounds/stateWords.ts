/** Names for the parts of the state, and helpers that format its words and operations. */
import type { Working } from '../../../build/engine/engine.js';
import { wordHex } from '../../core/text/hex.ts';
import { LETTERS } from '../../hardware/quarter-round/QuarterCircuit.tsx';

export { LETTERS };
export const OPERATIONS_PER_QUARTER = 12;

export function item<T>(items: ArrayLike<T>, index: number): T {
  const found = items[index];
  if (found === undefined) throw new RangeError(`There is no item ${index} of ${items.length}.`);
  return found;
}

export function bitOf(word: number, bit: number): number {
  return (word >>> bit) & 1;
}

export function listWords(words: readonly number[]): string {
  return words.map(wordHex).join(' ');
}

export function roleOf(word: number): string {
  if (word < 4) return 'constant';
  if (word < 12) return 'key';
  return word === 12 ? 'counter' : 'nonce';
}

/** Such as “add b to a”. */
export function operationPhrase({ operation }: Working): string {
  const target = item(LETTERS, operation.target);
  if (operation.kind === 'rotate') return `rotate ${target} left by ${operation.bits} bits`;
  const source = item(LETTERS, operation.source);
  return operation.kind === 'add' ? `add ${source} to ${target}` : `XOR ${source} into ${target}`;
}

export function describeWorking(working: Working): string {
  const { operation, before, operand, result, carries } = working;
  const how = {
    add: `plus ${wordHex(operand)}, with carries out of the bits set in ${wordHex(carries)},`,
    xor: `XOR ${wordHex(operand)}`,
    rotate: 'rotated',
  };
  return `${wordHex(before)} ${how[operation.kind]} gives ${wordHex(result)}.`;
}
