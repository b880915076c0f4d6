/** The ciphers that a design may compute. */

export interface Cipher {
  name: 'chacha' | 'chacha-poly1305';
  rounds: number;
  /** Whether it takes associated data, and gives a tag. */
  authenticates: boolean;
}

/** ChaCha20's. */
export const ROUNDS = 20;

export function chacha(rounds = ROUNDS): Cipher {
  return { name: 'chacha', rounds, authenticates: false };
}

export const CHACHA20_POLY1305: Cipher = {
  name: 'chacha-poly1305',
  rounds: ROUNDS,
  authenticates: true,
};
