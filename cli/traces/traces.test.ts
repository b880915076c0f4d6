import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { assessHere } from '../../web/scope/node.ts';
import { DEFAULT_SETUP } from '../../web/scope/setup.ts';
import { expectAlike, twoPassT } from '../../web/tvla/test-support/oracle.ts';

const BIN = join(import.meta.dirname, '..', 'chacha-lab.js');
let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'chacha-traces-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const cli = (args) =>
  spawnSync(process.execPath, [BIN, ...args], { cwd: folder, encoding: 'utf8' });
const USUAL = 'traces --design comb-4qr --count 10 --out t.npy --labels l.npy';
const words = (text) => text.split(' ');

function readNpy(name) {
  const file = readFileSync(join(folder, name));
  const start = 10 + file.readUInt16LE(8);
  expect(start % 64).toBe(0);
  return {
    header: file.toString('latin1', 10, start).trim(),
    bytes: new Uint8Array(file.subarray(start)),
  };
}

test('its files give the oscilloscope’s own t, in tvla and by a two-pass computation', async () => {
  const made = cli(
    words(
      'traces --design lc-4qr --count 2500 --seed 9 --rounds 1 --out t.npy --labels l.npy --json',
    ),
  );
  const { samples, ...described } = JSON.parse(made.stdout);
  expect(described).toMatchObject({ design: 'lc-4qr', traces: 2500, first_cycle: 1, seed: 9 });
  const span = { kind: 'rounds', first: 1, last: 1 };
  const setup = { ...DEFAULT_SETUP, design: 'lc-4qr', seed: 9, span };
  const { result } = await assessHere({ setup, count: 2500, order: 3 });

  const uploaded = JSON.parse(cli(words('tvla t.npy --labels l.npy --order 3 --json')).stdout);
  expect([uploaded.n0, uploaded.n1]).toEqual(result.classCounts);
  for (const { order, t, halves } of result.orders) {
    expectAlike(uploaded[`t${order}`], [...t]);
    expectAlike(uploaded[`t${order}_second_half`], [...halves[1]]);
  }

  const [traces, labels] = [readNpy('t.npy'), readNpy('l.npy')];
  expect(traces.header).toBe(
    `{'descr': '<i2', 'fortran_order': False, 'shape': (2500, ${samples}), }`,
  );
  expect(labels.header).toBe("{'descr': '|u1', 'fortran_order': False, 'shape': (2500,), }");
  const values = new Int16Array(traces.bytes.buffer);
  const ends = Array.from(labels.bytes, (_, row) => [
    ...values.subarray((row + 1) * samples - 20, (row + 1) * samples),
  ]);
  expectAlike(
    result.orders.map(({ t }) => [...t.slice(-20)]),
    twoPassT(ends, labels.bytes),
  );
});

test('label 0 has the fixed inputs, and the seed decides everything', () => {
  const make = (seed) => {
    cli(words(`${USUAL} --count 40 --inputs i.npy --counter 77 --seed ${seed}`));
    return ['t', 'l', 'i'].map((name) => readNpy(`${name}.npy`).bytes);
  };
  const [traces, labels, inputs] = make(5);
  const isFixed = (row) => Buffer.from(inputs).readUInt32LE(120 * row + 32) === 77;
  expect([...labels]).toEqual(Array.from(labels, (_, row) => (isFixed(row) ? 0 : 1)));
  expect(new Set(labels).size).toBe(2);
  expect(make(5)).toEqual([traces, labels, inputs]);
  expect(make(6)[0]).not.toEqual(traces);
});

test('says exactly what is counted', () => {
  const masked = `${USUAL} --design ti-4qr --rounds 1`;
  expect(cli(words(masked)).stdout).toMatch(
    /flip-flops in u_block and u_masks, but not the ports’ u_config and u_encrypt/,
  );
  expect(cli(words(`${masked} --ports`)).stdout).toMatch(
    /in u_block, u_config, u_encrypt and u_masks, ports included/,
  );
});

test.each([
  ['--design nope', /no design “nope”\. Choose from seq8-1qr/],
  ['--count 0', /--count.*from 1 to 100,?000,?000/],
  ['--count 1.5', /--count/],
  ['--seed -1', /--seed/],
  ['--rounds 0', /a number of rounds/],
  ['--rounds 4-3', /a range, such as 3-4/],
  ['--rounds 21', /goes up to 21, but comb-4qr has 20/],
  ['--model power', /distance, weight, glitch/],
  ['--campaign nonce', /counter, key, control, attack/],
  ['--noise -1', /from 0 to 5000/],
  ['--noise NaN', /from 0 to 5000/],
  ['--key 00', /62 missing/],
  [`--plaintext ${'00'.repeat(65)}`, /65 bytes; a trace encrypts 64/],
  ['--labels ./t.npy', /cannot both go in/],
  ['--labels missing/l.npy', /missing\/l\.npy/],
  ['--labels .', /write \./],
  ['--design unroll-20 --model glitch', /passes the limit of 16\.7 million operations/],
])('refuses %s, and leaves an older file alone', (options, message) => {
  writeFileSync(join(folder, 't.npy'), 'older');
  const { status, stdout, stderr } = cli(words(`${USUAL} ${options}`));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(readdirSync(folder)).toEqual(['t.npy']);
  expect(readFileSync(join(folder, 't.npy'), 'utf8')).toBe('older');
});

test('an interrupted run leaves no file', async () => {
  const child = spawn(process.execPath, [BIN, ...words(`${USUAL} --count 100000000 --rounds 1`)], {
    cwd: folder,
  });
  await expect.poll(() => readdirSync(folder).length, { timeout: 60_000 }).toBe(2);
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(readdirSync(folder)).toEqual([]);
});
