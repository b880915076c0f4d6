/** Which values are tested for leakage, as a user asks it, and as Rust is told. */
import type {
  CipherOperand,
  ValuePlan,
  Variable,
} from '../../../../build/statistics/statistics.js';
import { fromHex } from '../../text/hex.ts';
import { counted, formatNumber } from '../../text/numbers.ts';
import { sizeText } from '../../text/units.ts';
import { TraceError } from '../../trace-files/bytes.ts';
import { lengthOf } from '../../trace-files/container.ts';
import type { Range } from '../../trace-files/container.ts';
import { bytesText, subjectText } from './captions.ts';

/** The first three give an SNR, and the others a specific t-test. */
export const GROUPINGS = [
  'value',
  'byte-weight',
  'weight',
  'bit',
  'equals',
  'high-weight',
] as const;
export type GroupingName = (typeof GROUPINGS)[number];

export const isTTest = (by: GroupingName): boolean => GROUPINGS.indexOf(by) >= 3;

export const OPERAND_BYTES = { key: 32, counter: 4, nonce: 12 };
export type OperandName = keyof typeof OPERAND_BYTES;
export const OPERAND_NAMES = ['key', 'counter', 'nonce'] as const satisfies OperandName[];

/** Its first byte in each trace's inputs, or else its bytes in hex. A typed key has neither. */
export interface Operand {
  at?: number;
  hex?: string;
}

/** One operation of ChaCha20. Its numbers count from 1. */
export interface Place {
  round: number;
  quarter: number;
  step: number;
}

export interface IntermediateChoice extends Place, Record<OperandName, Operand> {
  /** Takes the bits in which the word differs from the one that it overwrites. */
  distance: boolean;
}

/** It is plain data, and never holds a typed key. */
export interface ValueQuestion {
  /** Without one, the subject is the inputs themselves. A word has its lowest byte first. */
  intermediate?: IntermediateChoice;
  /** Of the subject. */
  bytes: Range;
  by: GroupingName;
  /** For `bit`: one, from the lowest of the first byte. Without it, each is tested. */
  bit?: number;
  /** For `equals`, in hex: one byte, with which each byte is compared, or all of them. */
  equals?: string;
}

export const WORD_BYTES = 4;
const MAX_VARIABLES = 256;
/** A Hamming weight must fit in 256 groups. */
const MAX_WEIGHED_BYTES = 31;
const MAX_STATE_BYTES = 2e9;

const indices = ({ start, end }: Range): number[] =>
  Array.from({ length: end - start }, (_, at) => start + at);

function variablesOf({ intermediate, bytes, by, bit, equals = '' }: ValueQuestion): Variable[] {
  const subject = subjectText(intermediate);
  const isWord = intermediate && lengthOf(bytes) === WORD_BYTES;
  const nameOf = (part: Range): string => `${bytesText(part)} of ${subject}`;
  const whole = isWord ? subject : nameOf(bytes);
  const each = indices(bytes).map((start) => ({ start, end: start + 1 }));
  const weight = (name: string): string =>
    intermediate?.distance
      ? `the Hamming distance of ${name.replace('the change in ', '')}`
      : `the Hamming weight of ${name}`;

  if (by === 'value')
    return each.map((byte) => ({ ...byte, name: nameOf(byte), grouping: { kind: 'value' } }));
  if (by === 'byte-weight')
    return each.map((byte) => ({
      ...byte,
      name: weight(nameOf(byte)),
      grouping: { kind: 'weight' },
    }));
  if (by === 'high-weight')
    return [{ ...bytes, name: weight(whole), grouping: { kind: 'highWeight' } }];
  if (by === 'weight') {
    if (each.length > MAX_WEIGHED_BYTES)
      throw new TraceError(
        `An SNR by Hamming weight takes up to ${MAX_WEIGHED_BYTES} bytes together, not ${each.length}.`,
      );
    return [{ ...bytes, name: weight(whole), grouping: { kind: 'weight' } }];
  }
  if (by === 'bit') {
    const count = 8 * each.length;
    if (bit !== undefined && bit >= count)
      throw new TraceError(`There is no bit ${bit}: ${whole} has bits 0 to ${count - 1}.`);
    return (bit === undefined ? indices({ start: 0, end: count }) : [bit]).map((index) => {
      const start = bytes.start + (index >> 3);
      const byte = { start, end: start + 1 };
      const name = isWord ? `bit ${index} of ${subject}` : `bit ${index % 8} of ${nameOf(byte)}`;
      return { ...byte, name, grouping: { kind: 'bit', bit: index % 8 } };
    });
  }
  const value = [...fromHex(equals)];
  if (value.length === 1)
    return each.map((byte) => ({
      ...byte,
      name: nameOf(byte),
      grouping: { kind: 'equals', value },
    }));
  if (value.length !== each.length)
    throw new TraceError(
      `The value to compare with has ${counted(value.length, 'byte')}. It needs one, or all ${each.length}.`,
    );
  // A word is written with its highest digit first.
  return [
    {
      ...bytes,
      name: whole,
      grouping: { kind: 'equals', value: intermediate ? value.reverse() : value },
    },
  ];
}

function operandOf(name: OperandName, { at, hex }: Operand, width: number): CipherOperand {
  const length = OPERAND_BYTES[name];
  if (at === undefined) {
    if (hex?.length !== 2 * length) throw new TraceError(`The ${name} is not given.`);
    return { fixed: [...fromHex(hex)] };
  }
  if (at + length <= width) return { at };
  throw new TraceError(
    `The ${name} would be ${bytesText({ start: at, end: at + length })} of the inputs, but each trace has only ${counted(width, 'byte')}.`,
  );
}

/** `key`, in hex, is needed unless the inputs hold it. */
export function planOf(question: ValueQuestion, inputWidth: number, key?: string): ValuePlan {
  const { intermediate: chosen, bytes } = question;
  const width = chosen ? WORD_BYTES : inputWidth;
  if (bytes.end > width) {
    const subject = chosen ? 'A word has' : 'Each trace’s inputs have';
    throw new TraceError(
      `${subject} only ${bytesText({ start: 0, end: width })}, so there is no byte ${bytes.end - 1}.`,
    );
  }
  const variables = variablesOf(question);
  if (variables.length > MAX_VARIABLES)
    throw new TraceError(
      `${formatNumber(variables.length)} values are over the limit of ${MAX_VARIABLES} for one pass. Choose fewer bytes.`,
    );
  const intermediate = chosen && {
    ...chosen,
    key: operandOf('key', { hex: key, at: chosen.key.at }, inputWidth),
    counter: operandOf('counter', chosen.counter, inputWidth),
    nonce: operandOf('nonce', chosen.nonce, inputWidth),
  };
  return { inputWidth, variables, ...(intermediate && { intermediate }) };
}

/** The sums that are kept for each sample. */
export function sumsPerSample({ variables }: ValuePlan): number {
  const sumsOf = ({ start, end, grouping: { kind } }: Variable): number =>
    kind === 'value' ? 256 : kind === 'weight' ? 8 * (end - start) + 1 : 4;
  return variables.reduce((total, variable) => total + sumsOf(variable), 5);
}

export function checkSize(plan: ValuePlan, sampleCount: number): void {
  // Each curve is in WebAssembly's memory, and then in the result.
  const bytes = 8 * sampleCount * (sumsPerSample(plan) + 2 * plan.variables.length);
  if (bytes <= MAX_STATE_BYTES) return;
  throw new TraceError(
    `${counted(plan.variables.length, 'value')} at ${counted(sampleCount, 'sample')} need ${sizeText(bytes)} of memory, and the limit is ${sizeText(MAX_STATE_BYTES)}. Choose fewer bytes or a sample window, or decimate the traces.`,
  );
}
