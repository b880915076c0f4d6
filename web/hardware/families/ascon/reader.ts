import type { AsconDesign } from '../../../core/design.ts';
import { range } from '../../../core/range.ts';
import type { Reader } from '../../snapshots/reader.ts';
import { asconClause } from './captions.ts';
import { readAscon, ROUND_CYCLES, WORDS } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { realValue, stateWord } from './values.ts';

function contents(snapshot: AsconSnapshot): string[] {
  const words = range(WORDS).map((word) => stateWord(snapshot, word));
  const shares = range(snapshot.shares > 1 ? snapshot.shares : 0).map(
    (share) => `Its share ${share} is ${words.map((word) => word[share]).join(' ')}.`,
  );
  return [`The state is ${words.map(realValue).join(' ')}.`, ...shares];
}

export const ASCON_READER: Reader<AsconDesign, AsconSnapshot> = {
  read: readAscon,
  blockSignals: ({ drawing: { roles } }) => [
    ...[roles.state, roles.port.key, roles.nonce, roles.products],
    ...Object.values(roles.and),
  ],
  clause: asconClause,
  contents,
  endsRound: ({ step, round }) => step === 'round' && round.cycle === ROUND_CYCLES,
  // The hardware does not count its blocks, so the views show its phases instead.
  blocksUnderWay: () => [],
  chartCycles: (period) => period,
};
