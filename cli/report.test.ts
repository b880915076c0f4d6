import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DESIGNS, requireDesign } from '../web/core/catalogue.ts';
import { measurementFile, readMeasurement } from '../scripts/measure/store.ts';
import { findPublished } from '../web/core/figures/published/thesis.ts';
import { PARTLY_STALE, TIMED_OUT, TOO_LARGE } from '../web/test-support/measured.ts';
import { reportJson, reportTable } from './report.ts';

const BIN = join(import.meta.dirname, 'chacha-lab.js');
const report = (...args) => String(execFileSync(process.execPath, [BIN, 'report', ...args]));
const entry = (measured) => ({ id: 'unroll-2', published: findPublished('unroll-2'), measured });
const line = (measured) =>
  reportTable([entry(measured)])[2]
    .map((cell) => cell.trim())
    .join('|');

test('report gives every design’s committed figures beside the thesis’s', () => {
  const rows = JSON.parse(report('--json'));
  expect(rows.map(({ id }) => id)).toEqual(DESIGNS.map(({ id }) => id));
  expect(rows.find(({ id }) => id === 'pipe-4').published).toMatchObject({
    luts: 6273,
    ffs: 3553,
    mhz: 72,
  });
  for (const { id, measured } of rows) {
    const { xilinx, ecp5 } = readMeasurement(measurementFile(id));
    expect(measured).toMatchObject({
      luts: xilinx?.luts ?? null,
      ffs: xilinx?.flipFlops ?? null,
      mhz: ecp5?.usableMhz?.clk_slow_i ?? ecp5?.usableMhz?.clk_i ?? null,
      stale: expect.any(Boolean),
    });
  }
  const text = report();
  expect(text).toMatch(/^pipe-4 +6,273 .* 3,553 .* 72 /m);
  expect(text).toMatch(/^aead +10,808 .* 3,731 .* Virtex-7: 166 /m);
  expect(rows.find(({ id }) => id === 'pfau-pipe-8')).toMatchObject({
    published: null,
    virtex7: { slices: 2982 },
  });
  expect(text).toMatch(/^ascon-ti +6,364 .* Spartan-6: 103 /m);
  const spartan6 = (design) => rows.find(({ id }) => id === design).spartan6;
  expect(spartan6('acorn')).toEqual({ luts: 549, mhz: 226.6, mbps: 906.2 });
  expect([spartan6('cloc-aes-ti-branch'), spartan6('aead')]).toEqual([null, null]);
  expect(text).toContain('Vivado pairs small LUTs');
});

test('the unprotected designs, as last measured, are within 1.6× the thesis’s LUTs and 1.3× its flip-flops', () => {
  const rows = JSON.parse(report('--json')).filter(
    ({ id, published, measured }) => published && measured.luts && !requireDesign(id).protection,
  );
  expect(rows).not.toHaveLength(0);
  for (const { id, published, measured } of rows) {
    expect(measured.luts / published.luts, id).toBeLessThanOrEqual(1.6);
    expect(measured.ffs / published.ffs, id).toBeLessThanOrEqual(1.3);
  }
});

test('a row says what is stale, missing, too large or timed out', () => {
  const counts = 'unroll-2|2,971|4,000|1.35|3,206|1,603|0.50|40';
  expect(line(PARTLY_STALE)).toBe(`${counts}|22.5|stale clock`);
  expect(line(TOO_LARGE)).toBe(`${counts}|does not fit`);
  expect(line(TIMED_OUT)).toBe(`${counts}|timed out`);
  expect(line({})).toBe('unroll-2|2,971|-|-|3,206|-|-|40|-');

  const json = (measured) => reportJson(entry(measured)).measured;
  expect(json(PARTLY_STALE)).toMatchObject({ luts: 4000, ffs: 1603, mhz: 22.5, stale: true });
  expect(json(TOO_LARGE)).toMatchObject({
    mhz: null,
    stale: false,
    ecp5: { outcome: 'too_large' },
  });
  expect(json({})).toMatchObject({ luts: null, ffs: null, mhz: null, stale: false, ecp5: null });
});
