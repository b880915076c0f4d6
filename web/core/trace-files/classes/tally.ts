/** Counts the values of a field in one pass, with a byte for each trace and little else. */
import type { Field } from '../container.ts';

/** Limits memory. Random plaintexts never repeat, so the rarest values are dropped at this size. */
const MAX_REMEMBERED = 1 << 16;
const MAX_CHARACTERS = 16 << 20;
const MAX_CODES = 255;

export interface Entry {
  value: string;
  count: number;
  first: number;
  /** Its code in `codes`, unless some of its traces may not have been given one. */
  code?: number;
}

export interface Tally {
  codes: Uint8Array;
  /** The most frequent first. */
  entries: Entry[];
  /** Whether values were forgotten, so that there are more than `entries`. */
  partial: boolean;
}

/** Visits the first `count` values, in lower case. */
export async function eachValue(
  field: Field,
  count: number,
  visit: (value: string, index: number) => void,
): Promise<void> {
  let index = 0;
  for await (const batch of field.values()) {
    for (const value of batch) {
      if (index < count) visit(value.toLowerCase(), index++);
    }
    if (index === count) return;
  }
}

const mostFrequentFirst = (a: Entry, b: Entry): number => b.count - a.count || a.first - b.first;

/** Each value is its own code. */
function tallyBytes(codes: Uint8Array): Tally {
  const counts = new Uint32Array(256);
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at] ?? 0;
    counts[code] = (counts[code] ?? 0) + 1;
  }
  const entries = [...counts].flatMap((count, code) =>
    count > 0 ? { value: String(code), count, first: codes.indexOf(code), code } : [],
  );
  return { codes, entries: entries.sort(mostFrequentFirst), partial: false };
}

async function tallyText(field: Field, codes: Uint8Array): Promise<Tally> {
  const seen = new Map<string, Entry>();
  let characters = 0;
  let usedCodes = 0;
  let forgottenAt = Infinity;

  function forgetRare(index: number): void {
    const counts = Uint32Array.from(seen.values(), (entry) => entry.count).sort();
    const median = counts[counts.length >> 1] ?? 1;
    for (const entry of seen.values()) {
      if (entry.count > median) continue;
      seen.delete(entry.value);
      characters -= entry.value.length;
    }
    forgottenAt = Math.min(forgottenAt, index);
  }

  await eachValue(field, codes.length, (value, index) => {
    const entry = seen.get(value);
    if (!entry) {
      if (seen.size >= MAX_REMEMBERED || characters > MAX_CHARACTERS) forgetRare(index);
      seen.set(value, { value, count: 1, first: index });
      characters += value.length;
      return;
    }
    if (++entry.count === 2 && usedCodes < MAX_CODES && entry.first < forgottenAt) {
      entry.code = ++usedCodes;
      codes[entry.first] = entry.code;
    }
    codes[index] = entry.code ?? 0;
  });
  const entries = [...seen.values()].sort(mostFrequentFirst);
  return { codes, entries, partial: forgottenAt < Infinity };
}

export async function tally(field: Field, count: number): Promise<Tally> {
  const codes = new Uint8Array(count);
  return (await field.readBytes?.(codes)) ? tallyBytes(codes) : tallyText(field, codes.fill(0));
}
