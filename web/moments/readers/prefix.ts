import type { PrefixDesign } from '../../../hdl/catalogue/index.ts';
import { prefixRoundsDone, readPrefix } from '../prefix.ts';
import type { PrefixMoment } from '../prefix.ts';
import { prefixClause } from '../prefixSentence.ts';
import { IN_SHARES } from './masked.ts';
import { setUp } from './port.ts';
import type { Reader } from './reader.ts';
import { occupants } from './singleBlock.ts';

export const PREFIX: Reader<PrefixDesign, PrefixMoment> = {
  ...IN_SHARES,
  read: readPrefix,
  // The widths of the fresh bits' wires are read even where the adders are not drawn.
  blockSignals: (design) =>
    IN_SHARES.blockSignals(design).filter((signal) => !design.roles.refreshes.includes(signal)),
  clause: (moment) => (moment.written ? setUp(moment.written) : prefixClause(moment)),
  blocksUnderWay: (moment) => occupants(moment, prefixRoundsDone(moment)),
};
