/** What was asked, as the rows of a table, for the command, the page and the report alike. */
import { capitalised } from '../../text/capitalised.ts';
import { bytesText, operandText, subjectText, wordText } from './captions.ts';
import { OPERAND_BYTES, OPERAND_NAMES } from './question.ts';
import type { ValueQuestion } from './question.ts';

const TEST_NAMES = {
  value: 'SNR by each byte’s value',
  'byte-weight': 'SNR by each byte’s Hamming weight',
  weight: 'SNR by Hamming weight',
  bit: 'A t-test of 1 against 0',
  equals: 'A t-test of one value against the rest',
  'high-weight': 'A t-test of high against low Hamming weight',
};

/** `key` is a typed one that may be shown. */
export function questionRows(
  question: ValueQuestion,
  key?: string,
): [title: string, text: string][] {
  const { intermediate, bytes, by, bit, equals } = question;
  const detail =
    by === 'equals'
      ? `, the value being ${equals}`
      : by === 'bit'
        ? `, for ${bit === undefined ? 'each bit' : `bit ${bit}`}`
        : '';
  const test: [string, string] = [
    'Test',
    `${TEST_NAMES[by]}${detail}, on ${bytesText(bytes)} of ${subjectText(intermediate)}`,
  ];
  if (!intermediate) return [test];
  const operands = OPERAND_NAMES.map((name): [string, string] => [
    capitalised(name),
    operandText(
      name,
      OPERAND_BYTES[name],
      name === 'key' && key ? { hex: key } : intermediate[name],
    ),
  ]);
  return [['Value', wordText(intermediate)], test, ...operands];
}
