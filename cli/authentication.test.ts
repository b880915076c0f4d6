import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AEAD_VECTORS } from '../web/test-support/rfc8439Aead.ts';

const [{ key, nonce, aad, plaintext, ciphertext, tag }] = AEAD_VECTORS;

function sim(changes, input) {
  const options = Object.entries({ design: 'aead', key, nonce, aad, ...changes });
  const args = options.flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, `${value}`],
  );
  const bin = join(import.meta.dirname, 'chacha-lab.js');
  return spawnSync(process.execPath, [bin, 'sim', '--json', ...args], { encoding: 'utf8', input });
}

test('sim seals the RFC’s message, and says what the bus adds', () => {
  const { stdout, stderr } = sim({ plaintext, counter: 1 });
  const quick = JSON.parse(stdout);
  expect([quick, stderr]).toMatchObject([{ ciphertext, tag, cycles_per_byte: 1.25 }, '']);
  const slow = JSON.parse(sim({ plaintext, 'bus-latency': 21 }).stdout);
  expect(slow).toMatchObject({
    ciphertext,
    tag,
    cycles_per_byte: 11.5,
    standalone_cycles_per_byte: 1.25,
  });
  expect(slow.cycles).toBeGreaterThan(5 * quick.cycles);
});

test('sim opens it', () => {
  expect(JSON.parse(sim({ ciphertext, tag }).stdout)).toMatchObject({ plaintext, authentic: true });
});

test('sim reads associated data from standard input', () => {
  expect(JSON.parse(sim({ plaintext, aad: '-' }, `${aad}\r\n`).stdout)).toMatchObject({ tag });
});

test('sim warns of a counter that is not the RFC’s', () => {
  expect(sim({ plaintext, counter: 7 })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('starts at 7'),
  });
});

test.each([
  [{ ciphertext, tag, aad: '00' }, 'The tag does not match'],
  [{ ciphertext }, 'Give the tag'],
  [{ tag }, 'Give the ciphertext'],
  [{ ciphertext, tag: '00' }, 'The tag has 2 hex digits; it needs 32'],
  [{ plaintext, aad: 'abc' }, 'The associated data has 3 hex digits'],
  [{ plaintext: '-', aad: '-' }, 'not both'],
  [{ ciphertext, tag: '-' }, 'The tag is “-”'],
  [{ plaintext, counter: 0 }, 'block 0 makes the one-time key'],
  [{ plaintext, design: 'pipe-4', aad: undefined }, 'pipe-4 needs --counter'],
  [{ ciphertext, tag, design: 'pipe-4', aad: undefined }, 'takes no --tag'],
])('sim refuses case %#', (changes, message) => {
  expect(sim(changes)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
