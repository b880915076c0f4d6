import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvLines } from './csv.ts';

test.each([
  ['plain', 'plain'],
  ['', ''],
  ['a-b = c; d', 'a-b = c; d'],
  ['Mölder, µV', '"Mölder, µV"'],
  ['run 7, "fast"', '"run 7, ""fast"""'],
  ['two\r\nlines', '"two\r\nlines"'],
  [{ quoted: 'plain' }, '"plain"'],
  ['=1+1', "'=1+1"],
  ['=SUM(A1,B1)', `"'=SUM(A1,B1)"`],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-2+3', "'-2+3"],
  ['+x', "'+x"],
  ['＝1+1', "'＝1+1"],
  ['\tx', "'\tx"],
  ['a;=1+1', "a;'=1+1"],
  ['a;"=1+1"', `"a;'""=1+1"""`],
  [{ quoted: 'a\n=1+1' }, `"a\n'=1+1"`],
  ['-5', "'-5"],
  [-5, '-5'],
  [-1.5e-7, '-1.5e-7'],
  [NaN, ''],
  [{ digits: '-3.80' }, '-3.80'],
  [{ digits: '< 0.01' }, '< 0.01'],
  [{ digits: '-1+A1' }, "'-1+A1"],
])('%j is written as %j', (cell, written) => {
  expect(csvLines([[1, cell, 2]])).toBe(`1,${written},2\r\n`);
});

const text = fc.string({ unit: fc.constantFrom(...'a1 ,;"\t\r\n=+-@＝é') });
const tables = fc.array(fc.tuple(text, fc.double({ noNaN: true }), text), { minLength: 1 });

test('another reader gets every cell back, but for the apostrophes', () => {
  const readsBack = fc.property(tables, (rows) => {
    const read = parse(csvLines(rows)).map((row) => row.map((cell) => cell.replaceAll("'", '')));
    expect(read).toEqual(rows.map((row) => row.map(String)));
  });
  fc.assert(readsBack, { seed: 1 });
});

test.each([',', ';', '\t'])('split at %j, no text starts a formula', (delimiter) => {
  const isInert = fc.property(text, (cell) => {
    const line = csvLines([['name', cell]]);
    const cells =
      delimiter === ',' ? parse(line).flat() : line.split(new RegExp(`[${delimiter}\r\n]`));
    expect(cells.filter((each) => /^ *[=+\-@＝]/.test(each))).toEqual([]);
  });
  fc.assert(isInert, { seed: 1, numRuns: 1000 });
});
