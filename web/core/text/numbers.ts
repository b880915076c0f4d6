// Each is made once, at its first use, since that takes long enough to delay a frame or the command.
let anyDigits: Intl.NumberFormat | undefined;
let threeDigits: Intl.NumberFormat | undefined;

/** With thousands separators and a true minus sign. */
export function formatNumber(value: number): string {
  const isCount = Number.isSafeInteger(value) && value >= 0;
  if (isCount) return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
  return (anyDigits ??= new Intl.NumberFormat('en')).format(value).replace('-', '−');
}

/** Such as “1 byte” or “1,280 bytes”. */
export function counted(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Whole from 100 up, and three digits below. */
export function rounded(value: number): string {
  if (value >= 100) return formatNumber(Math.round(value));
  threeDigits ??= new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
  return threeDigits.format(value);
}
