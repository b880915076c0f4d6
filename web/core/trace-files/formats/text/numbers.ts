/** Numbers as instruments, programs and spreadsheets spell them. */

export type DecimalMark = '.' | ',';

const MISSING = /^([-+]?nan(\(\w*\))?|#?n\/?a|null|none|-?1\.#(qnan|ind)0*)$/i;
const INFINITE = /^([-+]?)(inf|infinity|∞|1\.#inf0*)$/i;
const PLAIN = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = {
  '.': /^[-+]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?$/,
  ',': /^[-+]?[1-9]\d{0,2}([. '’]\d{3})+(,\d*)?$/,
};

function unusualNumber(cell: string, mark: DecimalMark): number | undefined {
  let text = cell.normalize('NFKC').trim().replaceAll('−', '-');
  if (text === '' || MISSING.test(text)) return NaN;
  const infinite = INFINITE.exec(text);
  if (infinite) return infinite[1] === '-' ? -Infinity : Infinity;
  text = text.replace(/^\(([\d., ]+)\)$|^([\d., ]+)-$/, '-$1$2');
  if (GROUPED[mark].test(text)) text = text.replace(mark === '.' ? /[, '’]/g : /[. '’]/g, '');
  if (mark === ',') {
    if (text.includes('.') || text.endsWith(',')) return undefined;
    text = text.replace(',', '.');
  }
  return PLAIN.test(text) ? Number(text) : undefined;
}

/** NaN for an empty cell or a missing value, and undefined for what is not a number. */
export function parseNumber(cell: string, mark: DecimalMark): number | undefined {
  if (mark === '.' || !cell.includes('.')) {
    const value = Number(mark === '.' ? cell : cell.replace(/,(?=\d)/, '.'));
    // `Number` also takes blanks for 0, and reads `0b11`, which is more likely to be hex.
    const second = cell.charCodeAt(1) | 0x20;
    if (value === 0 ? PLAIN.test(cell) : !Number.isNaN(value) && second !== 0x62) return value;
  }
  return /^0x[\da-f]+$/i.test(cell) ? Number(cell) : unusualNumber(cell, mark);
}

/** Whether `values` rise or fall in equal steps, as times and counters do, give or take rounding. */
export function isRamp(values: (number | undefined)[]): boolean {
  const first = values[0] ?? NaN;
  const step = ((values.at(-1) ?? NaN) - first) / (values.length - 1);
  const tolerance = Math.abs(step) / 4;
  return values.every((value = NaN, index) => Math.abs(value - first - index * step) < tolerance);
}

/** Whether `values` count up from 0 or 1. */
export function isCounter(values: (number | undefined)[]): boolean {
  const first = values[0];
  return (first === 0 || first === 1) && values.every((value, index) => value === first + index);
}
