import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isRepair, REBUILT } from '../../../../core/figures/protectionPairs.ts';
import { CIPHERS } from '../../../../core/figures/published/diehl.ts';
import { REMARKS } from '../../../../core/figures/published/diehlRemarks.ts';
import { tableCsv } from '../../tables/csv.ts';
import { frameOf, partWith, stopAfter, stopBefore } from '../frames.ts';
import { isOutOfDate, MEASURES } from '../measures.ts';
import { chachaPlace, ENTRIES, rankedBy } from '../together/entries.ts';
import { compare, COMPARED, cyclesPerBlock, factorsOf, randomBits } from './comparisons.ts';
import { CAUSES, fixedMilliwatts, holds, keepsItsPath } from './reasons.ts';
import { comparisonTable, REBUILT_TABLE } from './tables.ts';

const committed = ({ id }) => JSON.parse(readFileSync(`hdl/measured/${id}.json`, 'utf8'));
const CASES = REBUILT.map((rebuilt) => [rebuilt.published.name, rebuilt]);

test('each of the paper’s ciphers has one pair, and its block is the one of Table 3', () => {
  expect(REBUILT.map(({ plain, masked }) => [plain.id, masked.id])).toEqual(
    CIPHERS.map(({ cipherName }) => [cipherName, `${cipherName}-ti`]),
  );
  for (const { blockBits, cyclesPerBlock: cycles, plain } of CIPHERS)
    expect((blockBits * plain.mhz) / cycles / plain.mbps).toBeCloseTo(1, 2);
});

test('two factors agree within a quarter of the smaller, whichever that is', () => {
  expect([3.1, 3.2, 5, 5.1].map((ours) => compare(4, ours).verdict)).toEqual([
    'lower',
    'agrees',
    'agrees',
    'higher',
  ]);
});

describe.each(CASES)('%s', (_, rebuilt) => {
  const { published, plain, masked } = rebuilt;
  const remarks = REMARKS[published.cipherName] ?? [];

  test('its factors are those of the committed measurements', () => {
    const [before, after] = [plain, masked].map(committed);
    const area = after.xilinx.luts / before.xilinx.luts;
    const clock = before.ecp5.usableMhz.clk_i / after.ecp5.usableMhz.clk_i;
    const switching = after.breakdown.switching.gates / before.breakdown.switching.gates;
    expect(Object.values(COMPARED).map((each) => factorsOf(rebuilt, each).ours)).toEqual(
      [area, clock, clock, area * clock, switching, switching].map((each) =>
        expect.closeTo(each, 9),
      ),
    );
    for (const design of [plain, masked]) expect(MEASURES.core.of(design)).toBeGreaterThan(0);
  });

  test('its slowest paths are what the reasons say', ({ skip }) => {
    skip(isOutOfDate(rebuilt));
    const [before, after] = [plain, masked].map((design) => committed(design).ecp5.paths[0]);
    if (keepsItsPath(rebuilt)) {
      const scopes = after.elements.slice(1, -1).map(({ scope }) => scope);
      expect(scopes.join('\n')).not.toMatch(/u_core.*(u_and|norm|inverse|u_present)/);
    } else {
      expect(published.architecture).toMatch(/basic-iterative|Unrolled/);
      expect(before.start.register).toMatch(/(info|(parser|control|mode)\.\w+)_q$/);
    }
  });

  test('every remark on it holds, and every disagreement has a cause', ({ skip }) => {
    skip(isOutOfDate(rebuilt));
    expect(remarks.filter((remark) => !holds(rebuilt, remark))).toEqual([]);
    const has = (topic) => remarks.some(({ about }) => about === topic);
    expect(has('cycles')).toBe(cyclesPerBlock(rebuilt) !== published.cyclesPerBlock);
    expect(has('randomBits')).toBe(randomBits(rebuilt) !== published.randomBitsPerCycle);
    const unexplained = Object.entries(CAUSES).filter(
      ([id, causes]) =>
        factorsOf(rebuilt, COMPARED[id]).verdict !== 'agrees' && causes(rebuilt).length === 0,
    );
    expect(unexplained.map(([id]) => id)).toEqual([]);
  });
});

test('what the remarks say of our LUTs holds', () => {
  const luts = (id) => {
    const { published, plain, masked } = REBUILT.find((each) => each.plain.id === id);
    const [before, after] = [plain, masked].map(MEASURES.lut6s.of);
    return {
      before,
      after,
      ports: MEASURES.ports.of(plain),
      generator: MEASURES.generator.of(masked),
      ...published,
    };
  };
  const [acorn, present] = ['acorn', 'silc-present'].map(luts);
  expect(acorn.generator).toBeLessThan(acorn.masked.luts / 2);
  expect(acorn.ports / acorn.before).toBeCloseTo(0.5, 1);
  expect(present.after - present.before).toBeLessThan(present.masked.luts - present.plain.luts);
  expect(present.before).toBeLessThan((2 / 3) * present.plain.luts);
});

test('the fixed power turns the paper’s factor into ours', () => {
  const explained = REBUILT.filter(fixedMilliwatts);
  expect(explained).not.toHaveLength(0);
  for (const rebuilt of explained) {
    const [before, after] = ['plain', 'masked'].map(
      (version) => rebuilt.published[version].meanMilliwatts - fixedMilliwatts(rebuilt),
    );
    expect(after / before).toBeCloseTo(factorsOf(rebuilt, COMPARED.power).ours, 9);
  }
});

test('the files say where each figure comes from, and give a repair no published one', () => {
  const [headings, ...lines] = tableCsv(comparisonTable(COMPARED.area)).split('\r\n');
  expect(headings).toContain(
    'published_area_factor,measured_unprotected_xilinx_luts,measured_protected_xilinx_luts,',
  );
  const [before, after] = ['ascon', 'ascon-ti'].map((id) => committed({ id }).xilinx.luts);
  expect(lines.join('\n')).toContain(`\nAscon,2048,6364,3.11,${before},${after},`);
  for (const { id } of REBUILT.flatMap(({ variants }) => variants.filter(isRepair)))
    expect(lines.join('\n')).toContain(`\n${id},,,,`);
  const all = tableCsv(REBUILT_TABLE).split('\r\n')[0].split(',');
  expect(new Set(all).size).toBe(all.length);
});

test('on one FPGA, every pair is ranked, and masking raises ChaCha20’s clock', () => {
  const ranked = rankedBy(MEASURES.mhz);
  expect(ranked).toHaveLength(ENTRIES.length);
  const chacha = ranked.filter(({ entry }) => entry.isChacha);
  for (const { plain, masked } of chacha) expect(masked).toBeGreaterThan(plain);
  const faster = ranked.filter(({ masked }) => masked > chacha[0].masked);
  expect(chachaPlace(MEASURES.mhz, 'masked')).toBe(faster.length + 1);
});

test('a clicker reaches every part and comes back, and no link lacks a picture', () => {
  const frames = [frameOf('paper', 'map')];
  for (let next; (next = stopAfter(frames.at(-1)));) frames.push(next);
  expect([...new Set(frames.map(({ part }) => part))]).toEqual(['paper', 'rebuilt', 'together']);
  expect(frames.slice(1).map(stopBefore)).toEqual(frames.slice(0, -1));
  expect([partWith('clock', 'paper'), partWith('depth', 'together')]).toEqual(['rebuilt', 'paper']);
});
