/** What a cycle of the design on prefix adders does, in words. */
import { LAST_LEVEL } from '../../../../hdl/catalogue/roles/prefix.ts';
import { WORD_NAMES } from '../iterative/snapshot.ts';
import { lineOf, masksUsed, sharedClause } from '../masked/sentence.ts';
import { carriesKnown } from './snapshot.ts';
import type { PrefixMoment } from './snapshot.ts';

function levelWork(moment: PrefixMoment): string {
  const { position: level } = moment;
  if (level === 0) return 'level 0 finds g and p of each bit';
  const known = `${level === LAST_LEVEL ? 'all ' : ''}${carriesKnown(moment)}`;
  return `level ${level} joins groups, and ${known} carries are known`;
}

function roundWork(moment: PrefixMoment): string {
  const line = lineOf(moment);
  const [augend, addend, mixed] = [line.augend, line.addend, line.mixed].map(
    (word) => WORD_NAMES[word],
  );
  if (moment.step === 'fetch') return `the empty adder takes ${augend} and ${addend}`;
  if (moment.step === 'level') return levelWork(moment);
  return `${augend} + ${addend} replaces ${augend}, then ${mixed} is XORed and rotated`;
}

function finalWork(moment: PrefixMoment, row: number): string {
  if (moment.step === 'fetch') return `the adders take row ${row} and its input, encoded afresh`;
  if (moment.step === 'level') return levelWork(moment);
  return `row ${row} becomes keystream, still in shares`;
}

export function prefixClause(moment: PrefixMoment): string {
  const { step, block, round, final, row } = moment;
  if (round) return `Block ${block}, round ${round}: ${roundWork(moment)}`;
  if (step === 'start')
    return `Block ${block} starts. Each addition will fill this tree, a level a cycle`;
  if (row === undefined) return sharedClause(moment);
  if (final) return `Block ${block}, final sum: ${finalWork(moment, row + 1)}`;
  return `Row ${row + 1} of block ${block} is split into three shares, with ${masksUsed(moment)}`;
}
