/** Helpers for the readers' error messages. */
import { counted, formatNumber } from '../text/numbers.ts';
import { TraceError } from './bytes.ts';

const LISTED = 6;
const QUOTED_LENGTH = 40;

/** Text from a user's file, cut short and without control characters. */
export function quoted(text: string): string {
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `“${shown.replace(/\p{Cc}/gu, '\ufffd')}”`;
}

export function listed(items: string[]): string {
  const more = items.length > LISTED ? ` and ${formatNumber(items.length - LISTED)} more` : '';
  return items.slice(0, LISTED).join(', ') + more;
}

export function endsEarly(name: string, needed: number, present: number): TraceError {
  return new TraceError(
    `${name} is cut short: it needs ${counted(needed, 'byte')} and has ${formatNumber(present)}.`,
  );
}

export function unreadable(name: string, cause: unknown): TraceError {
  if (cause instanceof TraceError) return cause;
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new TraceError(`${name} cannot be read: ${reason}`, { cause });
}
