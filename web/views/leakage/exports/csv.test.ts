import { expect, test } from 'vitest';
import { textCell } from './csv.ts';

test.each([
  ['run 7, "fast"', '"run 7, ""fast"""'],
  ['=1+1', `"'=1+1"`],
  [' @SUM(A1)', `"' @SUM(A1)"`],
  ['-2+3', `"'-2+3"`],
  ['+x', `"'+x"`],
  ['a;=1+1', `"a;'=1+1"`],
  ['a\n=1+1', `"a\n'=1+1"`],
])('%j stays text in a spreadsheet', (text, cell) => {
  expect(textCell(text)).toBe(cell);
});
