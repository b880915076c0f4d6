/** Two ways for a receiver to compare tags, and an attacker who can only count their steps. */
import { range } from '../range.ts';

export type CheckMethod = 'stop-early' | 'constant';

export interface Check {
  accepted: boolean;
  /** The bytes that were compared, which stand for the time taken. */
  comparisons: number;
}

/** The attacker's access to the receiver: it offers a tag, and observes the check. */
export type Receiver = (offered: Uint8Array) => Check;

export function receiverOf(method: CheckMethod, tag: Uint8Array): Receiver {
  return (offered) => {
    let [difference, comparisons] = [0, 0];
    for (const [place, byte] of tag.entries()) {
      difference |= byte ^ (offered[place] ?? 0);
      comparisons++;
      if (method === 'stop-early' && difference !== 0) break;
    }
    return { accepted: difference === 0, comparisons };
  };
}

/** A tag whose first `right` bytes are right, and whose others are all wrong. */
export function partlyRight(tag: Uint8Array, right: number): Uint8Array {
  return tag.map((byte, place) => (place < right ? byte : byte === 0 ? 0xff : 0));
}

export interface ByteSearch {
  /** The check of each of the byte's 256 values. */
  checks: Check[];
  /** The value that was accepted or took longest, if one stands out. */
  best: number | undefined;
  /** The attacker's tag after this search. */
  guess: Uint8Array;
}

/** Tries every value of each byte in turn, and keeps the best. It stops if none stands out. */
export function searchByTime(receiver: Receiver, length: number): ByteSearch[] {
  const searches: ByteSearch[] = [];
  let guess = new Uint8Array(length);
  for (const place of range(length)) {
    const checks = range(256).map((value) => receiver(guess.with(place, value)));
    const scores = checks.map(({ accepted, comparisons }) => comparisons + Number(accepted));
    const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
    const best = highest > lowest ? scores.indexOf(highest) : undefined;
    guess = guess.with(place, best ?? 0);
    searches.push({ checks, best, guess });
    if (best === undefined) break;
  }
  return searches;
}

export function triesOf(searches: readonly ByteSearch[]): number {
  return searches.reduce((sum, { checks }) => sum + checks.length, 0);
}
