/** The marks for an answer, and whether it has the form that its question needs. */
import { asPlainHex, hexDigits, readText } from '../../text/hex.ts';
import { counted } from '../../text/numbers.ts';
import { answerText, judge, readPrediction } from '../judge.ts';
import type { Answer } from '../judge.ts';
import type { Question } from '../schema.ts';

export const LONGEST_ANSWER = 400;
const KEY_BYTES = 32;
const KEY_WORDS = 8;

export interface Credit {
  /** From 0 to 1. */
  share: number;
  /** Why it could not be read. This depends on the kind of answer alone, never on its value. */
  problem?: string;
}

export function asksForKey({ answer }: Question): boolean {
  return answer.of === 'hiddenKey';
}

/** The attack marks a doubtful word with a question mark, which may be pasted with it. */
function readKey(given: string): { digits?: string; problem?: string } {
  const text = given.normalize('NFKC').replaceAll('?', '');
  const needs = { bytes: KEY_BYTES, warn: asPlainHex };
  const { value: digits, problem } = readText('key', () => hexDigits(text, needs));
  if (digits === undefined) return { problem };
  if (digits.length === 2 * KEY_BYTES) return { digits };
  return {
    problem: `This has ${counted(digits.length, 'hex digit')}, and a key has 64. Give 00000000 for a word that you did not find.`,
  };
}

const wordsOf = (digits: string): string[] => digits.match(/.{8}/g) ?? [];

export function creditOf(given: string, answer: Answer, question: Question): Credit {
  if (given.trim() === '') return { share: 0 };
  if (question.choices && !question.choices.includes(given))
    return { share: 0, problem: 'Choose one of the answers that are offered.' };
  if (asksForKey(question)) {
    const { digits = '', problem } = readKey(given);
    const right = wordsOf(String(answer.value));
    const found = wordsOf(digits).filter((word, place) => word === right[place]);
    return { share: found.length / KEY_WORDS, problem };
  }
  const verdict = judge(given, answer, question.within);
  if (question.choices && given === answerText(answer)) return { share: 1 };
  return 'problem' in verdict
    ? { share: 0, problem: question.choices ? undefined : verdict.problem }
    : { share: Number(verdict.right) };
}

function isHex({ value }: Answer): boolean {
  return typeof value === 'string' && /^([\da-f]{2})+$/.test(value);
}

/** What to type, such as “8 hex digits”. Any student's answer gives the same. */
export function formOf(answer: Answer, { within }: Question): string {
  if (isHex(answer)) return `${String(answer.value).length} hex digits`;
  return within > 0 ? `A number, within ${within}%` : 'A number';
}

/** How an answer is read, if its student might not expect that: “1,752” as 1752, or seven digits with a 0 before them. */
export function unexpectedReading(
  given: string,
  answer: Answer,
  question: Question,
): string | undefined {
  const reading = readPrediction(given, answer);
  if (question.choices || asksForKey(question) || 'problem' in reading) return undefined;
  const read = String(reading.value);
  return read === given.trim().toLowerCase() ? undefined : read;
}

/** An answer for a spreadsheet, which would take 12e45678 for a number and 1/2 for a date. */
export function asCell(text: string, answer: Answer): string | number {
  const reading = readPrediction(text, answer);
  if ('problem' in reading) return text;
  if (typeof reading.value === 'number') return reading.value;
  return isHex(answer) && /^[\da-f\s]+$/.test(reading.value) ? `0x${reading.value}` : text;
}
