/** Compares a prediction with the computed answer. */
import { rounded } from '../text/numbers.ts';

export interface Answer {
  /** A 32-bit word is a string of eight hex digits, and a byte one of two. */
  value: number | string;
  provenance: 'published' | 'simulated' | 'estimated' | 'stated by the author';
}

export type Verdict = { right: boolean } | { problem: string };

export function answerText({ value }: Answer): string {
  return typeof value === 'number' ? rounded(value) : value;
}

/** Parses a number as people type it: “1,752”, “1 752”, “0,5”, “1/2”, or with a unit after it. */
export function parseNumber(text: string): number | undefined {
  const digits = text
    .normalize('NFKC')
    .replace(/(?<=^\s*[1-9][\d, ']*)[, '](?=\d{3}(?!\d))/g, '')
    .replace(',', '.');
  const [, top, bottom = 1] = /^\s*(\d*\.?\d+)(?:\s*\/\s*(\d+))?\D*$/.exec(digits) ?? [];
  const value = Number(top) / Number(bottom);
  return Number.isFinite(value) ? value : undefined;
}

/** A byte may be given in hex, or as its eight bits. */
function judgeByte(given: string, value: string): Verdict {
  const digits = given.replace(/^0x|^0b(?=.)|[\s_]/g, '');
  const radix = /^[01]{8}$/.test(digits) ? 2 : /^[\da-f]{1,2}$/.test(digits) ? 16 : undefined;
  if (!radix) return { problem: 'Give two hex digits, or eight bits.' };
  return { right: parseInt(digits, radix) === parseInt(value, 16) };
}

export function judge(predicted: string, answer: Answer, withinPerCent: number): Verdict {
  const { value } = answer;
  if (answer.provenance === 'stated by the author') return { right: predicted.trim() === value };
  if (typeof value === 'number') {
    const given = parseNumber(predicted);
    if (given === undefined) return { problem: 'Give one number.' };
    // With room for rounding, or 3.4 would not be within 15% of 4.
    const near = Math.abs(given - value) <= (value * withinPerCent * (1 + 1e-12)) / 100;
    return { right: near || given === parseNumber(answerText(answer)) };
  }
  const given = predicted.normalize('NFKC').trim().toLowerCase();
  if (/^[\da-f]{2}$/.test(value)) return judgeByte(given, value);
  if (!/^[\da-f]{8}$/.test(value)) return { right: given === value.toLowerCase() };
  const digits = given.replace(/^0x|[\s_]/g, '');
  if (!/^[\da-f]{1,8}$/.test(digits)) return { problem: 'Give up to eight hex digits.' };
  return { right: digits.padStart(8, '0') === value };
}

/** Whether they differ only in how they are typed. */
export function isSamePrediction(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => {
    const plain = text.normalize('NFKC').trim().toLowerCase();
    const digits = plain.replace(/^0x|[\s_]/g, '');
    // A hex word that ends in letters would read as a number with a unit.
    return /^[\da-f]*[a-f][\da-f]*$/.test(digits) ? digits : (parseNumber(plain) ?? digits);
  });
  return first === second;
}
