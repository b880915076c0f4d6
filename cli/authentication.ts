/** The options of `sim` for a design that authenticates. */
import { Option } from 'commander';
import { fieldBytes } from '../hdl/catalogue/ciphers.ts';
import { hasBus } from '../hdl/catalogue/design.ts';
import type { Design } from '../web/core/design.ts';
import { MAX_BUS_LATENCY } from '../web/core/simulation/aead.ts';
import { readText } from '../web/core/text/hex.ts';
import type { Warn } from '../web/core/text/hex.ts';
import { fixedBytes, messageBytes } from '../web/core/simulation/stimulus.ts';
import type { Authentication } from '../web/core/simulation/stimulus.ts';
import { wholeNumber } from './options.ts';
import { printWarning, readHex } from './plaintext.ts';
import type { PlaintextOptions } from './plaintext.ts';

export interface AuthenticationOptions {
  aad?: string;
  tag?: string;
  ciphertext?: string;
  busLatency?: number;
}

export const AUTHENTICATION_OPTIONS = {
  aad: new Option(
    '--aad <HEX>',
    'associated data, for a design that authenticates; - reads the hex from standard input',
  ),
  tag: new Option(
    '--tag <HEX>',
    'decrypt --ciphertext or --file, and check it against this tag',
  ).conflicts(['plaintext', 'text']),
  ciphertext: new Option(
    '--ciphertext <HEX>',
    'what to decrypt; - reads the hex from standard input',
  ).conflicts(['plaintext', 'text', 'file']),
  busLatency: new Option(
    '--bus-latency <N>',
    'for a design on a bus, the cycles that its master idles before each request',
  ).argParser(wholeNumber(0, MAX_BUS_LATENCY)),
};

function field(name: string, parse: (warn: Warn) => Uint8Array): Uint8Array {
  const { value, problem } = readText(name, () =>
    parse((doubt) => printWarning(`The ${name} ${doubt}.`)),
  );
  if (!value) throw new Error(problem);
  return value;
}

/** The hex of `--aad`, which standard input may give. */
export async function readAad({
  aad,
  ciphertext,
  plaintext,
}: AuthenticationOptions & PlaintextOptions): Promise<string> {
  if (aad === '-' && (ciphertext ?? plaintext) === '-')
    throw new Error(
      'Standard input can give the associated data or the message, not both. Give the message with --file.',
    );
  return readHex(aad ?? '');
}

/**
 * Undefined for a design that does not authenticate. Giving it any of these options is an error.
 */
export function readAuthentication(
  { id, cipher, protocol }: Design,
  { aad, tag, ciphertext, busLatency }: AuthenticationOptions,
): Authentication | undefined {
  if (busLatency !== undefined && !hasBus(protocol))
    throw new Error(`${id} has no bus, so it takes no --bus-latency.`);
  if (!cipher.authenticates) {
    const given = { aad: aad || undefined, tag, ciphertext };
    const [name] = Object.entries(given).find(([, value]) => value !== undefined) ?? [];
    if (name) throw new Error(`${id} does not authenticate, so it takes no --${name}.`);
    return undefined;
  }
  if (ciphertext !== undefined && tag === undefined)
    throw new Error('Give the tag that came with the ciphertext, as --tag.');
  const tagBytes = fieldBytes(cipher, 'tag') ?? 0;
  return {
    aad: field('associated data', (warn) =>
      messageBytes({ message: aad ?? '', encoding: 'hex' }, warn),
    ),
    tag: tag === undefined ? undefined : field('tag', (warn) => fixedBytes(tag, tagBytes, warn)),
    busLatency,
  };
}

/** RFC 8439 gives block 0 to the one-time key, and starts the message at 1. */
export function checkAeadCounter(counter: number): void {
  if (counter === 0)
    throw new Error(
      'The counter is that of the message’s first block, and block 0 makes the one-time key: ' +
        'as keystream it would give that key away. Use 1, as RFC 8439 does, or leave --counter out.',
    );
  if (counter !== 1)
    console.error(
      `Warning: RFC 8439 starts a message at counter 1, so no other implementation can decrypt one that starts at ${counter}.`,
    );
}
