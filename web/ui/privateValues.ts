/** Typed values that this tab holds, each set under a random token that an address can carry. */
import { randomHex } from '../core/text/hex.ts';
import type { Query } from './query.ts';
import { Stored } from './stored.ts';

/** The values are JSON text, by which equal sets are found. */
type Entry = [token: string, values: string];

/** Browsers keep 50 to 100 steps of Back, and about five million characters. */
const MOST_SETS = 200;
const MOST_CHARACTERS = 2_000_000;

/** The sets of values that entries of the tab's history use, the latest last. */
const visited = new Stored('sessionStorage', 'chacha-lab.inputs.v1');
/** In memory only. It also has the sets of the page's links, which are stored once one is followed. */
let known: Entry[] = [];
/** The token of the history's current entry, and whether no other entry has it. */
let current: { token: string | undefined; isSole: boolean } = { token: undefined, isSole: false };

function isEntry(item: unknown): item is Entry {
  return Array.isArray(item) && typeof item[0] === 'string' && typeof item[1] === 'string';
}

function readVisited(): Entry[] {
  const list = visited.read();
  return Array.isArray(list) ? list.filter(isEntry) : [];
}

/** With `entry` last, and without the oldest if there are too many. */
function withLatest(entries: Entry[], entry: Entry): Entry[] {
  const all = [...entries.filter(([token]) => token !== entry[0]), entry].slice(-MOST_SETS);
  let characters = 0;
  const tooOld = all.findLastIndex(([, values]) => (characters += values.length) > MOST_CHARACTERS);
  return all.slice(Math.min(tooOld + 1, all.length - 1));
}

function find(token: string): Entry | undefined {
  const matches = ([other]: Entry): boolean => other === token;
  return known.find(matches) ?? readVisited().find(matches);
}

/** Random, since a hash would let a short message be guessed. */
export function tokenFor(values: Query): string {
  const text = JSON.stringify(values, Object.keys(values).sort());
  const entry = known.findLast(([, other]) => other === text) ?? [randomHex(8), text];
  if (entry !== known.at(-1)) known = withLatest(known, entry);
  return entry[0];
}

/** None if the token is another tab's. */
export function valuesOf(token: string): Query {
  const entry = find(token);
  if (!entry) return {};
  try {
    const values = Object.entries(JSON.parse(entry[1]) as object);
    known = withLatest(known, entry);
    return Object.fromEntries(values.filter(([, value]) => typeof value === 'string'));
  } catch {
    return {};
  }
}

/** Stores a set for Back and reload. When typing replaces the only entry that uses a set, that set is dropped. */
export function keepInHistory(token: string | undefined, mode: 'push' | 'replace'): void {
  if (mode === 'push') current.isSole = false;
  if (token === current.token) return;
  const entry = token === undefined ? undefined : find(token);
  const others = readVisited().filter(([other]) => !(current.isSole && other === current.token));
  current = { token, isSole: !others.some(([other]) => other === token) };
  visited.write(entry ? withLatest(others, entry) : others);
}
