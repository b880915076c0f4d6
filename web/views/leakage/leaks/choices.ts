/** From what is typed and pressed to the question that is asked. */
import { likelyOffsets } from '../../../core/statistics/by-value/operands.ts';
import {
  checkSize,
  OPERAND_BYTES,
  planOf,
  WORD_BYTES,
} from '../../../core/statistics/by-value/question.ts';
import type {
  GroupingName,
  Operand,
  OperandName,
  Place,
  ValueQuestion,
} from '../../../core/statistics/by-value/question.ts';
import { counterHex, operandHex, valueHex } from '../../../core/statistics/by-value/typed.ts';
import { chosenSamples } from '../../../core/statistics/selection.ts';
import { readText, wholeUpTo } from '../../../core/text/hex.ts';
import type { Reading } from '../../../core/text/hex.ts';
import { TraceError } from '../../../core/trace-files/bytes.ts';
import { lengthOf } from '../../../core/trace-files/container.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import type { Inputs } from '../../../core/trace-files/inputs/inputs.ts';
import type { TestSetup } from '../session/record.ts';
import { parseByteRange } from '../studies/InputChoices.tsx';

/** Where an operand comes from, with its first byte or its value as typed. */
export interface OperandText {
  from: 'inputs' | 'typed';
  text: string;
}

export interface LeaksForm extends Place, Partial<Record<OperandName, OperandText>> {
  subject: 'inputs' | 'word';
  distance: boolean;
  /** Empty for the usual ones. */
  bytes: string;
  by?: GroupingName;
  /** Empty for each bit. */
  bit: string;
  equals: string;
  /** Whether a typed key is stored and reported with the result. */
  recordsKey: boolean;
}

/** The first word that depends on the nonce: `d ^= a` on the second column. */
export const FIRST_FORM: LeaksForm = {
  ...{ subject: 'inputs', round: 1, quarter: 2, step: 2, distance: false },
  ...{ bytes: '', bit: '', equals: '00', recordsKey: false },
};

/** As many as an AES block has. Each takes 2 KB of memory a sample. */
const USUAL_BYTES = 16;

export const groupingOf = ({ by, subject }: LeaksForm): GroupingName =>
  by ?? (subject === 'word' ? 'weight' : 'value');

export function usualBytes({ subject }: LeaksForm, inputs: Inputs): Range {
  if (subject === 'word') return { start: 0, end: WORD_BYTES };
  const { counter = Infinity, nonce = Infinity } = likelyOffsets(inputs);
  const first = Math.min(counter, nonce);
  const start = first < inputs.width ? first : 0;
  return { start, end: Math.min(inputs.width, start + USUAL_BYTES) };
}

export function operandTextOf(form: LeaksForm, name: OperandName, inputs: Inputs): OperandText {
  const at = likelyOffsets(inputs)[name];
  return (
    form[name] ??
    (at === undefined ? { from: 'typed', text: '' } : { from: 'inputs', text: String(at) })
  );
}

function valueOf<T>({ value, problem }: Reading<T>): T {
  if (problem !== undefined) throw new TraceError(problem);
  return value;
}

const wholeOf = (name: string, text: string, most: number): number =>
  Number(valueOf(readText(name, () => wholeUpTo(text, BigInt(most)))));

function operandOf(name: OperandName, { from, text }: OperandText): Operand {
  if (from === 'inputs') return { at: wholeOf(`${name}’s first byte`, text, 4095) };
  if (text.trim() === '') {
    const form = name === 'counter' ? 'as a number' : `as ${2 * OPERAND_BYTES[name]} hex digits`;
    throw new TraceError(`Type the ${name} ${form}, or say where it is in the inputs.`);
  }
  return {
    hex:
      name === 'counter'
        ? counterHex(wholeOf(name, text, 2 ** 32 - 1))
        : valueOf(operandHex(name, text)),
  };
}

export interface Asked {
  question: ValueQuestion;
  plan: ReturnType<typeof planOf>;
  /** In hex, if it was typed. */
  key?: string;
}

function askedOf(form: LeaksForm, inputs: Inputs, { capture, settings }: TestSetup): Asked {
  const { round, quarter, step, distance } = form;
  const by = groupingOf(form);
  const bytes =
    form.bytes.trim() === '' ? usualBytes(form, inputs) : parseByteRange(form.bytes.trim());
  if (!bytes) throw new TraceError('The bytes need a number, or a range such as 0 to 15.');
  const question: ValueQuestion = { bytes, by };
  if (by === 'bit' && form.bit.trim() !== '') question.bit = wholeOf('bit', form.bit, 32767);
  if (by === 'equals') question.equals = valueOf(valueHex(form.equals));
  let key: string | undefined;
  if (form.subject === 'word') {
    const operand = (name: OperandName): Operand =>
      operandOf(name, operandTextOf(form, name, inputs));
    const { hex, ...place } = operand('key');
    key = hex;
    question.intermediate = {
      round,
      quarter,
      step,
      distance,
      key: place,
      counter: operand('counter'),
      nonce: operand('nonce'),
    };
  }
  const plan = planOf(question, inputs.width, key);
  checkSize(plan, lengthOf(chosenSamples(capture, settings).tested));
  return { question, plan, key };
}

export function readForm(form: LeaksForm, inputs: Inputs, setup: TestSetup): Reading<Asked> {
  try {
    return { value: askedOf(form, inputs, setup) };
  } catch (error) {
    if (error instanceof TraceError) return { problem: error.message };
    throw error;
  }
}
