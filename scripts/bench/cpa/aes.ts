/** Simulated AES captures, from FIPS 197's example key. Nothing here is shared with the attack. */
import { createCipheriv } from 'node:crypto';
import { normal, seededUniform } from '../tvla/noises.ts';

/** Appendix A.1: the cipher key, and words 40 to 43 of its schedule. */
export const KEY = Buffer.from('2b7e151628aed2a6abf7158809cf4f3c', 'hex');
export const LAST_ROUND_KEY = Buffer.from('d014f9a8c9ee2589e13f0cc8b6630ca6', 'hex');
/** ShiftRows moves the state's byte `SHIFTED[n]` to place n. */
const SHIFTED = [0, 5, 10, 15, 4, 9, 14, 3, 8, 13, 2, 7, 12, 1, 6, 11];

function product(left: number, right: number): number {
  const doubled = (left << 1) ^ (left & 0x80 ? 0x11b : 0);
  return right === 0 ? 0 : (right & 1 ? left : 0) ^ product(doubled, right >> 1);
}

const BYTES = Array.from({ length: 256 }, (_, value) => value);

export const SBOX = BYTES.map((value) => {
  const inverse = BYTES.find((other) => product(value, other) === 1) ?? 0;
  const spread = [0, 1, 2, 3, 4].reduce((sum, shift) => sum ^ (inverse << shift), 0);
  return (spread ^ (spread >> 8) ^ 0x63) & 0xff;
});
const INVERSE = BYTES.map((value) => SBOX.indexOf(value));

export const weight = (value: number): number => value.toString(2).replaceAll('0', '').length;

/** The bits that leak, from one trace's texts and a guess of one byte of the round's key. */
type Leak = (plain: Buffer, cipher: Buffer, byte: number, guess?: number) => number;

const first = (plain: Buffer, byte: number, guess = KEY.readUInt8(byte)): number =>
  plain.readUInt8(byte) ^ guess;
const last = (cipher: Buffer, byte: number, guess = LAST_ROUND_KEY.readUInt8(byte)): number =>
  INVERSE[cipher.readUInt8(byte) ^ guess] ?? 0;

export const LEAKS = {
  plaintext: (plain, _, byte) => plain.readUInt8(byte),
  firstInput: (plain, _, byte, guess) => first(plain, byte, guess),
  firstOutput: (plain, _, byte, guess) => SBOX[first(plain, byte, guess)] ?? 0,
  lastInput: (_, cipher, byte, guess) => last(cipher, byte, guess),
  lastDistance: (_, cipher, byte, guess) =>
    last(cipher, byte, guess) ^ cipher.readUInt8(SHIFTED[byte] ?? 0),
} satisfies Record<string, Leak>;

export interface AesDevice {
  traces: number;
  samples: number;
  noise: number;
  seed?: number;
  /** Byte n leaks at `sample + n * spacing`. */
  leaks: { leak: keyof typeof LEAKS; sample: number; spacing?: number; gain?: number }[];
}

export interface AesCapture {
  values: Float32Array;
  plaintexts: Buffer;
  ciphertexts: Buffer;
  /** Each trace's plaintext, and then its ciphertext. */
  both: Buffer;
}

export function aesCapture({ traces, samples, noise, seed = 1, leaks }: AesDevice): AesCapture {
  const uniform = seededUniform(seed);
  const plaintexts = Buffer.from(new Uint8Array(16 * traces).map(() => 256 * uniform()));
  const ciphertexts = createCipheriv('aes-128-ecb', KEY, null).update(plaintexts);
  const values = new Float32Array(traces * samples).map(() => noise * normal(uniform));
  const both = Buffer.alloc(32 * traces);
  for (let trace = 0; trace < traces; trace++) {
    const plain = plaintexts.subarray(16 * trace, 16 * trace + 16);
    const cipher = ciphertexts.subarray(16 * trace, 16 * trace + 16);
    both.set([...plain, ...cipher], 32 * trace);
    for (const { leak, sample, spacing = 1, gain = 1 } of leaks) {
      for (let byte = 0; byte < 16; byte++) {
        const at = trace * samples + sample + byte * spacing;
        values[at] = (values[at] ?? 0) + gain * weight(LEAKS[leak](plain, cipher, byte, undefined));
      }
    }
  }
  return { values, plaintexts, ciphertexts, both };
}
