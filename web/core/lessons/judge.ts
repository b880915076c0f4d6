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

const plainOf = (typed: string): string => typed.normalize('NFKC').trim().toLowerCase();

/** The digits of hex as C, Verilog or an assembler writes it, or of a word typed as four bytes. */
function hexIn(typed: string): string {
  const groups = plainOf(typed)
    .split(/[\s_,:-]+/)
    .map((group) => group.replace(/^(0x|\d*['’]h)|(?<=.)h$/g, ''))
    .filter(Boolean);
  return groups.map((group) => (groups.length === 4 ? group.padStart(2, '0') : group)).join('');
}

type Reading = { value: number | string } | { problem: string };

/** A byte may be given in hex, or as its eight bits. */
function readByte(typed: string): Reading {
  const bits = /^(?:0b|8['’]b)?([01]{8})$/.exec(plainOf(typed).replace(/[\s_]/g, ''))?.[1];
  const digits = bits ? parseInt(bits, 2).toString(16) : hexIn(typed);
  if (!/^[\da-f]{1,2}$/.test(digits)) return { problem: 'Give two hex digits, or eight bits.' };
  return { value: digits.padStart(2, '0') };
}

/** What was typed, in the form of the answer. Only that form matters here, never the answer's value. */
export function readPrediction(typed: string, { value, provenance }: Answer): Reading {
  if (provenance === 'stated by the author') return { value: typed.trim() };
  if (typeof value === 'number') {
    const given = parseNumber(typed);
    return given === undefined ? { problem: 'Give one number.' } : { value: given };
  }
  if (/^[\da-f]{2}$/.test(value)) return readByte(typed);
  if (!/^[\da-f]{8}$/.test(value)) return { value: plainOf(typed) };
  const digits = hexIn(typed);
  if (!/^[\da-f]{1,8}$/.test(digits)) return { problem: 'Give up to eight hex digits.' };
  return { value: digits.padStart(8, '0') };
}

export function judge(predicted: string, answer: Answer, withinPerCent: number): Verdict {
  const reading = readPrediction(predicted, answer);
  if ('problem' in reading) return reading;
  const [given, { value }] = [reading.value, answer];
  if (answer.provenance === 'stated by the author') return { right: given === value };
  if (typeof value === 'string') return { right: given === value.toLowerCase() };
  // With room for rounding, or 3.4 would not be within 15% of 4.
  const near = Math.abs(Number(given) - value) <= (value * withinPerCent * (1 + 1e-12)) / 100;
  return { right: near || given === parseNumber(answerText(answer)) };
}

/** Whether they differ only in how they are typed. */
export function isSamePrediction(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => {
    const digits = hexIn(text);
    // A hex word that ends in letters would read as a number with a unit.
    return /^[\da-f]*[a-f][\da-f]*$/.test(digits) ? digits : (parseNumber(text) ?? digits);
  });
  return first === second;
}
