import fc from 'fast-check';
import { expect, test } from 'vitest';
import { charactersOf, excerptOf } from './characters.ts';

test('a character spans its bytes, with any accent', () => {
  const spans = charactersOf(Buffer.from('aß日😀e\u0301')).map(({ text, length }) => [
    text,
    length,
  ]);
  expect(spans).toEqual([
    ['a', 1],
    ['ß', 2],
    ['日', 3],
    ['😀', 4],
    ['e\u0301', 3],
  ]);
});

test('any bytes are covered once, and each character is what its bytes encode', () => {
  const bytes = fc.array(fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.string({ unit: 'binary' })));
  fc.assert(
    fc.property(bytes, (pieces) => {
      const all = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
      const again = charactersOf(all).map(({ start, text }) => Buffer.from(text ?? [all[start]]));
      expect(Buffer.concat(again)).toEqual(all);
    }),
    { seed: 1 },
  );
});

test.each([
  [Buffer.from('abc'), 'abc'],
  [Buffer.from('abcd'), 'abc…'],
  [Buffer.from('ab😀'), 'ab😀'],
  [Buffer.of(0x41, 0xc3, 0x0a), 'A··'],
  [Buffer.from('\u202e'), '···'],
])('the first three bytes of %o read “%s”', (bytes, text) => {
  expect(excerptOf(bytes, 3)).toBe(text);
});
