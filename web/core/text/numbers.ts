// `toLocaleString` builds a formatter at each call, which is slow enough to delay an animation frame.
const FORMAT = new Intl.NumberFormat('en');

/** With thousands separators and a true minus sign. */
export function formatNumber(value: number): string {
  return FORMAT.format(value).replace('-', '−');
}

/** Such as “1 byte” or “1,280 bytes”. */
export function counted(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Whole from 100 up, and three digits below. */
export function rounded(value: number): string {
  return value >= 100 ? formatNumber(Math.round(value)) : THREE_DIGITS.format(value);
}
