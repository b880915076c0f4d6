// Messages for the designs that have the CAESAR hardware API's ports.
import { fieldBytes } from '../catalogue/ciphers.ts';
import { DESIGNS } from '../../web/core/catalogue.ts';
import { referenceOutput } from '../../web/core/simulation/reference.ts';
import { stimulusActions } from '../../web/core/simulation/simulation.ts';
import { toHex } from '../../web/core/text/hex.ts';
import { finished } from '../../web/test-support/simulate.ts';

export const CAESAR = DESIGNS.filter(({ protocol }) => protocol.kind === 'caesar');

export function randomMessage({ cipher }, random, aadBytes, textBytes) {
  return {
    ...random.stimulus(textBytes),
    key: random.bytes(fieldBytes(cipher, 'key')),
    nonce: random.bytes(fieldBytes(cipher, 'nonce')),
    authentication: { aad: random.bytes(aadBytes) },
  };
}

/** The reference function's ciphertext and tag. */
export function sealed({ cipher }, { key, nonce, message, authentication: { aad } }) {
  const output = referenceOutput(cipher.name, 0, { key, nonce, aad, text: message });
  return { text: output.slice(0, message.length), tag: output.slice(message.length) };
}

export function opening(stimulus, { text, tag }) {
  return { ...stimulus, message: text, authentication: { ...stimulus.authentication, tag } };
}

export async function outcome(design, actions) {
  const { ciphertext, tag, authentic } = await (await finished(design, actions)).output();
  return { text: toHex(ciphertext), tag: toHex(tag), authentic };
}

export const without = (actions, ...kinds) => actions.filter(({ kind }) => !kinds.includes(kind));

/** `ports` has a bit for each of public, secret and random. The output is always read. */
export const drive = (ports, word, cycles = 1) => ({
  kind: 'drive',
  control: ports | 0b1000,
  bytes: new Uint8Array(Uint32Array.of(word).buffer).reverse(),
  cycles,
});

/** Stalled use, a key used again, a reset in a message, then a host that does anything at all. */
export function caesarWorkout(design, random) {
  const first = randomMessage(design, random, 19, 37);
  const second = { ...randomMessage(design, random, 0, 7), key: first.key };
  const anything = () => ({
    kind: 'drive',
    control: random.below(32),
    bytes: random.bytes(4),
    cycles: 1 + random.below(20),
  });
  return [
    ...stimulusActions(design, { ...first, backPressure: { seed: 1, percent: 50 } }),
    ...without(stimulusActions(design, opening(second, sealed(design, second))), 'masks', 'key'),
    ...without(stimulusActions(design, first), 'masks', 'encrypt', 'finish'),
    { kind: 'reset', cycles: 2 },
    ...without(stimulusActions(design, second), 'encrypt', 'finish'),
    // A long segment of text, so that some of what follows is taken as data.
    drive(1, 0x43000028, 3),
    ...Array.from({ length: 60 }, anything),
  ];
}
