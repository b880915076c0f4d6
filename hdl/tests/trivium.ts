import { range } from '../../web/core/range.ts';

/** Trivium a bit at a time, as its specification has it. Cells count from 1. */
export function trivium(keyBits, length) {
  const s = Array(289).fill(0);
  keyBits.forEach((bit, index) => (s[index + 1] = bit));
  s.fill(1, 286);
  return range(4 * 288 + length)
    .map(() => {
      const t = [s[66] ^ s[93], s[162] ^ s[177], s[243] ^ s[288]];
      const fed = [
        t[2] ^ (s[286] & s[287]) ^ s[69],
        t[0] ^ (s[91] & s[92]) ^ s[171],
        t[1] ^ (s[175] & s[176]) ^ s[264],
      ];
      s.copyWithin(1, 0);
      [s[1], s[94], s[178]] = fed;
      return t[0] ^ t[1] ^ t[2];
    })
    .slice(4 * 288);
}

export const numberOf = (bits) => bits.reduceRight((value, bit) => (value << 1n) | BigInt(bit), 0n);
