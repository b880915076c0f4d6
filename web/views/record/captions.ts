import { toHex } from '../../core/text/hex.ts';
import { sentence } from '../../hardware/snapshots/sentence.ts';
import { counted } from '../../core/text/numbers.ts';
import { OPENING_CYCLE } from './params.ts';
import { HEADER_BYTES, nonceOf, partAt } from '../../core/tls/record.ts';
import type { RecordFrame } from './useExchange.ts';

const OPENINGS = {
  sender:
    'The sender’s circuit starts on the record. ChaCha20 first makes the one-time key for Poly1305.',
  receiver:
    'The receiver’s circuit makes the same one-time key, so that it can compute the tag itself.',
};

/** The cycle's usual caption, except at either end of a run, where it is about the record. */
export function recordSentence(
  { snapshot, end, record, flip }: RecordFrame,
  first: number,
  last: number,
): string {
  if ([first, OPENING_CYCLE].includes(snapshot.cycle)) return OPENINGS[end];
  if (!snapshot.verdict || snapshot.cycle !== last) return sentence(snapshot);
  if (snapshot.verdict === 'sealed')
    return `The record is complete: ${counted(record.length, 'byte')} are sent. Press one of them to flip a bit on its way.`;
  if (snapshot.verdict === 'authentic')
    return 'The tags match, so the receiver accepts the record. Press a byte to flip a bit of it.';
  const part = partAt((flip ?? 0) >> 3, record.length);
  return `One bit of the ${part} was flipped, and the tags differ: the receiver rejects the record.`;
}

export function describeRecord({ end, connection, record, flip, results }: RecordFrame): string {
  const flipped =
    flip === undefined ? '' : `, with bit ${flip % 8} of byte ${(flip >> 3) + 1} flipped`;
  return [
    `The ${end} of a record of ${counted(record.length, 'byte')}${flipped}.`,
    `Its header is ${toHex(record.subarray(0, HEADER_BYTES))}, and its nonce ${toHex(nonceOf(connection))}.`,
    `The processor has read back ${counted(results.length, 'byte')}.`,
  ].join(' ');
}
