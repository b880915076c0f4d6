/** Links into the Source view. */
import { useLinks } from './address.ts';
import type { Query } from './address.ts';

/** One line, or the first and last of several. */
export type Lines = number | readonly [first: number, last: number];

/** `file` is a path under `hdl/rtl/`, with or without that prefix. */
export type SourceLink = (designId: string, file?: string, lines?: Lines) => string;

export function formatLines(lines: Lines): string {
  return [...new Set([lines].flat())].join('-');
}

function sourceQuery(file?: string, lines?: Lines): Query {
  if (!file) return {};
  return { file: file.replace(/^hdl\/rtl\//, ''), ...(lines && { line: formatLines(lines) }) };
}

/** Links to the line that declares a signal, keeping the user's inputs and display settings. */
export function useSignalLink(): (designId: string, signal: string) => string {
  const link = useLinks();
  return (designId, signal) => link(`/source/${designId}`, { signal });
}

/** Links to a design, a file or its lines, keeping the user's inputs and display settings. */
export function useSourceLink(): SourceLink {
  const link = useLinks();
  return (designId, file, lines) => link(`/source/${designId}`, sourceQuery(file, lines));
}
