/** A schematic's frame in words. */
import type { Moment } from '../snapshots/read.ts';
import { readerOf } from '../families/readers.ts';
import { sentence } from '../snapshots/sentence.ts';

export function describe(moment: Moment): string {
  const output = moment.output
    ? [`The output is ${moment.after.hex(moment.design.roles.port.output)}.`]
    : [];
  const contents = readerOf(moment.design).contents(moment);
  return [`Cycle ${moment.cycle}.`, sentence(moment), ...contents, ...output].join(' ');
}
