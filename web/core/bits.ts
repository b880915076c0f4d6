/** The Hamming weight of some 32-bit words. */
export function countOnes(words: Iterable<number>): number {
  let count = 0;
  for (let word of words) for (; word !== 0; word &= word - 1) count++;
  return count;
}

/** The lowest `width` bits, highest first. */
export function binary(word: number, width: number): string {
  return (word >>> 0).toString(2).padStart(width, '0').slice(-width);
}
