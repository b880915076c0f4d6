import type { MaskedDesign, PrefixDesign } from '../../../core/design.ts';
import { signalsOf } from '../../../../hdl/catalogue/roles/thesis.ts';
import { wordHex } from '../../../core/text/hex.ts';
import { range } from '../../../core/range.ts';
import { readMasked } from './snapshot.ts';
import type { MaskedSnapshot } from './snapshot.ts';
import { maskedClause } from './sentence.ts';
import type { SharedSnapshot } from './sharedSnapshot.ts';
import { recombine, stateShares } from './shares.ts';
import { maskedRoundsDone } from '../../snapshots/progress.ts';
import { setUp } from '../../snapshots/portCaptions.ts';
import type { Reader } from '../../snapshots/reader.ts';
import { endsRound, occupants, stateWords } from '../../snapshots/singleBlock.ts';

function contents(snapshot: SharedSnapshot): string[] {
  const words = stateWords(snapshot);
  const plain = range(16).map((word) => wordHex(recombine(stateShares(snapshot, word))));
  return [
    ...range(snapshot.design.protection.shares).map(
      (share) =>
        `Share ${share} of the state is ${words.slice(16 * share, 16 * share + 16).join(' ')}.`,
    ),
    `Their XOR is ${plain.join(' ')}.`,
  ];
}

/** The parts of a reader that are the same for ripple and prefix adders. */
export const IN_SHARES = {
  blockSignals: ({
    drawing: {
      roles: { state, data, port },
    },
  }: MaskedDesign | PrefixDesign): string[] => [
    state.words,
    port.key,
    port.nonce,
    port.keystream,
    ...signalsOf(data),
  ],
  contents,
  endsRound,
  chartCycles: (period: number): number => 80 + 1.05 * period,
};

export const MASKED: Reader<MaskedDesign, MaskedSnapshot> = {
  ...IN_SHARES,
  read: readMasked,
  clause: (snapshot) => (snapshot.written ? setUp(snapshot.written) : maskedClause(snapshot)),
  blocksUnderWay: (snapshot) => occupants(snapshot, maskedRoundsDone(snapshot)),
};
