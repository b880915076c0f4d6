/** Made at its first use, since that takes milliseconds. */
let format: Intl.ListFormat | undefined;

/** Such as “a, b and c”. */
export function listed(items: readonly (string | number)[]): string {
  return (format ??= new Intl.ListFormat('en-GB')).format(items.map(String));
}
