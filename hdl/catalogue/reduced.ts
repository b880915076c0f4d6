/** What is said of a design that runs ChaCha8 or ChaCha12, wherever it is named. */
import { ROUNDS } from './ciphers.ts';
import type { DesignSpec } from './design.ts';

type Named = Pick<DesignSpec, 'id' | 'cipher'>;

const LIST = new Intl.ListFormat('en-GB');

export function isReduced({ cipher }: Pick<Named, 'cipher'>): boolean {
  return cipher.rounds > 0 && cipher.rounds < ROUNDS;
}

/** Its id, and its cipher unless that is ChaCha20. */
export function nameWithCipher(design: Named): string {
  return isReduced(design) ? `${design.id} (ChaCha${design.cipher.rounds})` : design.id;
}

/** Undefined if they all run ChaCha20. */
export function reducedNote(designs: readonly Named[]): string | undefined {
  const reduced = [...new Set(designs.filter(isReduced))];
  const counts = [...new Set(reduced.map(({ cipher }) => cipher.rounds))].sort((a, b) => a - b);
  if (counts.length === 0) return undefined;
  const ciphers = LIST.format(counts.map((rounds) => `ChaCha${rounds}`));
  const who =
    reduced.length > 2
      ? `Designs ending in ${LIST.format(counts.map((rounds) => `-${rounds}`))}`
      : LIST.format(
          reduced.toSorted((a, b) => a.cipher.rounds - b.cipher.rounds).map(({ id }) => id),
        );
  const [kind, whose] =
    counts.length > 1 ? ['different ciphers', 'their'] : ['a different cipher', 'its'];
  return `${who} ${reduced.length > 1 ? 'run' : 'runs'} ${ciphers}, ${kind} with ${LIST.format(counts.map(String))} rounds instead of ${ROUNDS}: ${whose} ciphertext is not ChaCha20’s.`;
}
