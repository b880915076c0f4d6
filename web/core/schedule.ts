/** The cycles of a message of any length, from two simulated periods of a schedule that repeats. */

export interface Schedule {
  setUpCycles: number;
  wordBytes: number;
  periodCycles: number;
  /** The cycle in which each word comes out. Later periods repeat the second. */
  firstPeriod: number[];
  secondPeriod: number[];
}

/** Fast-clock cycles, by what the port is doing. */
export interface MessageCycles {
  /** Taking key, nonce, counter and any seed. */
  setUp: number;
  /** Waiting for the first word. */
  fill: number;
  /** Waiting for later words. */
  stall: number;
  /** Giving out a word. */
  output: number;
  total: number;
}

function cycleOfWord({ firstPeriod, secondPeriod, periodCycles }: Schedule, word: number): number {
  const words = firstPeriod.length;
  const repeats = Math.floor(word / words) - 1;
  return firstPeriod[word] ?? (secondPeriod[word % words] ?? NaN) + repeats * periodCycles;
}

/** `bytes` is at least 1. */
export function messageCycles(schedule: Schedule, bytes: number): MessageCycles {
  const output = Math.ceil(bytes / schedule.wordBytes);
  const last = cycleOfWord(schedule, output - 1);
  const fill = cycleOfWord(schedule, 0) - 1;
  const setUp = schedule.setUpCycles;
  return { setUp, fill, stall: last - fill - output, output, total: setUp + last };
}
