import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { aesCapture, KEY, LAST_ROUND_KEY } from '../../scripts/bench/cpa/aes.ts';
import { npyFile } from '../../web/core/trace-files/formats/numpy/write.ts';
import { scratch } from '../test-support/command.ts';

const { run, json, read, write, expectRefusal } = scratch();
const bytesOf = (values) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
const save = (name, type, rows, values) =>
  write(name, npyFile(type, [rows, values.length / rows], [bytesOf(values)]));

describe('chacha', () => {
  const key = createHash('sha256').update('cpa').digest('hex');
  function record(name, count, options) {
    const files = `--out ${name}.npy --inputs ${name}-inputs.npy`;
    const campaign = `traces --campaign attack --count ${count} --key ${key}`;
    expect(run(`${campaign} ${files} ${options}`).stderr).toBe('');
    return `cpa ${name}.npy --inputs ${name}-inputs.npy --target chacha`;
  }

  test.each([
    ['seq', 3000, '--design seq32-4qr'],
    ['comb', 12_000, '--design comb-4qr --rounds 1'],
    ['probed', 4000, '--design seq32-4qr --rounds 1 --samples-per-cycle 8'],
  ])(
    '%s gives up its key, whatever key its inputs hold',
    (name, count, options) => {
      const command = record(name, count, options);
      const inputs = read(`${name}-inputs.npy`);
      for (let row = inputs.length - 120 * count; row < inputs.length; row += 120)
        inputs.fill(0x55, row, row + 32);
      write(`${name}-inputs.npy`, inputs);
      const result = json(command);
      expect(result).toMatchObject({ outcome: 'recovered', key, ranked: 'best guess' });
      for (const { correlation } of result.parts)
        expect(Math.abs(correlation)).toBeGreaterThan(result.threshold);
    },
    120_000,
  );

  test('jobs do not change the answer, and it cannot be split', () => {
    const command = record('jobs', 3000, '--design seq32-4qr --rounds 1');
    const words = (jobs) => json(`${command} --jobs ${jobs}`).parts.map(({ guess }) => guess);
    expect([words(1).join(''), words(2).join('')]).toEqual([key, key]);
    expectRefusal(`${command} --part 1/2 --save-partial a.cpa`, /cannot be split/);
  }, 120_000);

  test('a masked design gives no key', () => {
    const command = record('masked', 2000, '--design ti-4qr --rounds 1');
    expect(json(command)).toMatchObject({ outcome: 'not-recovered', key: null });
  }, 120_000);

  test('a nonce that never changes is named', () => {
    run('traces --design seq32-4qr --rounds 1 --count 3000 --out t.npy --inputs t-inputs.npy');
    const { outcome, notes, verdict } = json('cpa t.npy --inputs t-inputs.npy --target chacha');
    expect(outcome).not.toBe('recovered');
    expect(verdict).toMatch(/cannot be attacked with these inputs/);
    expect(notes.join()).toMatch(/Word 0 of the nonce is not random/);
  }, 120_000);
});

describe('aes', () => {
  const key = KEY.toString('hex');
  const leaks = [
    { leak: 'firstOutput', sample: 10, spacing: 2, gain: 4 },
    { leak: 'lastDistance', sample: 60, spacing: 2, gain: 4 },
  ];
  const capture = aesCapture({ traces: 600, samples: 100, noise: 6, leaks });
  save('aes.npy', '|i1', 600, Int8Array.from(capture.values, Math.round));
  save('plain.npy', '|u1', 600, capture.plaintexts);
  save('cipher.npy', '|u1', 600, capture.ciphertexts);
  const first = 'cpa aes.npy --inputs plain.npy --target aes-first-round';

  test('the first round prints the key, its model and what was ranked', () => {
    const { stdout, status } = run(`${first} --fail-on-leak`);
    expect(stdout).toMatch(
      new RegExp(`^Key +${key}\nModel +Hamming weight of the S-box’s output$`, 'm'),
    );
    expect(stdout).toMatch(/ranks are those of the final best guess/);
    expect(status).toBe(2);
  });

  test('the last round gives the cipher’s key, and checks it when it can', () => {
    const last = { key, last_round_key: LAST_ROUND_KEY.toString('hex') };
    const target = '--inputs cipher.npy --target aes-last-round';
    expect(json(`cpa aes.npy ${target}`)).toMatchObject({ ...last, verified: null });
    expect(json(`cpa aes.npy --inputs plain.npy ${target}`)).toMatchObject({
      ...last,
      verified: true,
    });
  });

  test('a window without the leak gives no key, and a known key is still ranked', () => {
    const result = json(`${first} --window 45:100 --key ${key}`);
    expect(result).toMatchObject({ outcome: 'not-recovered', key: null, ranked: 'known key' });
    expect(Math.max(...result.parts.map(({ ranks }) => ranks.at(-1)))).toBeGreaterThan(100);
  });

  test('partial results and jobs give the same correlations, and other steps are refused', () => {
    const steps = '--pre dc --window 5:90';
    for (const part of [1, 2]) run(`${first} ${steps} --part ${part}/2 --save-partial ${part}.cpa`);
    const whole = json(`${first} ${steps} --jobs 1 --curves`);
    expect(whole.key).toBe(key);
    for (const other of [`cpa 2.cpa 1.cpa --key ${key}`, `${first} ${steps} --jobs 2`]) {
      const { parts } = json(`${other} --curves`);
      parts[3].correlations.forEach((r, at) =>
        expect(r).toBeCloseTo(whole.parts[3].correlations[at], 5),
      );
    }
    run(`${first} --window 5:90 --part 2/2 --save-partial raw.cpa`);
    expectRefusal('cpa 1.cpa raw.cpa', /differ in their preprocessing steps/);
  }, 60_000);

  test('only the random class is attacked', () => {
    const labels = Uint8Array.from({ length: 600 }, (_, row) => Number(row % 3 > 0));
    const fixing = (values, width) =>
      values.map((value, at) => (labels[Math.floor(at / width)] ? value : values[at % width]));
    save('fixed.npy', '<f4', 600, fixing(capture.values, 100));
    save('fixed-plain.npy', '|u1', 600, fixing(capture.plaintexts, 16));
    write('labels.npy', npyFile('|u1', [600], [labels]));
    const files = 'fixed.npy --inputs fixed-plain.npy --labels labels.npy';
    expect(json(`cpa ${files} --target aes-first-round`)).toMatchObject({
      outcome: 'recovered',
      key,
      traces: 400,
    });
  });

  test('inputs saved as words leave the order of the bytes open', () => {
    save(
      'words.npy',
      '<u4',
      600,
      new Uint32Array(new Uint8Array(Buffer.from(capture.plaintexts).swap32()).buffer),
    );
    const { outcome, verdict } = json('cpa aes.npy --inputs words.npy --target aes-first-round');
    expect(outcome).toBe('inconclusive');
    expect(verdict).toContain(`the key is ${key} instead`);
  });

  test('the verdict says that the known key is another', () => {
    expect(json(`${first} --key 00${key.slice(2)}`).verdict).toMatch(
      /differs from the known key in 1 of 16 bytes/,
    );
  });

  test('after decimating, the steps and the place in the files are given', () => {
    const { stdout } = run(`${first} --pre decimate:2`);
    expect(stdout).toMatch(/after keeping 1 in 2/);
    expect(stdout).toMatch(/^3 +16 +yes +\S+ +8 +1[67] /m);
  });

  save('key.npy', '|u1', 600, Buffer.concat(Array(600).fill(KEY)));
  test.each([
    [`${first} --inputs key.npy`, /would take key.npy for the ciphertext/],
    ['cpa aes.npy --inputs plain.npy --target aes-last-round', /plain.npy for the ciphertext/],
    [
      'cpa aes.npy --inputs cipher.npy --inputs plain.npy --target aes-last-round',
      /cipher.npy for the plaintext/,
    ],
    ['cpa aes.npy --inputs plain.npy', /Give --target/],
    [
      `${first} --input-bytes 0:8`,
      /8 bytes for each trace, but this attack needs 16 bytes of plaintext/,
    ],
    [`${first} --key 0011`, /known key has 4 hex digits; it needs 32/],
  ])('%s is refused', (command, message) => expectRefusal(command, message));
});
