import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { startDecoding } from '../../io/decoding.ts';
import { Cells, Selection } from './cells.ts';
import { splitCells } from './dialect.ts';
import { Lines } from './lines.ts';
import { parseNumber } from './numbers.ts';

beforeAll(() => startDecoding('test', 'text'));

const linesOf = (text) => Lines.of(new TextEncoder().encode(text), 1);
const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }).map((all) => all.join(''));

test.each(['.', ','])('Rust rounds as JavaScript does, with the mark %s', (mark) => {
  const anyDouble = fc.double({ noNaN: true, noDefaultInfinity: true });
  const number = fc.oneof(
    fc.stringMatching(/^[-+]?\d{1,9}(\.\d{1,9})?([eE][-+]?\d\d?)?$/),
    fc.stringMatching(/^-?\d{0,3}\.\d{12,24}(e-?\d{1,3})?$/),
    anyDouble.map(String),
    anyDouble.map((value) => value.toExponential(18)),
  );
  const hard = ['9007199254740993', '18446744073709551617', '1e23', '8.5e-23', '-0', '2e308'];
  const tiny = ['4.9e-324', '2.4703282292062327e-324', '2.2250738585072011e-308'];
  const texts = [...hard, ...tiny, ...fc.sample(number, { seed: 3, numRuns: 10_000 })];
  const lines = linesOf(texts.join('\n').replaceAll('.', mark));
  const cells = new Cells(lines, { separator: ';', mark }, 1, Selection.all(1));
  expect([...cells.plainNumbers().values]).toEqual(texts.map(Number));
});

test('any row has the cells and numbers that its text has', () => {
  const pieces = [
    ...'0159,,,;;\t  ..-+e"x[]µ\u00a0',
    '12',
    '3.5',
    '"7"',
    '"1,5"',
    '1,2,3,4,5,6,7,8',
  ];
  const property = fc.property(
    fc.oneof(textOf(...pieces), textOf(...pieces.filter((piece) => !'"[]'.includes(piece)))),
    fc.record({ separator: fc.constantFrom(...',;\t \ne§'), mark: fc.constantFrom(...'.,') }),
    fc.integer({ min: 1, max: 60 }),
    fc.array(fc.oneof(fc.nat(3), fc.nat(59)), { maxLength: 6 }),
    (text, dialect, width, columns) => {
      const cells = new Cells(
        linesOf(`0\n${text}\n`).slice(1),
        dialect,
        width,
        new Selection(columns),
      );
      const expected = splitCells(text, dialect.separator);
      const last = expected.findLastIndex((cell, at) => at < width || cell.trim() !== '');
      expect(cells.count(0)).toBe(last + 1);
      for (const column of columns) {
        expect(cells.text(0, column)).toBe(expected[column] ?? '');
        expect(cells.number(0, column)).toBe(parseNumber(expected[column] ?? '', dialect.mark));
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test('lines end in LF, CR or CRLF', () => {
  const property = fc.property(textOf(...'\n\r1a" µ', '\r\n'), (text) => {
    const expected = text.split(/\r\n?|\n/);
    if (expected.at(-1) === '') expected.pop();
    expect(linesOf(text).toArray()).toEqual(expected.map((text, at) => ({ number: at + 1, text })));
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
