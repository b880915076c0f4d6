/** What a cycle of Ascon does, in words. */
import { BLOCK_BYTES, FIELD_BYTES, productsIn } from './snapshot.ts';
import type { AsconRound, AsconSnapshot } from './snapshot.ts';

const VERDICTS = {
  sealed: 'The ciphertext and the tag are out, and the design reports success',
  authentic: 'The tags match, so the message is authentic',
  rejected: 'The tags differ, so the message is rejected',
};

/** What goes into the rate, and what comes out of it. */
export function textNames({ decrypting }: AsconSnapshot): [given: string, result: string] {
  return decrypting ? ['ciphertext', 'plaintext'] : ['plaintext', 'ciphertext'];
}

function roundWork({ cycle }: AsconRound, shares: number): string {
  const { taken, computed, stored } = productsIn(cycle);
  if (computed === undefined) {
    if (taken === undefined) return 'the five products, XORs and rotations give the new state';
    return shares > 1
      ? 'product 1 begins, as its operands go into three shares'
      : 'product 1 begins, as the AND takes its two operands';
  }
  if (stored === undefined) return 'the AND computes product 1, and begins product 2';
  if (taken === undefined) return 'product 4 is stored, and the AND computes product 5';
  return `product ${stored + 1} is stored, product ${computed + 1} computed, and product ${taken + 1} begun`;
}

function absorbing(snapshot: AsconSnapshot): string {
  const place = `byte ${snapshot.byte} of ${BLOCK_BYTES}`;
  if (snapshot.part === 'aad') return `Associated data is XORed into the rate, at ${place}`;
  const [given, result] = textNames(snapshot);
  return `The ${given} is XORed with ${place} of the rate, to give ${result}`;
}

export function asconClause(snapshot: AsconSnapshot): string {
  const { step, part, round, byte, shares, decrypting, verdict } = snapshot;
  if (step === 'round')
    return `Round ${round.number} of ${round.count}: ${roundWork(round, shares)}`;
  const input = part === 'aad' ? 'associated data' : 'message';
  const ofField = `byte ${byte} of ${FIELD_BYTES}`;
  switch (step) {
    case 'reset':
      return `The design has been reset, and waits for ${shares > 1 ? 'a seed, ' : ''}a key and a nonce`;
    case 'seed':
      return 'Set-up: the generator of random bits takes its seed, and warms up';
    case 'header':
      return 'Set-up: the design reads an instruction, or the header of an input';
    case 'key':
    case 'nonce':
      return `Set-up: ${step} ${ofField} ${shares > 1 ? 'is split into two shares, and stored' : 'is stored'}`;
    case 'load':
      return 'The state’s five words are loaded with a constant, the key and the nonce';
    case 'addKeyToEnd':
      return part === 'initialise'
        ? 'Initialisation ends: the key is XORed into x3 and x4'
        : 'The key is XORed into x3 and x4 once more, and they are now the tag';
    case 'absorb':
      return absorbing(snapshot);
    case 'pad':
      return `The ${input} has ended, so byte ${byte} of the rate takes padding`;
    case 'skipEmpty':
      return part === 'aad'
        ? 'There is no associated data, so the state stays as it is'
        : 'The message is empty, so its only block will be padding';
    case 'waitForByte':
      return `The state waits for the next byte of the ${input}`;
    case 'separate':
      return 'The state’s last bit is flipped, to mark where the message begins';
    case 'addKeyAfterRate':
      return 'Before the last 12 rounds, the key is XORed into x1 and x2';
    case 'giveTag':
      return `Tag ${ofField} leaves the state${decrypting ? ', to be compared with the one received' : ''}`;
    case 'waitWithTag':
      return `Tag ${ofField} waits for the ports`;
    case 'ending':
      if (verdict) return VERDICTS[verdict];
      return decrypting
        ? 'The comparison of the two tags is being completed'
        : 'The tag’s last word goes to the output port';
  }
}
