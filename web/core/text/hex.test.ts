import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RFC_BLOCK_EXAMPLE } from '../simulation/examples.ts';
import { hexDigits, TextProblem, toHex } from './hex.ts';
import { parseStimulus } from '../simulation/stimulus.ts';

const KEY = '8b4ae5f1a94106a0956a26afbccdafe562f90a945f5693c642276ad5ab2da739';
const key = Buffer.from(KEY, 'hex');
const pairs = KEY.match(/../g);
const list = (spell, separator = ', ') => pairs.map(spell).join(separator);
const prefixed = list((pair) => `0x${pair}`);
const words = Array.from({ length: 8 }, (_, at) => key.readUInt32LE(4 * at));
const hexWords = words.map((word) => `0x${word.toString(16).padStart(8, '0')}`).join(', ');

function parse(changes, warns = true) {
  const warnings = [];
  const text = { ...RFC_BLOCK_EXAMPLE, message: '', encoding: 'hex', ...changes };
  const warn = warns ? (warning) => warnings.push(warning) : undefined;
  return { ...parseStimulus(text, 'message', false, warn), warnings };
}

const XXD = `00000000: 8b4a e5f1 a941 06a0 956a 26af bccd afe5  .J...A...j&.....
00000010: 62f9 0a94 5f56 93c6 4227 6ad5 ab2d a739  b..._V..B'j..-.9
`;
const HEXDUMP = `00000000  8b 4a e5 f1 a9 41 06 a0  95 6a 26 af bc cd af e5  |.J...A...j&.....|
00000010  62 f9 0a 94 5f 56 93 c6  42 27 6a d5 ab 2d a7 39  |b..._V..B'j..-.9|
00000020
`;
const halves = [pairs.slice(0, 16).join(' '), pairs.slice(16).join(' ')];

test.each([
  `static const uint8_t key[32] = {${prefixed}};`,
  `unsigned char key[] = { /* it's 32, = 0x20 */\n${list((pair) => `0x${pair}U`, ', // next\n')},\n};`,
  `#define KEY { ${prefixed} }`,
  `std::array<uint8_t, 32> key{${prefixed}};`,
  `const char *key = "${list((pair) => `\\x${pair}`, '').replace('\\x62', '"\n"\\x62')}";`,
  `let key: [u8; 32] = [${list((pair) => `0x${pair}_u8`)}];`,
  `const KEY: &[u8] = &[${[...key]}];`,
  `let key = hex!("${KEY}");`,
  `vec![${prefixed}]`,
  `key := []byte{${prefixed}}`,
  `key = bytes.fromhex('${KEY}')  # the device's`,
  `unhexlify(b"${KEY}")`,
  String.raw`b"\x8bJ\xe5\xf1\xa9A\x06\xa0\x95j&\xaf\xbc\xcd\xaf\xe5b\xf9\n\x94_V\x93\xc6B'j\xd5\xab-\xa79"`,
  `bytearray([${[...key]}])`,
  `array([${[...key]}], dtype=uint8)`,
  `[${[...key].join(' ')}]`,
  [...key].join(', '),
  `byte[] key = new byte[] {${list((pair) => `(byte) 0x${pair}`)}};`,
  `[${[...new Int8Array(key)].join(', ')}]`,
  `256'h${KEY}`,
  `localparam logic [255:0] Key = 256'h${KEY.replace(/.{8}(?!$)/g, '$&_')}; // test`,
  `key <= {128'h${KEY.slice(0, 32)}, 128'h${KEY.slice(32)}};`,
  `'{${list((pair) => `8'h${pair}`)}}`,
  `constant KEY : std_logic_vector(255 downto 0) := X"${KEY}"; -- test`,
  `x"${KEY.slice(0, 32)}" & x"${KEY.slice(32)}"`,
  `(${list((pair) => `x"${pair}"`)})`,
  `(${list((pair) => `16#${pair}#`)})`,
  `Key = ${pairs.join(':')}.`,
  `key: ${KEY}`,
  `"key": "${KEY}",`,
  XXD,
  XXD.replaceAll('\n', ' '),
  HEXDUMP,
  `000  ${halves[0]}\n016  ${halves[1]}`,
  `0000000 ${halves[0]}\n0000020 ${halves[1]}\n0000040`,
  `0000 - ${halves[0].replace('a0 ', 'a0-')}\r\n0010 - ${halves[1]}`,
])('reads %j, as a key and as a message', (text) => {
  const { stimulus, problems, warnings } = parse({
    key: text,
    message: /^\[\d+ /.test(text) ? KEY : text,
  });
  expect([problems, warnings]).toEqual([undefined, []]);
  expect([toHex(stimulus.key), toHex(stimulus.message)]).toEqual([KEY, KEY]);
});

test.each([
  'uint8_t nonce[12] = {0};',
  '[0u8; 12]',
  'bytes(12)',
  "b'\\x00' * 12",
  'new byte[12]',
  "96'h0",
  "{12{8'h00}}",
  "(others => '0')",
  '{0x00000000, 0x00000000, 0x00000000}',
])('reads %j as zeros', (nonce) => {
  const { stimulus, warnings } = parse({ nonce });
  expect([toHex(stimulus.nonce), warnings]).toEqual(['00'.repeat(12), []]);
});

test('reads a range, a counter and a word as literals', () => {
  const { stimulus } = parse({ key: 'bytes(range(32))', counter: "32'd7" });
  expect([toHex(stimulus.key), stimulus.counter]).toEqual([RFC_BLOCK_EXAMPLE.key, 7]);
  expect(hexDigits("32'hdead_beef")).toBe('deadbeef');
});

describe('text with two readings', () => {
  const decimals = Array.from({ length: 32 }, (_, at) => 32 + at);
  test.each([
    [`{${hexWords}}`, hexWords.replace(/0x|, /g, ''), '32-bit words', KEY],
    [
      `[${decimals.join(', ')}]`,
      decimals.join(''),
      'decimal',
      Buffer.from(decimals).toString('hex'),
    ],
  ])('%s is plain hex with a warning, or else refused', (text, plain, kind, meant) => {
    const names = expect.stringMatching(`${kind}.*${meant}`);
    const { stimulus, warnings } = parse({ key: text });
    expect([toHex(stimulus.key), warnings]).toEqual([plain, [names]]);
    expect(parse({ key: text }, false).problems).toEqual({ key: names });
  });

  test('a declaration settles that digits are decimal', () => {
    expect([...parse({ key: `key = [${decimals}]` }).stimulus.key]).toEqual(decimals);
  });

  test.each([
    `uint32_t key[8] = {${hexWords}};`,
    `[${words}]`,
    `{${hexWords.replaceAll('0x', "32'h")}}`,
  ])('the byte order of %s is asked for', (text) => {
    expect(parse({ key: text }).problems.key).toMatch(new RegExp(`32-bit words.*${KEY}`));
  });
});

test.each([
  ['nonce', '4551370e99b2d74c', /64-bit nonce.*000000004551370e99b2d74c/],
  ['nonce', '01020000000000004551370e99b2d74c', /OpenSSL.*counter 513 .*000000004551370e99b2d74c/],
  ['nonce', KEY.slice(0, 48), /XChaCha20.*0000000062f90a945f5693c6/],
  ['key', KEY.slice(32), /128-bit/],
  ['key', `128'h${KEY}`, /width of 128 bits/],
  ['key', '[1, 2, 300]', /300 in a list of bytes/],
  ['key', XXD.replace('00000010', '00000020'), /line 2 do not agree/],
  ['key', '0000000 4a8b f1e5\n0000004', /hexdump -C/],
  ['key', `key = {${prefixed}}; nonce = {0};`, /several assignments/],
  ['message', HEXDUMP.replace('00000020', '*\n00000040'), /-v/],
  ['message', '[0u8; 99999999999]', /too many/],
  ['message', '{0x01, // first 0x02}', /not closed/],
  ['message', 'a\0b\0', /UTF-16/],
])('explains the %s %j', (field, text, message) => {
  expect(parse({ [field]: text }).problems[field]).toMatch(message);
});

test('plain hex in any grouping keeps its meaning', () => {
  const groups = fc.array(fc.stringMatching(/^([0-1]\d|[\da-f]{2}){1,4}$/), { minLength: 1 });
  const separator = fc.constantFrom(' ', '\n', ':', ', ', '-', '_', ' 0x');
  const property = fc.property(
    groups,
    separator,
    fc.constantFrom('', '[]', '""', '{}'),
    (parts, between, ends) => {
      const message = ends.charAt(0) + parts.join(between) + ends.charAt(1);
      expect(toHex(parse({ message }).stimulus.message)).toBe(parts.join(''));
    },
  );
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test('any text gives digits or a problem', () => {
  const pieces = fc.constantFrom(
    ...`[ ] { } ( ) , ; = ' " * 0 12 0x1 8'h b x \\ - u8 range bytes # 0000: \n`.split(' '),
    ' ',
  );
  const property = fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
    try {
      expect(hexDigits(parts.join(''), { bytes: 'whole' })).toMatch(/^[\da-f]*$/);
    } catch (error) {
      if (!(error instanceof TextProblem)) throw error;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 5000 });
});
