import { describe, expect, test } from 'vitest';
import { authenticated } from '../../../hdl/catalogue/ciphers.ts';
import { asPlainHex, toHex } from '../text/hex.ts';
import { parseStimulus } from './stimulus.ts';

const CLEAN = {
  key: 'ab'.repeat(32),
  nonce: '00'.repeat(12),
  counter: '1',
  message: '',
  encoding: 'hex',
};
const parse = (changes) => parseStimulus({ ...CLEAN, ...changes }, 'message', false, asPlainHex);

describe('hex', () => {
  test.each([
    '0a1bff02',
    '0A1BFF02',
    '0x0a1bff02',
    '0X0A1B 0XFF02',
    '0a 1b ff 02',
    '0a:1b:ff:02',
    '0a:1b:\r\n  ff:02:\r\n',
    '0a1\nbff02',
    '0A-1B-FF-02',
    '0x0a, 0x1b, 0xff, 0x02',
    '{ 0xa, 0x1b, 0xff, 0x2 };',
    '"\\x0a\\x1b\\xff\\x02"',
    '\ufeff0a\u00a01b\u200bff\t02',
    '0a1b_ff02',
  ])('reads %j', (message) => {
    expect(toHex(parse({ message }).stimulus.message)).toBe('0a1bff02');
  });

  test.each([
    ['0a1g', 'The message has “g” after 3 hex digits; it needs digits 0–9 and a–f.'],
    ['😀', 'The message has “😀” at its start; it needs digits 0–9 and a–f.'],
    ['0a1', 'The message has 3 hex digits; it needs an even number, two for each byte.'],
    [
      'a:1b:2',
      'The message has the group “a”, which is not whole bytes; each byte needs two digits.',
    ],
  ])('refuses %j', (message, problem) => {
    expect(parse({ message }).problems).toEqual({ message: problem });
  });
});

test('a wrong length names the field, what it has and what it needs', () => {
  expect(parse({ key: 'a'.repeat(63), nonce: '0'.repeat(30) }).problems).toEqual({
    key: 'The key has 63 hex digits; it needs 64 (32 bytes): 1 missing.',
    nonce: 'The nonce has 30 hex digits; it needs 24 (12 bytes): 6 too many.',
  });
});

test.each([
  ['0', 0],
  [' 42 ', 42],
  ['0x10', 16],
  ['010', 10],
  ['4,294,967,295', 2 ** 32 - 1],
])('reads the counter %j', (counter, value) => {
  expect(parse({ counter }).stimulus.counter).toBe(value);
});

test.each(['', '-1', '1.5', '1e3', '1,5', 'ff', '4294967296', '0x100000000'])(
  'refuses the counter %j',
  (counter) => {
    expect(parse({ counter }).problems.counter).toMatch(
      /^The counter is .*from 0 to 4,294,967,295/,
    );
  },
);

test('text is UTF-8, kept as typed', () => {
  expect(toHex(parse({ message: ' é\n', encoding: 'text' }).stimulus.message)).toBe('20c3a90a');
});

test.each(['text', 'hex'])('a %s message may have 64 KiB and no more', (encoding) => {
  const message = (bytes) => (encoding === 'hex' ? 'aa' : 'a').repeat(bytes);
  expect(parse({ encoding, message: message(65536) }).stimulus.message).toHaveLength(65536);
  expect(parse({ encoding, message: message(65537) }).problems.message).toMatch(
    /65,537 bytes; the limit is 65,536/,
  );
});

test('a message may use the last counter value but not wrap it', () => {
  expect(parse({ counter: '4294967295', message: '00'.repeat(64) }).stimulus).toBeDefined();
  expect(parse({ counter: '4294967295', message: '00'.repeat(65) }).problems.counter).toMatch(
    /would wrap.*2 blocks.*4,294,967,294 at most/,
  );
});

test('the lengths of the key and nonce are those of the cipher’s description', () => {
  const cipher = authenticated(
    { name: 'other', title: 'Other', rounds: 0 },
    { key: 16, nonce: 6, tag: 8 },
  );
  const read = (changes) =>
    parseStimulus({ ...CLEAN, ...changes }, 'message', false, undefined, cipher);
  expect(read({ key: 'ab'.repeat(16), nonce: 'cd'.repeat(6) }).stimulus).toMatchObject({
    key: { length: 16 },
    nonce: { length: 6 },
  });
  expect(read({ nonce: 'cd'.repeat(8) }).problems.nonce).toMatch(/\(6 bytes\): 4 too many\.$/);
});
