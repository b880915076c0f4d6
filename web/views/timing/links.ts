/** Where the parts of a path are in the source. */
import type { PathElement } from '../../core/figures/measured/types.ts';
import type { Query } from '../../ui/address.ts';
import { linesQuery } from '../../hardware/sourceLink.ts';
import { withoutBit } from './captions.ts';

/** An element's line, in its own instance. A stale measurement has no lines. */
export function elementQuery({ source, scope }: PathElement): Query | undefined {
  return source && linesQuery(source.file, source.line, scope);
}

/** A schematic draws one part for all its copies, so the link follows the path's own element. */
export function partQuery(signal: string, element: PathElement | undefined): Query {
  return (element && elementQuery(element)) ?? { signal: withoutBit(signal) };
}
