/** XML has no way to write control characters, so one in a name would spoil an exported figure. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
}
