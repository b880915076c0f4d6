/** What protection costs the paper's ciphers in each metric. A factor above 1 is a loss. */
import { CIPHERS } from '../../../core/figures/published/diehl.ts';
import type { CipherFigures, PublishedCipher } from '../../../core/figures/published/diehl.ts';

export const COST_IDS = ['area', 'throughput', 'efficiency', 'power', 'energy'] as const;
export type CostId = (typeof COST_IDS)[number];

export interface Cost<Id extends string = CostId> {
  id: Id;
  label: string;
  unit: string;
  csvName: string;
  better: 'lower' | 'higher';
  of: (figures: CipherFigures) => number;
}

// prettier-ignore
export const COSTS: Record<CostId, Cost> = {
  area: { id: 'area', label: 'Area', unit: 'LUTs', csvName: 'luts', better: 'lower', of: ({ luts }) => luts },
  throughput: { id: 'throughput', label: 'Throughput', unit: 'Mb/s', csvName: 'mbps', better: 'higher', of: ({ mbps }) => mbps },
  efficiency: { id: 'efficiency', label: 'Throughput per area', unit: 'Mb/s per LUT', csvName: 'mbps_per_lut', better: 'higher', of: ({ mbps, luts }) => mbps / luts },
  power: { id: 'power', label: 'Power', unit: 'mW', csvName: 'mw', better: 'lower', of: ({ meanMilliwatts }) => meanMilliwatts },
  energy: { id: 'energy', label: 'Energy per bit', unit: 'nJ', csvName: 'nj_per_bit', better: 'lower', of: ({ nanojoulesPerBit }) => nanojoulesPerBit },
};

// prettier-ignore
export const CLOCK: Cost<'clock'> = { id: 'clock', label: 'Clock', unit: 'MHz', csvName: 'mhz', better: 'higher', of: ({ mhz }) => mhz };

export function publishedFactor({ plain, masked }: PublishedCipher, cost: Cost<string>): number {
  return (cost.of(masked) / cost.of(plain)) ** (cost.better === 'lower' ? 1 : -1);
}

export interface Standing {
  cipher: PublishedCipher;
  plain: number;
  masked: number;
  factor: number;
  /** From 1, the best. Equal figures keep the paper's order, as in its Table 5. */
  ranks: Record<'plain' | 'masked' | 'factor', number>;
}

/** In the paper's order. */
export function standings(cost: Cost): Standing[] {
  const { of, better } = cost;
  const sign = better === 'lower' ? 1 : -1;
  const rows = CIPHERS.map((cipher) => {
    const [plain, masked] = [of(cipher.plain), of(cipher.masked)];
    return { cipher, plain, masked, factor: publishedFactor(cipher, cost) };
  });
  return rows.map((row) => {
    const rank = (by: keyof Standing['ranks'], order: number): number =>
      rows.toSorted((a, b) => order * (a[by] - b[by])).indexOf(row) + 1;
    const ranks = {
      plain: rank('plain', sign),
      masked: rank('masked', sign),
      factor: rank('factor', 1),
    };
    return { ...row, ranks };
  });
}

export function ranked(cost: Cost, by: keyof Standing['ranks']): Standing[] {
  return standings(cost).sort((a, b) => a.ranks[by] - b.ranks[by]);
}

/** The arithmetic mean of the factors, which is the paper's average. */
export function meanFactor(cost: Cost): number {
  return standings(cost).reduce((sum, { factor }) => sum + factor, 0) / CIPHERS.length;
}
