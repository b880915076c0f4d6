import { expect, test } from 'vitest';
import { DESIGNS, findDesign } from '../../catalogue.ts';
import { FOOTNOTES, footnotesOn } from './footnotes.ts';
import { findPublished, PUBLISHED } from './thesis.ts';

const ratioOf = (id) => findDesign(id)?.protocol.clockRatio ?? 1;
const impliedClocks = FOOTNOTES.find(({ title }) => title === 'Implied clocks.');

test('there are 23 designs, and the catalogue has them all', () => {
  expect(new Set(PUBLISHED.map(({ id }) => id)).size).toBe(23);
  expect(PUBLISHED.filter(({ id }) => !findDesign(id))).toEqual([]);
});

test.each(PUBLISHED)('$id: throughput per slice is throughput over slices', (row) => {
  const exact = row.mbps / row.slices;
  if (row.mbpsPerSlice === null) expect(exact).toBeLessThan(0.005);
  else expect(exact).toBeCloseTo(row.mbpsPerSlice, 2);
});

test.each(PUBLISHED)('$id: slices can hold its LUTs and flip-flops', (row) => {
  expect(row.luts).toBeLessThanOrEqual(4 * row.slices);
  expect(row.flipFlops).toBeLessThanOrEqual(8 * row.slices);
});

test.each(PUBLISHED)('$id: equation 18 holds within rounding, or a footnote says not', (row) => {
  const throughput = (sign) =>
    (8 * (row.mhz + sign * 0.5) * ratioOf(row.id)) / (row.cyclesPerByte - sign * 0.005);
  const holds = throughput(-1) <= row.mbps && row.mbps <= throughput(1);
  expect(holds || footnotesOn(row, 'mbps').includes(impliedClocks)).toBe(true);
});

test.each(PUBLISHED.filter(({ id }) => id.startsWith('lc-')))(
  '$id: the footnote has its shortfall',
  (row) => {
    const ours = findDesign(row.id).figures.cyclesPerByte;
    const [{ text }] = footnotesOn(row, 'cyclesPerByte');
    expect(text).toContain(`${Math.round(100 * (1 - ours / row.cyclesPerByte))}% fewer`);
  },
);

test.each(DESIGNS.filter(({ id }) => findPublished(id) && !id.startsWith('lc-')))(
  '$id: the footnote gives its implied clock only if it differs',
  (design) => {
    const row = findPublished(design.id);
    const implied = (row.mbps * design.figures.cyclesPerByte) / 8 / ratioOf(row.id);
    if (impliedClocks.appliesTo(row)) {
      expect(Math.round(implied)).not.toBe(row.mhz);
      expect(impliedClocks.text).toContain(implied.toFixed(1));
    } else {
      // The sequential schedules fit to half a per cent, and the clock is rounded besides.
      expect(Math.abs(implied - row.mhz)).toBeLessThan(0.5 + 0.005 * row.mhz);
    }
  },
);

test('two decimals explain the differences of the fast designs', () => {
  const fast = ['combinatorial', 'unrolled', 'pipelined'];
  for (const design of DESIGNS.filter(
    ({ id, origin }) => findPublished(id) && fast.includes(origin.family.name),
  )) {
    const gap = design.figures.cyclesPerByte - findPublished(design.id).cyclesPerByte;
    expect(Math.abs(gap), design.id).toBeLessThan(0.00501);
  }
});
