/**
 * The parameters that hold a typed key or message, and so stay out of the browser's history.
 * A counter, a sequence number, a length of zeros and a simulation's seed tell nothing of either, and stay in the address.
 */
import type { Query } from './query.ts';
import { listed } from '../core/text/listed.ts';

/** What each is called in a sentence. */
const NOUNS = {
  key: 'key',
  // In TLS a nonce gives away the connection's secret IV.
  nonce: 'nonce',
  // Those that were typed for ciphers with other lengths.
  keys: 'key',
  nonces: 'nonce',
  text: 'message',
  hex: 'message',
  text2: 'second message',
  crib: 'guess',
  aad: 'associated data',
  tag: 'tag',
  iv: 'IV',
  content: 'content',
  words: 'words',
  word: 'word',
  otk: 'one-time key',
  data: 'Poly1305 message',
  scalar: 'scalar',
};
export type PrivateName = keyof typeof NOUNS;

/** Other views have a parameter of the same name that is not typed. */
const TYPED_ONLY_IN: Partial<Record<string, string[]>> = {
  word: ['masking'],
};

function isPrivateName(name: string): name is PrivateName {
  return Object.hasOwn(NOUNS, name);
}

export function isPrivate(name: string, path: string): name is PrivateName {
  return isPrivateName(name) && (TYPED_ONLY_IN[name]?.includes(path.split('/')[1] ?? '') ?? true);
}

/** The names in a list such as `omitted=key,text` for which `query` has no value. */
export function lacking(list: string | undefined, query: Query): PrivateName[] {
  const has = (name: string): boolean =>
    name === 'text' || name === 'hex' ? 'text' in query || 'hex' in query : name in query;
  return [...new Set(list?.split(','))].filter(isPrivateName).filter((name) => !has(name));
}

/** Such as “key, nonce and message”. */
export function nounsOf(names: readonly PrivateName[]): string {
  return listed([...new Set(names.map((name) => NOUNS[name]))]);
}

/** The note in every form that takes private values. */
export const HELD_NOTE =
  'Keys and messages stay in this tab, and out of its address. To pass them on, copy a link from the share menu.';
