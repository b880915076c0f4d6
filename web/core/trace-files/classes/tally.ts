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
  /** Its code in `codes`, or 0 if some of its traces may not have been given one. */
  code: number;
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

export async function tally(field: Field, count: number): Promise<Tally> {
  const codes = new Uint8Array(count);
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

  await eachValue(field, count, (value, index) => {
    const entry = seen.get(value);
    if (!entry) {
      if (seen.size >= MAX_REMEMBERED || characters > MAX_CHARACTERS) forgetRare(index);
      seen.set(value, { value, count: 1, first: index, code: 0 });
      characters += value.length;
      return;
    }
    if (++entry.count === 2 && usedCodes < MAX_CODES && entry.first < forgottenAt) {
      entry.code = ++usedCodes;
      codes[entry.first] = entry.code;
    }
    codes[index] = entry.code;
  });
  const entries = [...seen.values()].sort((a, b) => b.count - a.count);
  return { codes, entries, partial: forgottenAt < Infinity };
}
