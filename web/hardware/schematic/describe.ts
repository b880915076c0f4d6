/** A schematic's frame in words. */
import type { Snapshot } from '../snapshots/read.ts';
import { readerOf } from '../families/readers.ts';
import { sentence } from '../snapshots/sentence.ts';

export function describe(snapshot: Snapshot): string {
  const output = snapshot.output
    ? [`The output is ${snapshot.after.hex(snapshot.design.drawing.roles.port.output)}.`]
    : [];
  const contents = readerOf(snapshot.design).contents(snapshot);
  return [`Cycle ${snapshot.cycle}.`, sentence(snapshot), ...contents, ...output].join(' ');
}
