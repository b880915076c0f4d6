/** A question about values, in words. */
import { fromHex } from '../../text/hex.ts';
import type { Range } from '../../trace-files/container.ts';
import type { Outcome } from '../result.ts';

interface Word {
  round: number;
  quarter: number;
  step: number;
  distance?: boolean;
}

type Operand = { at?: number; hex?: string };

/** As RFC 8439 writes them. */
export const STEP_STATEMENTS = [
  ...['a += b', 'd ^= a', 'd <<<= 16', 'c += d', 'b ^= c', 'b <<<= 12'],
  ...['a += b', 'd ^= a', 'd <<<= 8', 'c += d', 'b ^= c', 'b <<<= 7'],
];

export const GROUPING_TITLES = {
  value: 'SNR by each byte’s value',
  'byte-weight': 'SNR by each byte’s weight',
  weight: 'SNR by their total weight',
  bit: 't-test of a bit',
  equals: 't-test of one value',
  'high-weight': 't-test of a high weight',
};

export const OUTCOME_WORDS: Record<Outcome, string> = {
  detected: 'leaks',
  inconclusive: 'inconclusive',
  notDetected: 'not detected',
  undefined: 'not tested',
};

export const bytesText = ({ start, end }: Range): string =>
  end - start === 1 ? `byte ${start}` : `bytes ${start} to ${end - 1}`;

/** Short enough for a verdict. `placeText` says which word it is. */
export function subjectText(word: Word | undefined): string {
  if (!word) return 'the inputs';
  const letter = STEP_STATEMENTS[word.step - 1]?.charAt(0);
  return word.distance ? `the change in word ${letter}` : `word ${letter}`;
}

export const placeText = ({ round, quarter, step }: Word): string =>
  `round ${round}, quarter round ${quarter}, step ${step} (${STEP_STATEMENTS[step - 1]})`;

export function wordText(word: Word): string {
  const letter = subjectText({ ...word, distance: false });
  return `${word.distance ? `The bits of ${letter} that change in` : `The value of ${letter} after`} ${placeText(word)}`;
}

export const counterOf = (hex: string): number =>
  new DataView(fromHex(hex).buffer).getUint32(0, true);

export function operandText(name: string, length: number, { at, hex }: Operand): string {
  if (at !== undefined) return `${bytesText({ start: at, end: at + length })} of the inputs`;
  if (hex === undefined) return 'typed, and not recorded';
  return name === 'counter' ? String(counterOf(hex)) : hex;
}

/** To three significant digits, as the verdicts give it. */
export function figureText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'undefined' : 'infinite';
  return (Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3)).replace(/^-/, '−');
}
