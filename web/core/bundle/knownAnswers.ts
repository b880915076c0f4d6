/** What a bundle checks a cipher against when its test bench and its host script have no model of it. */
import type { Design } from '../design.ts';
import { defaultInputs } from '../power/inputs.ts';
import type { Engine } from '../simulation/service.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { toHex } from '../text/hex.ts';

export const KNOWN_ANSWERS_FILE = 'host/known_answers.csv';

export type Reference = Pick<Engine, 'referenceOutput'>;
type Message = Record<'key' | 'nonce' | 'aad' | 'text', Uint8Array>;

const NONE = new Uint8Array();

/** Bytes that all differ, so that any two that are exchanged change the answer. */
function pattern(length: number, first: number): Uint8Array {
  return Uint8Array.from({ length }, (_, place) => first + 37 * place);
}

/** The first is the oscilloscope's fixed class, which is the capture script's too. */
function messages({ cipher }: Design, stimulus: Stimulus): Message[] {
  const { key = NONE, nonce = NONE, aad = NONE, text = NONE } = defaultInputs(cipher);
  const other = { key: pattern(key.length, 0xc1), nonce: pattern(nonce.length, 0x9e) };
  return [
    { key, nonce, aad, text },
    { ...other, aad: NONE, text: NONE },
    // Each ends inside a block of any size, and the first bit is the one on which CLOC decides.
    { ...other, aad: pattern(19, 0x80), text: pattern(37, 1) },
    {
      key: stimulus.key,
      nonce: stimulus.nonce,
      aad: stimulus.authentication?.aad ?? NONE,
      text: stimulus.message,
    },
  ];
}

export async function knownAnswersFile(
  design: Design,
  stimulus: Stimulus,
  reference: Reference,
): Promise<string> {
  const { name, rounds } = design.cipher;
  const rows = messages(design, stimulus).map(async (message) => {
    const { key, nonce, aad, text } = message;
    const output = await reference.referenceOutput(name, rounds, message);
    const sealed = [output.subarray(0, text.length), output.subarray(text.length)];
    return [key, nonce, aad, text, ...sealed].map((field) => toHex(field)).join(',');
  });
  return [
    `# Known answers, version 1, from ChaCha Lab's reference function ${name}`,
    'key,nonce,aad,plaintext,ciphertext,tag',
    ...new Set(await Promise.all(rows)),
    '',
  ].join('\n');
}
