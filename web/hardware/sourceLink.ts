/** Links into the Source view. */
import { useLinks } from '../ui/address.ts';
import type { Query } from '../ui/address.ts';

/** One line, or the first and last of several. */
export type Lines = number | readonly [first: number, last: number];

export function formatLines(lines: Lines): string {
  return [...new Set([lines].flat())].join('-');
}

/**
 * `file` is a path under `hdl/rtl/`, with or without that prefix. A module's instances share its
 * lines, and without `instance` the first is opened.
 */
export function linesQuery(file: string, lines?: Lines, instance?: string): Query {
  return {
    ...(instance && { instance }),
    file: file.replace(/^hdl\/rtl\//, ''),
    ...(lines && { line: formatLines(lines) }),
  };
}

/** Links to a place in a design, keeping the user's inputs and display settings. */
export function useSourceLink(): (designId: string, place: Query) => string {
  const link = useLinks();
  return (designId, place) => link(`/source/${designId}`, place);
}

/** Links to the line that declares a signal. */
export function useSignalLink(): (designId: string, signal: string) => string {
  const link = useSourceLink();
  return (designId, signal) => link(designId, { signal });
}
