/** The reference functions that a bench file may name, and the values that each takes and gives. */

interface ReferenceField {
  name: string;
  bits: number;
  /** If the core has no such input, it is zero. */
  optional?: boolean;
}

export interface Reference {
  name: string;
  title: string;
  /** As `wasm/crates/cipher/src/reference.rs` names it. */
  cipher: string;
  rounds: number;
  fields: ReferenceField[];
}

function chacha(rounds: number, isOriginal: boolean): Reference {
  return {
    name: `chacha${rounds}${isOriginal ? '-64' : ''}`,
    title: `ChaCha${rounds}${isOriginal ? ' with a 64-bit nonce' : ''}`,
    cipher: isOriginal ? 'chacha-original' : 'chacha',
    rounds,
    fields: [
      { name: 'key', bits: 256 },
      { name: 'nonce', bits: isOriginal ? 64 : 96 },
      { name: 'counter', bits: isOriginal ? 64 : 32, optional: true },
      { name: 'text', bits: 512, optional: true },
      { name: 'output', bits: 512 },
    ],
  };
}

const BLOCK = ['text', 'output'].map((name) => ({ name, bits: 128 }));

export const REFERENCES: readonly Reference[] = [
  ...[false, true].flatMap((isOriginal) => [20, 12, 8].map((rounds) => chacha(rounds, isOriginal))),
  {
    name: 'quarter-round',
    title: 'ChaCha’s quarter round',
    cipher: 'quarter-round',
    rounds: 0,
    fields: BLOCK,
  },
  ...[128, 256].map((bits) => ({
    name: `aes-${bits}`,
    title: `AES-${bits} encryption`,
    cipher: 'aes',
    rounds: 0,
    fields: [{ name: 'key', bits }, ...BLOCK],
  })),
];
