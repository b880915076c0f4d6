import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { requireDesign } from '../../../core/catalogue.ts';
import { CIPHERS } from '../../../core/figures/published/diehl.ts';
import { range } from '../../../core/range.ts';
import { tableCsv } from '../tables/csv.ts';
import { PREFIX, RIPPLE } from './circuits.ts';
import { COST_IDS, COSTS, meanFactor, ranked, standings } from './costs.ts';
import { CHACHA_PAIRS } from '../../../core/figures/protectionPairs.ts';
import { BASES, factorOf } from './ratios.ts';
import { MEASURES } from './measures.ts';
import { costTable, FACTORS_TABLE } from './tables.ts';

// The paper's own ratios (Tables 3 and 4) and ranks (Table 5), which the product does not hold.
// prettier-ignore
const PRINTED = {
  area: {
    factors: [2.48, 4.98, 3.11, 2.36, 4.21, 2.46, 2.25, 2.4, 2.67, 2.84, 3.86],
    plain: [6, 1, 9, 11, 5, 7, 10, 8, 2, 3, 4], masked: [7, 1, 10, 9, 11, 8, 4, 5, 2, 3, 6], factor: [5, 11, 8, 2, 10, 4, 1, 3, 6, 7, 9],
  },
  throughput: {
    factors: [1.51, 1.59, 1.9, 1.44, 2.42, 1.59, 2.05, 2.21, 1.33, 2.35, 1.63],
    // Table 5 has ACORN fourth and SILC-AES fifth, at 1.59 each. Unrounded they are 1.588 and 1.584.
    plain: [8, 2, 4, 10, 6, 9, 5, 7, 11, 3, 1], masked: [6, 2, 4, 7, 8, 9, 5, 10, 11, 3, 1], factor: [3, 5, 7, 2, 11, 4, 8, 9, 1, 10, 6],
  },
  efficiency: {
    factors: [3.74, 7.9, 5.89, 3.4, 10.19, 3.91, 4.6, 5.31, 3.56, 6.67, 6.28],
    plain: [8, 1, 4, 11, 6, 9, 5, 7, 10, 3, 2], masked: [6, 1, 5, 10, 11, 8, 4, 9, 7, 3, 2], factor: [3, 10, 7, 1, 11, 4, 5, 6, 2, 9, 8],
  },
  power: {
    // Ketje's 4.86 is a misprint.
    factors: [2.32, 2.15, 3.31, 2.67, 6.95, 2.24, 2.6, 3.7, 1.9, 4.9, 4.79],
    plain: [4, 1, 6, 9, 5, 7, 3, 8, 2, 10, 11], masked: [4, 1, 7, 6, 9, 3, 5, 8, 2, 10, 11], factor: [4, 2, 7, 6, 11, 3, 5, 8, 1, 10, 9],
  },
  energy: {
    factors: [2.32, 2.15, 3.31, 2.67, 6.95, 2.24, 2.6, 3.7, 1.9, 4.9, 4.77],
    plain: [9, 2, 4, 10, 6, 8, 5, 7, 11, 3, 1], masked: [7, 1, 5, 8, 11, 6, 3, 10, 9, 4, 2], factor: [4, 2, 7, 6, 11, 3, 5, 8, 1, 10, 9],
  },
};

describe('the paper’s ciphers', () => {
  test('the averages are the paper’s', () => {
    expect(COST_IDS.map((id) => meanFactor(COSTS[id]).toFixed(1))).toEqual([
      '3.1',
      '1.8',
      '5.6',
      '3.4',
      '3.4',
    ]);
  });

  test.each(COST_IDS)('%s has the printed factors and ranks', (id) => {
    const rows = standings(COSTS[id]);
    expect(rows).toHaveLength(11);
    for (const [place, { factor }] of rows.entries())
      expect(Math.abs(factor - PRINTED[id].factors[place])).toBeLessThan(0.015);
    for (const by of ['plain', 'masked', 'factor'])
      expect(rows.map(({ ranks }) => ranks[by])).toEqual(PRINTED[id][by]);
  });

  test('what the notes say of them holds', () => {
    for (const { plain, masked } of CIPHERS)
      expect(plain.mbps / masked.mbps).toBeCloseTo(plain.mhz / masked.mhz, 1);
    const best = ranked(COSTS.efficiency, 'masked').slice(0, 3);
    expect(best.map(({ ranks }) => ranks.factor >= 8)).toEqual([true, true, true]);
  });
});

describe('our pairs', () => {
  const pair = (id) => CHACHA_PAIRS.find(({ masked }) => masked.id === id);

  test('each has as many units on both sides, and none is built to leak', () => {
    expect(CHACHA_PAIRS.map(({ plain, masked }) => `${plain.id} ${masked.id}`)).toEqual(
      expect.arrayContaining(['comb-1qr ti-1qr', 'comb-4qr ti-4qr', 'comb-4qr lc-4qr-hardened']),
    );
    expect(pair('ti-4qr-zero-carry')).toBeUndefined();
  });

  test('the published factors are those of the thesis’s tables, and no other is made up', () => {
    const factors = (id) =>
      ['area', 'throughput', 'efficiency'].map((cost) => factorOf(pair(id), BASES[cost][0]));
    const [area, speed] = [17479 / 2483, 1708.7 / 30.11];
    expect(factors('ti-4qr')).toEqual(
      [area, speed, area * speed].map((each) => expect.closeTo(each, 6)),
    );
    expect(factors('lc-4qr-hardened')).toEqual([undefined, undefined, undefined]);
  });

  test('a round of an unprotected design flips half of its state', () => {
    // Twenty rounds of 512 bits, then the load, the sum and sixteen words out, at most 512 bits each.
    for (const id of ['comb-1qr', 'comb-4qr']) {
      expect(512 * MEASURES.registersPerBit.of(requireDesign(id))).toBeGreaterThan(20 * 256);
      expect(512 * MEASURES.registersPerBit.of(requireDesign(id))).toBeLessThan(25 * 256);
    }
  });

  test('energy is power for as many more cycles', () => {
    for (const each of CHACHA_PAIRS) {
      const slowdown =
        each.masked.figures.schedule.periodCycles / each.plain.figures.schedule.periodCycles;
      const [power, energy] = [BASES.power, BASES.energy].map(([basis]) => factorOf(each, basis));
      expect(energy).toBeGreaterThan(3);
      expect(power * slowdown).toBeCloseTo(energy, 6);
    }
  });
});

test.each([
  ['ripple', RIPPLE, 31],
  ['prefix', PREFIX, 6],
])('the %s adder that is drawn adds', (_, { gates, layers }, depth) => {
  function add(a, b) {
    const bit = (word, place) => (word >>> place) & 1;
    let generate = range(32).map((place) => bit(a & b, place));
    let propagate = range(32).map((place) => bit(a ^ b, place));
    for (const layer of range(layers + 1)) {
      const [g, p] = [generate, propagate];
      [generate, propagate] = [[...g], [...p]];
      for (const { bit: row, reads } of gates.filter(
        (gate) => gate.layer === layer && gate.reads !== undefined,
      )) {
        generate[row] = g[row] | (p[row] & g[reads]);
        propagate[row] = p[row] & p[reads];
      }
    }
    return range(32).reduce(
      (sum, place) => sum + 2 ** place * (bit(a ^ b, place) ^ (generate[place - 1] ?? 0)),
      0,
    );
  }
  expect(layers).toBe(depth);
  const word = fc.nat(2 ** 32 - 1);
  fc.assert(
    fc.property(word, word, (a, b) => add(a, b) === (a + b) % 2 ** 32),
    { seed: 1, examples: range(32).map((place) => [2 ** 32 - 1, 2 ** place]) },
  );
});

test('the files mark where each column comes from', () => {
  const [headings, ...lines] = tableCsv(costTable(COSTS.energy)).split('\r\n');
  expect(headings).toContain('published_protected_nj_per_bit');
  expect(headings).toContain('simulated_energy_factor_gates_switching');
  expect(lines).toContain('ACORN,0.195,0.419,2.15,2,1,2,,,');
  expect(tableCsv(FACTORS_TABLE)).toMatch(
    /Ketje Jr\.,3\.86,1\.63,6\.28,4\.79,4\.77,.*prints 4\.86/,
  );
});
