/** Answers about a TLS record with one bit flipped, as the TLS view's first scenes show it. */
import { charactersOf } from '../../text/characters.ts';
import { deliver, differingBytes, EXAMPLE_SEQUENCE } from '../../tls/delivery.ts';
import type { Delivery } from '../../tls/delivery.ts';
import { sendingStimulus } from '../../tls/record.ts';
import type { TlsQuery } from '../queries.ts';
import { required, simulated } from './context.ts';
import type { Answerers, Context } from './context.ts';

/** In ASCII, it makes a capital letter small. */
const CASE_BIT = 5;

/** The stimulus's nonce is the connection's IV. */
async function tamper(
  { content, byte, bit }: TlsQuery,
  { simulator, stimulus: { key, nonce } }: Context,
): Promise<Delivery> {
  const bytes = new TextEncoder().encode(content);
  required(bytes[byte - 1], `The content has no byte ${byte}.`);
  const connection = { key, iv: nonce, sequence: EXAMPLE_SEQUENCE, busLatency: 0 };
  const sending = sendingStimulus(connection, bytes, 'application');
  return deliver(await simulator(), sending, 8 * (byte - 1) + bit);
}

export const TLS: Answerers<TlsQuery> = {
  async tamperedCharacter(query, context) {
    const { altered } = await tamper(query, context);
    const read = charactersOf(altered.text).findLast(({ start }) => start < query.byte);
    const character = read?.text?.trim();
    if (!character) throw new Error('That flip gives no visible character. Choose another bit.');
    if (query.bit === CASE_BIT && character.toLowerCase() !== character.toUpperCase())
      throw new Error(
        'That flip changes a letter’s case, which marking ignores. Choose another bit.',
      );
    return simulated(character);
  },
  async tagChange(query, context) {
    const { altered, sent } = await tamper(query, context);
    return simulated(differingBytes(altered, sent));
  },
};
