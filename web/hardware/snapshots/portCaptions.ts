/** The control port's part in a cycle, in words. */
import type { SnapshotBase, WordIn, WordOut } from './snapshot.ts';

export function setUp({ field, index, wordCount }: WordIn): string {
  if (field === 'counter') return 'Set-up ends: the host writes the counter';
  return `Set-up: the host writes ${field} word ${index + 1} of ${wordCount}`;
}

export function wordOut({ block, index, wordCount }: WordOut): string {
  return `word ${index + 1} of ${wordCount} of block ${block} comes out`;
}

/** Nothing, once the host has asked for a word. */
export function beforeWork({ written, cycle }: SnapshotBase): string | undefined {
  if (written) return setUp(written);
  return cycle <= 0
    ? 'The design has been reset, and waits for a nonce, a key and a counter'
    : undefined;
}
