/**
 * The two arrow charts: the paper's absolute figures, and every cipher's factors from a common
 * origin.
 */
import { isDrawnAs } from '../../../core/design.ts';
import { CIPHERS } from '../../../core/figures/published/diehl.ts';
import { rounded } from '../../../core/text/numbers.ts';
import type { Position } from '../placeLabels.ts';
import { COSTS, standings } from './costs.ts';
import { CHACHA_PAIRS } from '../../../core/figures/protectionPairs.ts';
import { maskingName } from './names.ts';
import { BASES, factorOf, isStale } from './ratios.ts';

interface ChartArrow {
  name: string;
  from: Position;
  to: Position;
  ours: boolean;
  hollow: boolean;
  /** Empty for none. */
  label: string;
  /** Whether the label names this arrow, or its whole bundle. */
  alone: boolean;
  sentence: string;
}

export interface ArrowChart {
  name: string;
  caption: string;
  across: string;
  up: string;
  factors: boolean;
  legend: string[];
  arrows: ChartArrow[];
}

export const PUBLISHED_CHART: ArrowChart = {
  name: 'Eleven ciphers',
  caption: 'From unprotected (ring) to protected. Published by Diehl et al., 2018, on a Spartan-6.',
  across: 'Area, LUTs (published)',
  up: 'Throughput, Mb/s (published)',
  factors: false,
  legend: [],
  arrows: CIPHERS.map(({ name, plain, masked }) => ({
    name,
    from: [plain.luts, plain.mbps],
    to: [masked.luts, masked.mbps],
    ours: false,
    hollow: false,
    label: name,
    alone: true,
    sentence: `${name}: from ${rounded(plain.luts)} LUTs and ${rounded(plain.mbps)} Mb/s to ${rounded(masked.luts)} and ${rounded(masked.mbps)}`,
  })),
};

function factorArrow(name: string, area: number, throughput: number, source: string): ChartArrow {
  return {
    name,
    from: [1, 1],
    to: [area, throughput],
    ours: false,
    hollow: false,
    label: '',
    alone: false,
    sentence: `${name}: area grows by a factor of ${area.toFixed(2)}, and throughput falls by one of ${throughput.toFixed(2)} (${source})`,
  };
}

function theirFactors(): ChartArrow[] {
  const throughputs = standings(COSTS.throughput);
  return standings(COSTS.area).map(({ cipher, factor, ranks }, place) => ({
    ...factorArrow(cipher.name, factor, throughputs[place]?.factor ?? 1, 'published'),
    label: ranks.factor === CIPHERS.length ? `the ${CIPHERS.length} ciphers` : '',
  }));
}

/** Only the four-unit pairs, since the one-unit pairs' arrows would overlap them. */
function ourFactors(): ChartArrow[] {
  return CHACHA_PAIRS.filter(
    ({ plain }) => isDrawnAs(plain, 'iterative') && plain.drawing.units === 4,
  ).flatMap((pair) =>
    ([0, 1] as const).flatMap((place) => {
      const basis = BASES.throughput[place];
      const [area, throughput] = [factorOf(pair, BASES.area[place]), factorOf(pair, basis)];
      if (area === undefined || throughput === undefined) return [];
      const [{ id }, label] = [pair.masked, maskingName(pair.masked)];
      return {
        ...factorArrow(id, area, throughput, `${basis.label}, ${basis.provenance}`),
        ours: true,
        hollow: place > 0,
        label: isStale(pair, basis) ? `${label} (stale)` : label,
        alone: true,
      };
    }),
  );
}

export const FACTOR_CHART: ArrowChart = {
  name: 'Cost factors',
  caption:
    'Every arrow moved to one start. Solid: published. Dashed: LUTs and clock measured on an ECP5, with simulated cycles.',
  across: 'Masking multiplies area by',
  up: 'Masking divides throughput by',
  factors: true,
  legend: ['thesis, published', 'our ECP5, estimated'],
  arrows: [...theirFactors(), ...ourFactors()],
};
