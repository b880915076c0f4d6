const LIST = new Intl.ListFormat('en-GB');

/** Such as “a, b and c”. */
export function listed(items: readonly (string | number)[]): string {
  return LIST.format(items.map(String));
}
