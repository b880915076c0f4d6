/**
 * The one CSV writer: RFC 4180's quoting, and no text that a spreadsheet would run as a formula.
 * csv-stringify guards only a cell’s first character, and is slower on long tables.
 */

export type CsvCell =
  /** Empty if it is NaN. */
  | number
  | string
  /** A number whose digits are already chosen, such as “-1.50”. Anything else is taken as text. */
  | { digits: string }
  /** Text that is quoted even if it need not be. */
  | { quoted: string };

/** Opens a file, so that Excel reads it as UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

const DECIMAL = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Where the list separator is a semicolon, a spreadsheet ignores our quotes and starts a cell here. */
const INNER_FORMULA = /([;\t\r\n]\s*)(?=[=+\-@＝＋－＠"])/g;

/** An apostrophe makes a spreadsheet take what follows as text. */
function textField(text: string, isQuoted = /[",\r\n]/.test(text)): string {
  const guarded = (FORMULA.test(text) ? `'${text}` : text).replace(INNER_FORMULA, "$1'");
  return isQuoted ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function field(cell: CsvCell): string | number {
  if (typeof cell === 'number') return Number.isNaN(cell) ? '' : cell;
  if (typeof cell === 'string') return textField(cell);
  if ('quoted' in cell) return textField(cell.quoted, true);
  return DECIMAL.test(cell.digits) ? cell.digits : textField(cell.digits);
}

export function csvLines(rows: readonly (readonly CsvCell[])[], lineEnd = '\r\n'): string {
  return rows.map((row) => row.map(field).join(',') + lineEnd).join('');
}
