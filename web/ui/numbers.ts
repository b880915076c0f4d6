// One formatter for all: `toLocaleString` builds a new one at each call, which shows in a frame's time.
const FORMAT = new Intl.NumberFormat('en');

/** With thousands separators and a true minus sign. */
export function formatNumber(value: number): string {
  return FORMAT.format(value).replace('-', '−');
}
