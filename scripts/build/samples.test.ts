import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../web/core/range.ts';
import { HIDDEN_KEY } from './samples.ts';

const fileOf = (part) => `build/samples/simulated-${part}.npy`;
const valuesOf = (part) => readFileSync(fileOf(part)).subarray(128);
const cli = (args) =>
  execFileSync(process.execPath, ['cli/chacha-lab.js', ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
const MESSY = ['tvla', fileOf('messy'), '--labels', fileOf('messy-labels'), '--json'];

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const centred = (values, centre = mean(values)) => values.map((value) => value - centre);

/** Welch's t of the centred product of two values that `pick` takes from each trace. */
function pairT(pick) {
  const [samples, labels] = [Int8Array.from(valuesOf('messy')), valuesOf('messy-labels')];
  const length = samples.length / labels.length;
  const [fixed, random] = [0, 1].map((label) => {
    const rows = range(labels.length).filter((row) => labels[row] === label);
    const pairs = rows.map((row) => pick(samples.subarray(row * length, (row + 1) * length)));
    const [first, second] = [0, 1].map((side) => centred(pairs.map((pair) => pair[side])));
    const products = first.map((value, row) => value * second[row]);
    return {
      mean: mean(products),
      error: mean(centred(products).map((value) => value ** 2)) / rows.length,
    };
  });
  return (fixed.mean - random.mean) / Math.sqrt(fixed.error + random.error);
}

test('the masked set is quiet in single samples, and leaks in a pair only after both steps', () => {
  const { t1, t2, t3 } = JSON.parse(cli([...MESSY, '--order', '3']));
  expect(Math.max(...[t1, t2, t3].flat().map(Math.abs))).toBeLessThan(4.5);

  const averaged = (trace) => [96, 179].map((start) => mean(trace.subarray(start, start + 20)));
  const levelled = (pick) => (trace) => centred(pick(trace), mean(trace));
  expect(Math.abs(pairT(averaged))).toBeLessThan(4.5);
  expect(Math.abs(pairT(levelled((trace) => [trace[104], trace[184]])))).toBeLessThan(4.5);
  // NumPy gives the same.
  expect(pairT(levelled(averaged))).toBeCloseTo(13.3, 1);
});

test('the manual’s command writes the masked set', () => {
  const folder = mkdtempSync(join(tmpdir(), 'chacha-samples-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const guide = readFileSync('docs/guide/leakage.md', 'utf8');
  const [command] = /traces --bench hdl\/samples[^`]+/.exec(guide);
  const args = command.trim().split(/[\s\\]+/);
  cli(args.map((word) => (word.endsWith('.npy') ? join(folder, word) : word)));
  for (const [name, part] of [
    ['messy', 'messy'],
    ['labels', 'messy-labels'],
  ])
    expect(readFileSync(join(folder, `${name}.npy`)).equals(readFileSync(fileOf(part)))).toBe(true);
});

test('the inputs of the attack’s set have a new nonce in each trace, and no key', () => {
  const inputs = valuesOf('attack-inputs');
  const rows = range(inputs.length / 120).map((row) => inputs.subarray(120 * row, 120 * row + 120));
  expect(rows.some((row) => row.subarray(0, 32).some(Boolean))).toBe(false);
  expect(new Set(rows.map((row) => row.toString('hex', 36, 48))).size).toBe(rows.length);
});

test('half of the attack’s set is enough to recover its key', () => {
  const files = [fileOf('attack'), '--inputs', fileOf('attack-inputs')];
  const { key } = JSON.parse(
    cli(['cpa', ...files, ...'--target chacha --traces 0:2000 --json'.split(' ')]),
  );
  expect(key).toBe(HIDDEN_KEY.toString('hex'));
});
