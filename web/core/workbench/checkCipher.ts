/** Checks a design with one of our protocols against its cipher's reference function. */
import { fieldBytes, hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { isBigEndian } from '../../../hdl/catalogue/design.ts';
import { exampleKeyAndNonce } from '../simulation/examples.ts';
import { BLOCK_BYTES } from '../simulation/stimulus.ts';
import { fromHex, toHex } from '../text/hex.ts';
import { referenceOutput } from '../simulation/reference.ts';
import type { Values } from './references.ts';
import { arbitraryBits } from './runs.ts';
import type { Subject } from './runs.ts';
import { checkCases } from './check.ts';
import type { Case, Check, WrongWord } from './check.ts';

/** A word is shown as its port carries it. ChaCha's have their first byte lowest. */
function firstWrongWord(
  expected: Uint8Array,
  found: Uint8Array,
  littleEndian: boolean,
): (Pick<WrongWord, 'expected' | 'found'> & { byte: number }) | undefined {
  const byte = expected.findIndex((value, place) => value !== found[place]);
  const word = (bytes: Uint8Array): string => {
    const four = bytes.slice(byte - (byte % 4), byte - (byte % 4) + 4);
    return toHex(littleEndian ? four.reverse() : four);
  };
  return byte < 0 ? undefined : { byte, expected: word(expected), found: word(found) };
}

/** It tries the example's key, and another whose counter carries. */
export function checkCipher(subject: Subject): Check {
  const { cipher, periodBlocks, protocol } = subject.spec;
  const isOther = hasOtherCipher(subject.spec);
  const caseOf = (key: Uint8Array, nonce: Uint8Array, counter: number, bytes: number): Case => {
    const [text, aad] = [arbitraryBits('text', 8 * bytes), arbitraryBits('aad', 8 * 21)];
    const more: Values = cipher.authenticates
      ? { aad }
      : { counter: new Uint8Array(Uint32Array.of(counter).buffer) };
    const expected = referenceOutput(cipher.name, cipher.rounds, { key, nonce, text, ...more });
    return {
      stimulus: {
        key,
        nonce,
        counter,
        message: text,
        ...(cipher.authenticates && { authentication: { aad } }),
      },
      judge({ run, progress }) {
        const wrongIn = (
          start: number,
          end: number,
          given: Uint8Array = new Uint8Array(),
        ): ReturnType<typeof firstWrongWord> => {
          const word = firstWrongWord(expected.subarray(start, end), given, !isBigEndian(protocol));
          return word && { ...word, byte: start + word.byte };
        };
        const found =
          wrongIn(0, bytes, run.ciphertext()) ?? wrongIn(bytes, expected.length, run.tag());
        if (!found) return {};
        const { byte, ...words } = found;
        const place =
          byte >= bytes
            ? `word ${(byte - bytes) >> 2} of the tag`
            : isOther
              ? `word ${byte >> 2} of the ciphertext`
              : `word ${(byte % BLOCK_BYTES) >> 2} of block ${Math.floor(byte / BLOCK_BYTES) + 1}`;
        return {
          wrong: { ...words, place, cycle: run.byteCycles()[byte] ?? progress.reachedCycle },
        };
      },
    };
  };
  const example = exampleKeyAndNonce(cipher);
  const arbitrary = (field: string): Uint8Array =>
    arbitraryBits(field, 8 * (fieldBytes(cipher, field) ?? 0));
  return checkCases(subject, `the reference ${cipher.title}`, [
    caseOf(fromHex(example.key), fromHex(example.nonce), 1, BLOCK_BYTES),
    caseOf(
      arbitrary('key'),
      arbitrary('nonce'),
      cipher.authenticates ? 1 : 0x7fff_ffff,
      BLOCK_BYTES * periodBlocks + 37,
    ),
  ]);
}
