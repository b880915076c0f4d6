import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { codesOf } from '../blocks.ts';
import { filesFromDisk } from '../node.ts';
import { openCapture, openTraces } from '../index.ts';
import { ALTERNATE, dropped } from '../test-support/captures.ts';
import { join, npyHeader, zip } from '../test-support/writers.ts';

const folder = mkdtempSync(`${tmpdir()}/traces-`);
afterAll(() => rmSync(folder, { recursive: true }));

const valueAt = (trace, sample) => trace * 1_000_003 + sample;

/** Several blocks long, with each value telling its place. */
function numbered(first, traces, samples, { bySample = false, transposed = false } = {}) {
  const values = new Int32Array(traces * samples).map((_, at) =>
    bySample
      ? valueAt(first + (at % traces), Math.floor(at / traces))
      : valueAt(first + Math.floor(at / samples), at % samples),
  );
  const shape = transposed ? [samples, traces] : [traces, samples];
  return join(npyHeader('<i4', shape, { fortran: bySample !== transposed }), values.buffer);
}

const CAPTURES = {
  rows: () => [{ 'a.npy': numbered(0, 1000, 2500) }],
  'Fortran order': () => [{ 'a.npy': numbered(0, 1000, 2500, { bySample: true }) }],
  'more traces than a band holds': () => [{ 'a.npy': numbered(0, 300_000, 5, { bySample: true }) }],
  columns: () => [{ 'a.npy': numbered(0, 1000, 2500, { bySample: true, transposed: true }) }, true],
  'columns in Fortran order': () => [
    { 'a.npy': numbered(0, 1000, 2500, { transposed: true }) },
    true,
  ],
  'traces longer than a block': () => [{ 'a.npy': numbered(0, 3, 1_100_000) }],
  deflated: () => [{ 'a.npz': zip({ 'a.npy': numbered(0, 500, 2500) }, 1) }],
  'files of both orders': () => [
    { 'a1.npy': numbered(0, 600, 2500), 'a2.npy': numbered(600, 500, 2500, { bySample: true }) },
  ],
};

function onDisk(contents) {
  for (const [name, data] of Object.entries(contents)) writeFileSync(`${folder}/${name}`, data);
  return filesFromDisk(Object.keys(contents).map((name) => `${folder}/${name}`));
}

const rangeIn = (count) =>
  fc
    .tuple(fc.nat(count - 1), fc.nat(count - 1))
    .map(([a, b]) => ({ start: Math.min(a, b), end: Math.max(a, b) + 1 }));

async function misplaced(reader, traces, samples) {
  let trace = traces.start;
  let wrong = 0;
  for await (const block of reader.read(traces, samples)) {
    // Time for the read ahead to land, which must not be on this block.
    await setTimeout(5);
    const codeAt = codesOf(block);
    for (let row = 0; row < block.rows; row++, trace++) {
      for (let sample = samples.start; sample < samples.end; sample++) {
        if (codeAt(row, sample - samples.start) !== (valueAt(trace, sample) | 0)) wrong++;
      }
    }
  }
  return { wrong, end: trace };
}

it.each(Object.keys(CAPTURES))('reads any windows in any order: %s', async (name) => {
  const [contents, transpose] = CAPTURES[name]();
  for (const files of [dropped(contents), await onDisk(contents)]) {
    const { spec, traceCount, sampleCount } = await openCapture({ files, transpose, ...ALTERNATE });
    const reader = await openTraces(spec);
    const whole = [traceCount, sampleCount].map((end) => ({ start: 0, end }));
    for await (const block of reader.read(...whole)) if (block) break;
    await fc.assert(
      fc.asyncProperty(rangeIn(traceCount), rangeIn(sampleCount), async (traces, samples) => {
        expect(await misplaced(reader, traces, samples)).toEqual({ wrong: 0, end: traces.end });
      }),
      { seed: 4, numRuns: 10, examples: [whole], endOnFailure: true },
    );
    await reader.close();
  }
});

it.each([
  ['rows', { 'c.npy': numbered(0, 30, 50) }, false],
  ['columns', { 'c.npy': numbered(0, 30, 50, { transposed: true }) }, true],
  ['a stored archive', { 'c.npz': zip({ 'c.npy': numbered(0, 30, 50) }, 0) }, false],
])('leaves whole traces on disk for the caller to fetch: %s', async (_, contents, transpose) => {
  const { spec } = await openCapture({ files: await onDisk(contents), transpose, ...ALTERNATE });
  // As if the first two lines were not traces.
  const [part] = spec.layout.parts;
  part.crop[transpose ? 'columns' : 'rows'].start = 2;
  part.traceCount -= 2;
  const reader = await openTraces(spec);
  const firstBlock = async (samples) => {
    for await (const block of reader.readDeferred({ start: 5, end: 20 }, samples)) return block;
  };

  const { bytes: fill, rows, rowStride } = await firstBlock({ start: 0, end: 50 });
  const values = new Int32Array(51);
  fill(new Uint8Array(values.buffer), 3 * rowStride);
  expect([rows, values[0], values[50]]).toEqual([15, valueAt(10, 0), valueAt(11, 0)]);
  expect(codesOf(await firstBlock({ start: 1, end: 50 }))(3, 0)).toBe(valueAt(10, 1));
  await reader.close();
});

it('refuses a file that has changed since it was chosen', async () => {
  const files = await onDisk({ 'b.npy': numbered(0, 10, 20) });
  const { spec } = await openCapture({ files, ...ALTERNATE });
  await onDisk({ 'b.npy': numbered(0, 20, 10) });
  const range = { start: 0, end: 10 };
  await expect(misplaced(await openTraces(spec), range, range)).rejects.toThrow(
    /b\.npy has changed/,
  );
});
