/**
 * A whole lesson as its name in a link: `shared_HASH_1_DATA`. DATA is its JSON under deflate in
 * base64url, 1 is the version of this format, and HASH is the start of the JSON's SHA-256.
 */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { toHex } from '../text/hex.ts';
import { SHARED_PREFIX } from './names.ts';
import { MOST_LESSON_BYTES, TOO_LARGE } from './yaml.ts';

const VERSION = '1';
/** Deflate expands data about a thousand times at most, so this much input is checked at a time. */
const SLICE_BYTES = 1024;

const hashOf = (json: Uint8Array): string => toHex(sha256(json).subarray(0, 8));

export function sharedName(lesson: object): string {
  const json = strToU8(JSON.stringify(lesson));
  return `${SHARED_PREFIX}${hashOf(json)}_${VERSION}_${toBase64url(deflateSync(json, { level: 9 }))}`;
}

/** The name without its data. It depends on every word, so two lessons never have the same. */
export function sharedId(name: string): string {
  return name.split('_', 2).join('_');
}

function inflated(data: Uint8Array): Uint8Array {
  const json = new Uint8Array(MOST_LESSON_BYTES);
  let length = 0;
  const inflate = new Inflate((piece) => {
    if (length + piece.length > json.length) throw new RangeError(TOO_LARGE);
    json.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < data.length; at += SLICE_BYTES)
    inflate.push(data.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= data.length);
  return json.subarray(0, length);
}

/** The lesson's data, unchecked. */
export function sharedData(name: string): unknown {
  const [, hash, version = VERSION, data = ''] = /^shared_(\w{16})_(\d+)_(.*)$/s.exec(name) ?? [];
  if (version !== VERSION) throw new Error('This link’s lesson needs a newer ChaCha Lab.');
  let cause: unknown;
  try {
    const json = inflated(fromBase64url(data));
    if (hashOf(json) === hash) return JSON.parse(strFromU8(json));
  } catch (error) {
    cause = error;
  }
  throw new Error(
    (cause as Error | undefined)?.message === TOO_LARGE
      ? `This link’s lesson cannot be opened. ${TOO_LARGE}`
      : 'This link’s lesson is incomplete or damaged, most likely because the link was cut short. Copy the whole link, or ask its author for the file.',
    { cause },
  );
}
