/** Where the workbench stops. docs/guide/workbench.md states these too. */

export const MOST_FILES = 2000;
export const MOST_BYTES = 32 * 2 ** 20;
export const SIZE_LIMIT = 'A project may have up to 2,000 files, and 32 MiB of text.';

/** For each run of Yosys but synthesis. */
export const ELABORATION_SECONDS = 60;
export const TOO_SLOW = `Yosys was stopped after ${ELABORATION_SECONDS} seconds. Look for a loop that does not end, or a very large array.`;
export const SYNTHESIS_MINUTES = 20;

/** For one operation of a core with its own ports. */
export const MOST_CYCLES = 1_000_000;
/** A design with one of our protocols must give a word this often. The slowest of ours takes an eighth of it. */
export const MOST_CYCLES_A_WORD = 100_000;
