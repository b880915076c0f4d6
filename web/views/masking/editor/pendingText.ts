/**
 * Browsers limit how often the address may change, so it lags behind fast typing. The tab stores the
 * text that the address still lacks, in case of a reload or a Back before it catches up.
 */
import { parseAddress } from '../../../ui/address.ts';
import { Stored } from '../../../ui/stored.ts';
import type { Opened } from './editing.ts';

function storedFor(draft: string): Stored {
  return new Stored('sessionStorage', `chacha-lab.last-keys.v1.${draft}`);
}

export function storePendingText({ draft, source }: Opened): void {
  const written = parseAddress(location.hash).query.source ?? '';
  const stored = storedFor(draft);
  // Removed first, so that a full storage leaves no older text behind.
  stored.write(null);
  if (written !== source) stored.write([written, source]);
}

/** The text as it was last typed, if `source` is what the address had then. */
export function withPendingText({ draft, source }: Opened): string {
  const stored = storedFor(draft).read();
  const [written, typed] = Array.isArray(stored) ? (stored as unknown[]) : [];
  return written === source && typeof typed === 'string' ? typed : source;
}
