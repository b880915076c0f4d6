/** Where ChaCha20's key, counter and nonce lie in a row of inputs, as far as the inputs show it. */
import { lengthOf } from '../../trace-files/container.ts';
import type { Inputs } from '../../trace-files/inputs/inputs.ts';
import { OPERAND_BYTES, OPERAND_NAMES } from './question.ts';
import type { OperandName } from './question.ts';

export type Offsets = Partial<Record<OperandName, number>>;

const FIELD_NAMES = { key: /key/i, counter: /counter|ctr/i, nonce: /nonce|(?<![a-z])iv(?![a-z])/i };
/** The order of ChaCha20's state. */
const WITH_KEY = { key: 0, counter: 32, nonce: 36 };
/** By the row's width. The widest is what `traces --inputs` writes: those, a block of text and a seed. */
const USUAL: Partial<Record<number, Offsets>> = {
  12: { nonce: 0 },
  16: { counter: 0, nonce: 4 },
  48: WITH_KEY,
  120: WITH_KEY,
};

export function likelyOffsets({ columns, width }: Pick<Inputs, 'columns' | 'width'>): Offsets {
  const named = OPERAND_NAMES.flatMap((name) => {
    const column = columns.find(
      (each) => lengthOf(each) === OPERAND_BYTES[name] && FIELD_NAMES[name].test(each.name),
    );
    return column ? [[name, column.start] as const] : [];
  });
  return named.length > 0 || columns.length > 1 ? Object.fromEntries(named) : (USUAL[width] ?? {});
}
