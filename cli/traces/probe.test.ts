import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { DEFAULT_PROBE } from '../../web/core/power/probe.ts';
import { assessHere } from '../../web/core/runner/same-thread/node.ts';
import { expectAlike } from '../../web/core/statistics/test-support/oracle.ts';
import { setupOf } from '../../web/test-support/oscilloscope.ts';

const BIN = join(import.meta.dirname, '..', 'chacha-lab.js');
let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'chacha-probe-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const cli = (line, ...more) =>
  spawnSync(process.execPath, [BIN, ...line.split(' '), ...more], {
    cwd: folder,
    encoding: 'utf8',
  });
const json = (line, ...more) => JSON.parse(cli(line, ...more, '--json').stdout);
const valuesOf = (name, Type) =>
  new Type(Uint8Array.from(readFileSync(join(folder, name)).subarray(128)).buffer);

test('every kind of file gives the t that the runner finds in the probe’s traces', async () => {
  const made = json(
    'traces --design comb-4qr --count 1500 --rounds 9 --bits 8 --samples-per-cycle 5 --clock 25MHz --bandwidth 20 --jitter 2 --wander 1.5% --drift 9 --out t.npy --labels l.npy --trs t.trs --fobos f',
  );
  expect(made.probe).toMatchObject({ sample_rate: 125e6, bandwidth_mhz: 20, wander_percent: 1.5 });
  expect(made.samples).toBe(5 * made.probe.cycles);
  expect(readFileSync(join(folder, 't.npy'), 'latin1')).toContain("'descr': '|i1'");

  const changes = {
    samplesPerCycle: 5,
    clock: 25,
    bandwidth: 20,
    jitter: 2,
    wander: 1.5,
    drift: 9,
  };
  const setup = setupOf('comb-4qr', {
    span: { kind: 'rounds', first: 1, last: 9 },
    probe: { ...DEFAULT_PROBE, ...changes, bits: 8 },
  });
  const { result } = await assessHere({ setup, count: 1500, order: 2 });
  expect(result.orders[1].t.filter(Number.isFinite)).toHaveLength(made.samples);
  for (const files of ['t.npy --labels l.npy', 't.trs', 'f'])
    expectAlike(json(`tvla ${files} --order 2`).t2, [...result.orders[1].t]);
});

test('with the JSON’s gain and offset, a cycle’s samples average its count and the clock', () => {
  const usual = 'traces --design lc-4qr --count 1100 --rounds 1 --noise 0';
  expect(json(`${usual} --out counts.npy`)).not.toHaveProperty('probe');
  const { probe } = json(`${usual} --out t.npy --bandwidth 100 --bits 16 --clock-pulse 7`);
  const [counts, codes] = ['counts.npy', 't.npy'].map((name) => valuesOf(name, Int16Array));
  const restored = counts.map((_, cycle) => {
    const sum = codes.subarray(12 * cycle, 12 * cycle + 12).reduce((sum, code) => sum + code, 0);
    return Math.round(probe.offset + (probe.gain * sum) / 12) - 7;
  });
  expect(Buffer.from(restored.buffer).equals(Buffer.from(counts.buffer))).toBe(true);
});

test('a bench file takes the probe, and so do the phases of a test vector', () => {
  const bench = join(import.meta.dirname, '../../hdl/samples/two-shares/bench.yaml');
  expect(json('traces --count 9 --probe --out t.npy --bench', bench).samples).toBe(16 * 12);

  const made = json('traces --design aead --count 9 --messages 1 --samples-per-cycle 4 --fobos .');
  const rows = readFileSync(join(folder, 'phases.csv'), 'utf8').trim().split('\n').slice(1);
  expect(rows.map((row) => row.split(',').slice(3, 5).map(Number))).toEqual(
    made.phases.map(({ first_cycle, last_cycle }) => [
      4 * (first_cycle - made.first_cycle),
      4 * (last_cycle - made.first_cycle) + 3,
    ]),
  );
});

test.each([
  ['--jitter 5', 'align:20:200:10'],
  ['--wander 2', 'resync:12'],
  ['--drift 300', 'dc'],
])('%s hides a late leak, and the step %s brings it back', (fault, step) => {
  cli(`traces --design seq32-4qr --rounds 2 --count 2000 --noise 20 ${fault} --trs t.trs`);
  const latePeak = (...steps) =>
    Math.max(
      ...json('tvla t.trs', ...steps)
        .t1.slice(200)
        .map(Math.abs),
    );
  expect(latePeak('--pre', step)).toBeGreaterThan(2 * latePeak());
});

test('warns of a converter whose step hides the noise, which the default never has', () => {
  const usual = 'traces --design ti-4qr --model glitch --rounds 1 --count 10 --out t.npy';
  expect(cli(`${usual} --bits 8`).stderr).toContain('over twice the noise');
  expect(cli(`${usual} --probe`)).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['--samples-per-cycle 2.5', 'a whole number from 2 to 64'],
  ['--bandwidth 20e6', 'from 0.01 to 100,000, in MHz'],
  ['--wander 11', 'from 0 to 10, in percent'],
  ['--clock 1000 --bandwidth 1', 'a bandwidth of at least a hundredth of the clock'],
])('refuses %s', (options, reason) => {
  const { status, stderr } = cli(`traces --design comb-4qr --count 10 --out t.npy ${options}`);
  expect([status, readdirSync(folder)]).toEqual([1, []]);
  expect(stderr).toContain(reason);
});
