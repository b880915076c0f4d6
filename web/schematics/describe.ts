/** A schematic's frame in words. */
import { roundKind } from '../moments/moment.ts';
import type { Moment } from '../moments/read.ts';
import { sentence } from '../moments/sentence.ts';
import { wordHex } from '../engine/hex.ts';

function contents(moment: Moment): string[] {
  if (moment.kind === 'pipelined') {
    return moment.stages.map((held, index) =>
      held
        ? `Stage ${index + 1} holds block ${held.block} after round ${held.round}, a ${roundKind(held.round)} round.`
        : `Stage ${index + 1} is empty.`,
    );
  }
  return [
    `The state is ${Array.from(moment.after.words(moment.design.roles.state.words), wordHex).join(' ')}.`,
  ];
}

export function describe(moment: Moment): string {
  const output = moment.output
    ? [`The output is ${moment.after.hex(moment.design.roles.port.output)}.`]
    : [];
  return [`Cycle ${moment.cycle}.`, sentence(moment), ...contents(moment), ...output].join(' ');
}
