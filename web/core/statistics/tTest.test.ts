import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupsOf } from '../../../build/statistics/statistics.js';
import { nodePlatform } from '../runner/node.ts';
import { matrix } from '../trace-files/test-support/captures.ts';
import { columnsOf, packed } from '../trace-files/test-support/writers.ts';
import { alternating, curvesOf, expectAlike, twoPassT } from './test-support/oracle.ts';
import { TTest } from './tTest.ts';

nodePlatform();

async function sumsOf(order, blocks, traces) {
  const samples = { start: 0, end: traces[0].length };
  const sums = new TTest({ order }, { tested: samples, read: samples });
  const groups = () => groupsOf(Uint8Array.from(alternating(traces)));
  await sums.update({ groups, read: () => blocks }, { start: 0, end: traces.length });
  return sums;
}

const DESCRS = {
  i8: 'i1',
  u8: 'u1',
  i16: 'i2',
  u16: 'u2',
  i32: 'i4',
  u64: 'u8',
  f32: 'f4',
  f64: 'f8',
};

function blockOf(rows, { type, bigEndian, columnMajor, padding, scaled }) {
  const size = Number(DESCRS[type][1]);
  const codes = rows.map((row) => row.map((value) => (scaled ? 99 - value : value)));
  const lines = (columnMajor ? columnsOf(codes) : codes).map((line) => [
    ...line,
    ...Array(padding).fill(0),
  ]);
  const strides = [lines[0].length * size, size];
  const [rowStride, columnStride] = columnMajor ? strides.toReversed() : strides;
  const bytes = Uint8Array.of(
    0,
    ...packed((bigEndian ? '>' : '<') + DESCRS[type], lines.flat()),
  ).subarray(1);
  const scale = scaled ? { gain: -1, offset: 99 } : undefined;
  return {
    bytes,
    type,
    bigEndian,
    rows: rows.length,
    columns: rows[0].length,
    rowStride,
    columnStride,
    scale,
  };
}

test('the SIMD kernels give one answer for any blocks, of any mix of types and layouts', async () => {
  const rarely = fc.nat(4).map((value) => value === 0);
  const shape = fc.record({
    rows: fc.integer({ min: 1, max: 90 }),
    type: fc.constantFrom(...Object.keys(DESCRS)),
    bigEndian: rarely,
    columnMajor: rarely,
    scaled: rarely,
    padding: fc.nat(2),
  });
  const shapes = fc.array(shape, { minLength: 1, maxLength: 6 }).filter((all) => all[0].rows >= 20);
  const property = fc.asyncProperty(
    shapes,
    fc.integer({ min: 1, max: 75 }),
    fc.constantFrom(1, 2, 3),
    async (all, samples, order) => {
      const parts = all.map(({ rows }, index) => matrix(rows, samples, index + 1));
      const traces = parts.flat();
      const sums = await sumsOf(
        order,
        parts.map((rows, index) => blockOf(rows, all[index])),
        traces,
      );
      expectAlike(curvesOf(sums.report()), twoPassT(traces, alternating(traces)).slice(0, order));
      sums.free();
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

test('the SIMD kernels hold full-scale values, and find faults in any lane', async () => {
  for (const [type, low, high] of [
    ['i8', -128, 127],
    ['u8', 0, 255],
    ['i16', -32768, 32767],
    ['u16', 0, 65535],
    ['f32', -1, 1],
  ]) {
    const traces = matrix(300, 70).map((row) => row.map((value) => (value < 70 ? low : high)));
    traces[9].fill(0);
    if (type === 'f32') traces[20][37] = NaN;
    const sums = await sumsOf(1, [blockOf(traces, { type, bigEndian: false, padding: 0 })], traces);
    const result = sums.report();
    expectAlike(result.orders[0].t, twoPassT(traces, alternating(traces))[0]);
    expect(result.warnings.join()).toContain('zero in trace 9');
    expect(result.warnings.join()).toContain(type === 'f32' ? 'trace 20, sample 37' : 'clipped');
  }
});
