/** How TLS 1.3 frames a record for an authenticated cipher (RFC 8446, sections 5.2 and 5.3). */
import { TAG_BYTES } from '../simulation/aead.ts';
import type { Stimulus } from '../simulation/stimulus.ts';

export const HEADER_BYTES = 5;
export const MAX_CONTENT_BYTES = 2 ** 14;
export const MAX_SEQUENCE = 2n ** 64n - 1n;

export const CONTENT_TYPES = {
  application: { code: 23, name: 'application data' },
  handshake: { code: 22, name: 'handshake' },
  alert: { code: 21, name: 'alert' },
};
export type ContentType = keyof typeof CONTENT_TYPES;

/** On the wire, every protected record's header says TLS 1.2 application data. */
const HEADER_START = [CONTENT_TYPES.application.code, 0x03, 0x03];
const FIRST_COUNTER = 1;

/** What both ends know before a record is sent. */
export interface Connection {
  key: Uint8Array;
  iv: Uint8Array;
  sequence: bigint;
  busLatency: number;
}

/** The sequence number, big-endian and padded on the left, XORed into the IV. */
export function nonceOf({ iv, sequence }: Connection): Uint8Array {
  const padded = new Uint8Array(iv.length);
  new DataView(padded.buffer).setBigUint64(iv.length - 8, sequence);
  return iv.map((byte, place) => byte ^ (padded[place] ?? 0));
}

function stimulusOf(
  connection: Connection,
  message: Uint8Array,
  aad: Uint8Array,
  tag?: Uint8Array,
): Stimulus {
  const { key, busLatency } = connection;
  const authentication = { aad, tag, busLatency };
  return { key, nonce: nonceOf(connection), counter: FIRST_COUNTER, message, authentication };
}

/** The true type is encrypted after the content, and the header is the associated data. */
export function sendingStimulus(
  connection: Connection,
  content: Uint8Array,
  type: ContentType,
): Stimulus {
  const inner = Uint8Array.from([...content, CONTENT_TYPES[type].code]);
  const length = inner.length + TAG_BYTES;
  return stimulusOf(connection, inner, Uint8Array.of(...HEADER_START, length >> 8, length & 0xff));
}

export function recordOf(sent: Stimulus, ciphertext: Uint8Array, tag: Uint8Array): Uint8Array {
  return Uint8Array.from([...(sent.authentication?.aad ?? []), ...ciphertext, ...tag]);
}

export function receivingStimulus(connection: Connection, record: Uint8Array): Stimulus {
  const [header, ciphertext] = [
    record.slice(0, HEADER_BYTES),
    record.slice(HEADER_BYTES, -TAG_BYTES),
  ];
  return stimulusOf(connection, ciphertext, header, record.slice(-TAG_BYTES));
}

/** Bit 8n is the least significant of byte n. */
export function withFlip(record: Uint8Array, bit: number | undefined): Uint8Array {
  if (bit === undefined) return record;
  return record.map((byte, place) => (place === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte));
}

export type RecordPart = 'header' | 'ciphertext' | 'tag';

export function partAt(byte: number, recordBytes: number): RecordPart {
  if (byte < HEADER_BYTES) return 'header';
  return byte < recordBytes - TAG_BYTES ? 'ciphertext' : 'tag';
}
