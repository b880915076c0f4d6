/** Display settings that the user chose in this tab, which Back and Forward do not undo. */
import type { Query } from './query.ts';
import { Stored } from './stored.ts';

/** By parameter; null stands for its absence. */
type Choices = [name: string, value: string | null][];

const stored = new Stored('sessionStorage', 'chacha-lab.display.v1');

function read(): Choices {
  return Object.entries(stored.read() ?? {}).filter(
    ([, value]) => value === null || typeof value === 'string',
  );
}

export function chooseForTab(name: 'present' | 'theme', value: string | null): void {
  stored.write({ ...Object.fromEntries(read()), [name]: value });
}

/** The tab's choices override an address reached by Back or Forward. A newly opened link overrides them. */
export function withTabChoices(query: Query, isRevisit: boolean): Query {
  const choices = read();
  const agreeing = choices.filter(([name, value]) => (query[name] ?? null) === value);
  if (agreeing.length === choices.length) return query;
  if (!isRevisit) {
    stored.write(Object.fromEntries(agreeing));
    return query;
  }
  const merged = Object.entries({ ...query, ...Object.fromEntries(choices) });
  return Object.fromEntries(merged.filter((pair): pair is [string, string] => pair[1] !== null));
}
