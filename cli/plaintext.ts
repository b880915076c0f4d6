/**
 * The options that give a message. Files and standard input are needed because a shell cannot pass
 * 64 KiB of hex as one argument.
 */
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { Option } from 'commander';
import type { Cipher } from '../hdl/catalogue/ciphers.ts';
import { toHex } from '../web/core/text/hex.ts';
import { MAX_MESSAGE_BYTES, parseStimulus } from '../web/core/simulation/stimulus.ts';
import type { Stimulus, StimulusText } from '../web/core/simulation/stimulus.ts';
import { decodeText } from '../web/core/trace-files/decodeText.ts';
import { counted } from '../web/core/text/numbers.ts';
import { systemError } from './output.ts';

export interface PlaintextOptions {
  plaintext?: string;
  text?: string;
  file?: string;
}

export const PLAINTEXT_OPTIONS = {
  hex: new Option('--plaintext <HEX>', 'up to 64 KiB; - reads the hex from standard input'),
  text: new Option('--text <TEXT>', 'the plaintext as UTF-8 text').conflicts('plaintext'),
  file: new Option('--file <FILE>', 'the plaintext as a file’s bytes').conflicts([
    'plaintext',
    'text',
  ]),
};

/** Room for `0x00, ` and indentation around every byte, in UTF-16. */
const MAX_HEX_TEXT_BYTES = 32 * MAX_MESSAGE_BYTES;

/** Stops reading at the limit, so that a huge or endless input is refused at once. */
async function readUpTo(stream: Readable, name: string, limit: number): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of stream) {
      bytes = Buffer.concat([bytes, chunk as Buffer]);
      if (bytes.length > limit) break;
    }
  } catch (error) {
    throw systemError(`read ${name}`, error);
  }
  if (bytes.length <= limit) return bytes;
  throw new Error(
    `What ${name} holds is over the limit of ${counted(MAX_MESSAGE_BYTES, 'byte')} (64 KiB).`,
  );
}

/** An option's hex, where `-` stands for standard input. */
export async function readHex(option: string): Promise<string> {
  if (option !== '-') return option;
  return decodeText(await readUpTo(process.stdin, 'standard input', MAX_HEX_TEXT_BYTES));
}

export async function readPlaintext({
  plaintext,
  text,
  file,
}: PlaintextOptions): Promise<Pick<StimulusText, 'message' | 'encoding'>> {
  if (text !== undefined) return { message: text, encoding: 'text' };
  if (file !== undefined) {
    return {
      message: toHex(await readUpTo(createReadStream(file), file, MAX_MESSAGE_BYTES)),
      encoding: 'hex',
    };
  }
  if (plaintext === undefined)
    throw new Error('Give the plaintext with --plaintext, --text or --file.');
  return { message: await readHex(plaintext), encoding: 'hex' };
}

export const printWarning = (warning: string): void => console.error(`Warning: ${warning}`);

/** Throws all of the input's problems at once, and prints its warnings. */
export function checkedStimulus(
  text: StimulusText,
  messageName: string,
  carries = false,
  cipher?: Cipher,
): Stimulus {
  const { stimulus, problems } = parseStimulus(text, messageName, carries, printWarning, cipher);
  if (!stimulus) throw new Error(Object.values(problems).join('\n       '));
  return stimulus;
}
