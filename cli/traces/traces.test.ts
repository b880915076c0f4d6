import { spawnSync } from 'node:child_process';
import { createDecipheriv, createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { assessHere } from '../../web/core/runner/same-thread/node.ts';
import { setupOf } from '../../web/test-support/oscilloscope.ts';
import { expectAlike, twoPassT } from '../../web/core/statistics/test-support/oracle.ts';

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
  const setup = setupOf('lc-4qr', { seed: 9, span });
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

test.each([
  ['comb-4qr --ports', '837abe89f09ec426'],
  ['unroll-4 --campaign key', '28499e656afa0105'],
  ['pipe-21 --ports --campaign attack', '16a5d523cbd6dcbc'],
])('a seed gives the files of the first release: %s', (options, digest) => {
  cli(words(`${USUAL} --count 300 --seed 5 --inputs i.npy --design ${options}`));
  const files = ['t', 'l', 'i'].map((name) => readFileSync(join(folder, `${name}.npy`)));
  expect(createHash('sha256').update(Buffer.concat(files)).digest('hex').slice(0, 16)).toBe(digest);
});

/** A FOBOS vector's commands, and a FIFO's instructions and segments, by the CAESAR hardware API. */
function readVector(line) {
  const bytes = Buffer.from(line, 'hex');
  const fifos = {};
  let at = 0;
  while (bytes[at + 1] >= 0xc0) {
    const [end, items] = [at + 4 + bytes.readUInt16BE(at + 2), (fifos[bytes[at + 1]] = [])];
    for (at += 4; at < end;) {
      const length = bytes.readUInt16BE(at + 2);
      items.push({ code: bytes[at].toString(16), data: bytes.subarray(at + 4, at + 4 + length) });
      at += 4 + 4 * Math.ceil(length / 4);
    }
  }
  return { pdi: fifos[0xc0], sdi: fifos[0xc1], rest: bytes.toString('hex', at) };
}

test('aead’s FOBOS folder goes through tvla to the t of a two-pass computation', () => {
  const made = cli(
    words(
      'traces --design aead --count 1100 --messages 2 --aad 0102030405 --plaintext 68656c6c6f21 --fobos run/1 --json',
    ),
  );
  const { samples, first_cycle, phases } = JSON.parse(made.stdout);
  const text = (name) => readFileSync(join(folder, 'run/1', name), 'latin1');
  const labels = Array.from(text('fvrchoicefile.txt'), Number);
  const [head, ...records] = text('powerTraces.npy').split('\x93NUMPY\x01\x00');
  expect([head, records.length, labels.length]).toEqual(['', 1100, 1100]);
  const rows = records.map((record) => {
    expect(record).toContain(`'descr': '<i2', 'fortran_order': False, 'shape': (${samples},)`);
    return [...new Int16Array(Uint8Array.from(Buffer.from(record.slice(120), 'latin1')).buffer)];
  });
  const tested = JSON.parse(cli(words('tvla run/1 --order 3 --json')).stdout);
  expect(tested.warnings).toEqual([]);
  expectAlike([tested.t1, tested.t2, tested.t3], twoPassT(rows, labels));
  expect(Math.max(...tested.t1.map(Math.abs))).toBeGreaterThan(20);

  const last = phases.at(-1);
  expect(last).toMatchObject({
    message: 2,
    operation: 'decryption',
    phase: 'tag',
    last_cycle: first_cycle + samples - 1,
  });
  expect(text('phases.csv')).toContain(
    `2,decryption,Tag,${last.first_cycle - first_cycle},${samples - 1},`,
  );

  const vectors = text('dinFile.txt').trimEnd().split('\n').map(readVector);
  const plaintexts = vectors.map(({ pdi, sdi, rest }) => {
    expect([...pdi, ...sdi].map(({ code }) => code).join(' ')).toBe(
      '70 20 d2 12 47 70 30 d2 12 56 83 40 c7 40 c7',
    );
    expect(rest).toBe('0081003400800001');
    const [nonce, aad, ciphertext, tag] = pdi.slice(-4).map(({ data }) => data);
    const decipher = createDecipheriv('chacha20-poly1305', sdi[3].data, nonce, {
      authTagLength: 16,
    });
    decipher.setAAD(aad).setAuthTag(tag);
    return String(Buffer.concat([decipher.update(ciphertext), decipher.final()]));
  });
  expect(plaintexts.map((plaintext) => Number(plaintext !== 'hello!'))).toEqual(labels);
});

test('any other design has the two FOBOS files that need no test vector', () => {
  expect(cli(words('traces --design comb-4qr --count 30 --fobos .')).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['fvrchoicefile.txt', 'powerTraces.npy']);
});

test.each([
  ['--design aead', 'with --out <FILE.npy>, --trs <FILE> or --fobos <FOLDER>'],
  ['--design aead --fobos f --rounds 2', 'takes --messages, not --rounds'],
  [
    '--design aead --fobos f --campaign attack',
    'aead has no campaign “attack”. Choose from vector',
  ],
  ['--design aead --fobos f --model glitch', 'the model “glitch”. Choose from distance, weight'],
  ['--design aead --fobos f --counter 2', 'starts each message at counter 1'],
  [`--design aead --fobos f --aad ${'00'.repeat(129)}`, 'has 129 bytes; the limit is 128'],
  ['--design aead --fobos f --campaign aad --aad=', 'random AAD” varies an input that is empty'],
  ['--design ascon --fobos f --campaign message --plaintext=', 'classes would be the same'],
  ['--design pipe-4 --fobos f --campaign aad', 'pipe-4 has no campaign “aad”'],
  ['--design pipe-4 --fobos f --messages 2', 'takes no --messages'],
])('refuses options that do not suit the design, case %#', (options, reason) => {
  const { status, stderr } = cli(words(`traces --count 10 ${options}`));
  expect([status, readdirSync(folder)]).toEqual([1, []]);
  expect(stderr).toContain(reason);
});

test('a reduced cipher’s whole block is its own rounds', () => {
  const made = cli(words(`${USUAL} --design pfau-reg-8 --json`));
  expect(JSON.parse(made.stdout)).toMatchObject({ first_cycle: 1, samples: 4 * 8 });
});

test('warns when a pipeline’s glitches pass the range of a sample', () => {
  const glitches = `${USUAL} --design pfau-pipe-8 --model glitch`;
  expect(cli(words(glitches)).stderr).toMatch(/are clipped, as in cycle 3[12]\./);
  expect(cli(words(`${glitches} --rounds 7`)).stderr).toBe('');
});

test('says exactly what is counted', () => {
  expect(cli(words(`${USUAL} --design pfau-mem`)).stdout).toContain(
    'in gen_columns.u_feeder and gen_cores.u_rounds, but not the ports’ chacha_pfau, u_finaliser and u_matrix',
  );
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
  ['--design pfau-mem-8 --rounds 9', /goes up to 9, but pfau-mem-8 has 8/],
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
