/** ChaCha20's pairs and our designs of the paper's ciphers, on one FPGA and by one method. */
import { CHACHA_PAIRS, REBUILT } from '../../../../core/figures/protectionPairs.ts';
import type { Pair } from '../../../../core/figures/protectionPairs.ts';
import type { Show } from '../frames.ts';
import { MEASURES } from '../measures.ts';
import type { Measure } from '../measures.ts';
import { maskingName } from '../names.ts';

export interface Entry extends Pair {
  /** As a link gives it: the paper's name for a cipher, or the id of a masked ChaCha20. */
  name: string;
  label: string;
  isChacha: boolean;
}

export const ENTRIES: readonly Entry[] = [
  ...CHACHA_PAIRS.map((pair) => {
    const name = pair.masked.id;
    return {
      ...pair,
      name,
      label: `ChaCha20, ${maskingName(pair.masked).toLowerCase()}`,
      isChacha: true,
    };
  }),
  ...REBUILT.map(({ plain, masked, published: { name } }) => {
    return { plain, masked, name, label: name, isChacha: false };
  }),
];

export interface Ranking {
  show: Show;
  title: string;
  /** What the heading calls it. */
  noun: string;
  unit: string;
  measure: Measure;
}

// prettier-ignore
export const RANKINGS: readonly Ranking[] = [
  { show: 'area', title: 'Area', noun: 'Area', unit: 'LUT4s', measure: MEASURES.lut4s },
  { show: 'clock', title: 'Clock', noun: 'Clock rate', unit: 'MHz', measure: MEASURES.mhz },
  { show: 'throughput', title: 'Throughput', noun: 'Throughput', unit: 'Mb/s', measure: MEASURES.mbps },
  { show: 'efficiency', title: 'Throughput per area', noun: 'Per area', unit: 'Mb/s per LUT4', measure: MEASURES.mbpsPerLut4 },
  { show: 'power', title: 'Switching', noun: 'Switching a cycle', unit: 'transitions a cycle', measure: MEASURES.gatesPerCycle },
  { show: 'energy', title: 'Switching', noun: 'Switching a bit', unit: 'transitions a bit', measure: MEASURES.gatesPerBit },
];

export interface Ranked {
  entry: Entry;
  plain: number;
  masked: number;
}

/** Those that have been measured, the best first. */
export function rankedBy({ of, better }: Measure, version: keyof Pair = 'masked'): Ranked[] {
  const sign = better === 'lower' ? 1 : -1;
  return ENTRIES.flatMap((entry) => {
    const [plain, masked] = [of(entry.plain), of(entry.masked)];
    return plain && masked ? { entry, plain, masked } : [];
  }).sort((a, b) => sign * (a[version] - b[version]));
}

/** From 1, the place of the best ChaCha20 among the other ciphers. */
export function chachaPlace(measure: Measure, version: keyof Pair): number {
  return rankedBy(measure, version).findIndex(({ entry }) => entry.isChacha) + 1;
}
