/** A schematic's frame in words. */
import { roundKind } from '../moments/moment.ts';
import type { Moment } from '../moments/read.ts';
import { sentence } from '../moments/sentence.ts';
import { wordHex } from '../engine/hex.ts';
import { range } from '../ui/range.ts';
import { recombine, stateShares } from './masked/shares.ts';

function contents(moment: Moment): string[] {
  if (moment.kind === 'pipelined') {
    return moment.stages.map((held, index) =>
      held
        ? `Stage ${index + 1} holds block ${held.block} after round ${held.round}, a ${roundKind(held.round)} round.`
        : `Stage ${index + 1} is empty.`,
    );
  }
  const words = Array.from(moment.after.words(moment.design.roles.state.words), wordHex);
  if (moment.kind !== 'masked') return [`The state is ${words.join(' ')}.`];
  const plain = range(16).map((word) => wordHex(recombine(stateShares(moment, word))));
  return [
    ...range(moment.design.shares).map(
      (share) =>
        `Share ${share} of the state is ${words.slice(16 * share, 16 * share + 16).join(' ')}.`,
    ),
    `Their XOR is ${plain.join(' ')}.`,
  ];
}

export function describe(moment: Moment): string {
  const output = moment.output
    ? [`The output is ${moment.after.hex(moment.design.roles.port.output)}.`]
    : [];
  return [`Cycle ${moment.cycle}.`, sentence(moment), ...contents(moment), ...output].join(' ');
}
