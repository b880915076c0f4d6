/** What a cycle of the design on prefix adders does, in words. */
import { LAST_LEVEL } from '../../../../hdl/catalogue/roles/prefix.ts';
import { WORD_NAMES } from '../iterative/snapshot.ts';
import { lineOf, masksUsed, sharedClause } from '../masked/sentence.ts';
import { carriesKnown } from './snapshot.ts';
import type { PrefixSnapshot } from './snapshot.ts';

function levelWork(snapshot: PrefixSnapshot): string {
  const { position: level } = snapshot;
  if (level === 0) return 'level 0 finds g and p of each bit';
  const known = `${level === LAST_LEVEL ? 'all ' : ''}${carriesKnown(snapshot)}`;
  return `level ${level} joins groups, and ${known} carries are known`;
}

function roundWork(snapshot: PrefixSnapshot): string {
  const line = lineOf(snapshot);
  const [augend, addend, mixed] = [line.augend, line.addend, line.mixed].map(
    (word) => WORD_NAMES[word],
  );
  if (snapshot.step === 'fetch') return `the empty adder takes ${augend} and ${addend}`;
  if (snapshot.step === 'level') return levelWork(snapshot);
  return `${augend} + ${addend} replaces ${augend}, then ${mixed} is XORed and rotated`;
}

function finalWork(snapshot: PrefixSnapshot, row: number): string {
  if (snapshot.step === 'fetch') return `the adders take row ${row} and its input, encoded afresh`;
  if (snapshot.step === 'level') return levelWork(snapshot);
  return `row ${row} becomes keystream, still in shares`;
}

export function prefixClause(snapshot: PrefixSnapshot): string {
  const { step, block, round, final, row } = snapshot;
  if (round) return `Block ${block}, round ${round}: ${roundWork(snapshot)}`;
  if (step === 'start')
    return `Block ${block} starts. Each addition will fill this tree, a level a cycle`;
  if (row === undefined) return sharedClause(snapshot);
  if (final) return `Block ${block}, final sum: ${finalWork(snapshot, row + 1)}`;
  return `Row ${row + 1} of block ${block} is split into three shares, with ${masksUsed(snapshot)}`;
}
