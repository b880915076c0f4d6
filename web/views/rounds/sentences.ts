/** The heading, readout and description of each frame of a block. */
import type { BlockTrace } from '../../../build/engine/engine.js';
import { toHex, wordHex } from '../../core/text/hex.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { roundKind } from '../../hardware/snapshots/snapshot.ts';
import { counted } from '../../core/text/numbers.ts';
import type { Frame, RoundFrame } from './frames.ts';
import type { Stride } from './params.ts';
import {
  describeWorking,
  item,
  listWords,
  operationPhrase,
  OPERATIONS_PER_QUARTER,
} from './stateWords.ts';

export interface TracedBlock {
  trace: BlockTrace;
  rounds: number;
  /** The part of the message that this block encrypts. */
  message: Uint8Array;
  ciphertext: Uint8Array;
  messageLength: number;
}

export interface Narration {
  heading: string;
  readout: string;
  description: string;
}

export function stateBefore({ initial, steps }: BlockTrace, step: number): number[] {
  return steps[step - 1]?.state ?? initial;
}

function narrateRound({ trace }: TracedBlock, frame: RoundFrame, summarised: Stride): Narration {
  const { round, lane, words, working, state } = item(trace.steps, frame.step);
  const name = `Round ${round + 1}`;
  const kind = roundKind(round + 1);
  if (frame.kind !== 'operation') {
    const opening =
      round > 0 && kind === 'column' ? `The rows slide back, and round ${round + 1}` : name;
    return {
      heading:
        frame.kind === 'slide'
          ? 'The rows slide left by 0, 1, 2 and 3 places, so each diagonal lines up as a column.'
          : `${opening} mixes each ${kind} with one quarter round.`,
      readout: `${name}, start`,
      description: `The state is ${listWords(stateBefore(trace, frame.step))}.`,
    };
  }
  const where = `${name}, ${kind} ${lane + 1}`;
  const headings = {
    operation: `${where}: ${operationPhrase(working)}; word ${item(words, working.operation.target)} becomes ${wordHex(working.result)}.`,
    quarter: `${where}: twelve operations have mixed words ${words.slice(0, 3).join(', ')} and ${words[3]}.`,
    round: `${name} has mixed the words within each of the four ${kind}s.`,
  };
  return {
    heading: headings[summarised],
    readout: `${name}, step ${lane * OPERATIONS_PER_QUARTER + (frame.step % OPERATIONS_PER_QUARTER) + 1} of 48`,
    description: `Words ${words.join(', ')} are a, b, c and d. ${describeWorking(working)} The state is ${listWords(state)}.`,
  };
}

function xorHeading({ message, messageLength }: TracedBlock): string {
  if (messageLength === 0)
    return 'The message is empty, so no keystream is used; type one under Inputs.';
  const part = messageLength > BLOCK_BYTES ? 'first 64 bytes' : counted(messageLength, 'byte');
  return message.every((byte) => byte === 0)
    ? 'The message is XORed with the keystream. It is all zeros here, so the ciphertext equals the keystream.'
    : `XOR with the keystream turns the message’s ${part} into ciphertext.`;
}

export function narrate(block: TracedBlock, frame: Frame, summarised: Stride): Narration {
  const { trace, rounds, message, ciphertext } = block;
  const mixed = listWords(stateBefore(trace, trace.steps.length));
  const keystream = toHex(Uint8Array.from(trace.keystream));
  switch (frame.kind) {
    case 'start':
      return {
        heading:
          'ChaCha makes each 64-byte block of keystream by mixing these sixteen 32-bit words.',
        readout: 'Input',
        description: `Words 0 to 3 are constants, 4 to 11 the key, 12 the counter and 13 to 15 the nonce: ${listWords(trace.initial)}.`,
      };
    case 'mixed':
      return {
        heading: `All ${rounds} rounds are done. From this state, anyone could still run them backwards and find the key.`,
        readout: 'Rounds done',
        description: `The state is ${mixed}.`,
      };
    case 'add':
      return {
        heading:
          'The input is added to the result, word by word. Without the key, nobody can now undo the rounds.',
        readout: 'Final addition',
        description: `${mixed} plus ${listWords(trace.initial)} gives ${listWords(trace.output)}.`,
      };
    case 'serialise':
      return {
        heading: 'Each word is written out lowest byte first, giving 64 bytes of keystream.',
        readout: 'Words to bytes',
        description: `The words ${listWords(trace.output)} become the bytes ${keystream}.`,
      };
    case 'xor':
      return {
        heading: xorHeading(block),
        readout: 'Encryption',
        description: `Message: ${toHex(message) || 'empty'}. Keystream: ${keystream}. Ciphertext: ${toHex(ciphertext) || 'empty'}.`,
      };
    default:
      return narrateRound(block, frame, summarised);
  }
}
