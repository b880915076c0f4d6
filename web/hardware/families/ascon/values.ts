/** The values that the schematic draws, in hex. Each is a list of shares, with share 0 first. */
import { range } from '../../../core/range.ts';
import type { Frame } from '../../../core/simulation/samples.ts';
import { WORDS } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { wordHex } from '../../../core/text/hex.ts';

export const WORD_DIGITS = 16;

/** A signal in pieces of so many digits, from its lowest. */
export function piecesOf(frame: Frame, signal: string, digits = WORD_DIGITS): string[] {
  const hex = frame.hex(signal);
  return range(hex.length / digits)
    .map((piece) => hex.slice(piece * digits, (piece + 1) * digits))
    .reverse();
}

/** The XOR of the shares. No wire of a protected core carries it. */
export function realValue(shares: string[]): string {
  const value = shares.reduce((sum, share) => sum ^ BigInt(`0x${share}`), 0n);
  return value.toString(16).padStart(shares[0]?.length ?? 0, '0');
}

export function stateWord(
  snapshot: AsconSnapshot,
  word: number,
  frame: Frame = snapshot.after,
): string[] {
  const halves = frame.words(snapshot.design.drawing.roles.state);
  return range(snapshot.shares).map((share) => {
    const low = 2 * (WORDS * share + word);
    return wordHex(halves[low + 1] ?? 0) + wordHex(halves[low] ?? 0);
  });
}

/** Half 0 or 1 of the key or the nonce. The first byte is the most significant. */
export function halfOf({ after }: AsconSnapshot, register: string, half: number): string[] {
  return piecesOf(after, register).filter((_, at) => at % 2 !== half);
}

/** The bytes that meet at the rate in this cycle. Only text has one that comes out. */
export function bytesAtRate(
  snapshot: AsconSnapshot,
): Record<'old' | 'given' | 'result', string[] | undefined> {
  const { before, design, step, part, shares } = snapshot;
  const { byteIn, byteOut, control } = design.drawing.roles;
  const padding = range(shares).map((share) =>
    share === 0 && before.isHigh(control.firstPad) ? '80' : '00',
  );
  const absorbing = step === 'absorb';
  return {
    old: stateWord(snapshot, 0, before).map((share) => share.slice(0, 2)),
    given: absorbing ? piecesOf(before, byteIn, 2) : step === 'pad' ? padding : undefined,
    result: absorbing && part === 'message' ? piecesOf(before, byteOut, 2) : undefined,
  };
}

export function tagOf(snapshot: AsconSnapshot): string {
  return [3, 4].map((word) => realValue(stateWord(snapshot, word))).join('');
}
