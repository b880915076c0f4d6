import type { PrefixDesign } from '../../../core/design.ts';
import { prefixRoundsDone, readPrefix } from './snapshot.ts';
import type { PrefixSnapshot } from './snapshot.ts';
import { prefixClause } from './sentence.ts';
import { IN_SHARES } from '../masked/reader.ts';
import { setUp } from '../../snapshots/portCaptions.ts';
import type { Reader } from '../../snapshots/reader.ts';
import { occupants } from '../../snapshots/singleBlock.ts';

export const PREFIX: Reader<PrefixDesign, PrefixSnapshot> = {
  ...IN_SHARES,
  read: readPrefix,
  // Leaves out the fresh bits' wires, whose widths are needed even where no adder is drawn.
  blockSignals: (design) =>
    IN_SHARES.blockSignals(design).filter(
      (signal) => !design.drawing.roles.refreshes.includes(signal),
    ),
  clause: (snapshot) => (snapshot.written ? setUp(snapshot.written) : prefixClause(snapshot)),
  blocksUnderWay: (snapshot) => occupants(snapshot, prefixRoundsDone(snapshot)),
};
