import type { PipelinedDesign } from '../../../core/design.ts';
import { roundKind } from '../../snapshots/snapshot.ts';
import { readPipelined } from './snapshot.ts';
import type { PipelinedSnapshot } from './snapshot.ts';
import { beforeWork, wordOut } from '../../snapshots/portCaptions.ts';
import type { Reader } from '../../snapshots/reader.ts';

function work({
  design,
  stages,
  wrapped,
  ejected,
  waiting,
  output,
  advanced,
}: PipelinedSnapshot): string {
  const [first] = stages;
  const last = stages.at(-1);
  if (!advanced && output)
    return `The ${design.drawing.open ? 'rounds wait' : 'pipeline stops'} while ${wordOut(output)}`;
  if (ejected && output?.wordCount === 1)
    return `All of block ${ejected} comes out at once, so nothing waits, and block ${first?.block} enters`;
  if (ejected) {
    return `${design.drawing.open ? `The last word of block ${ejected} comes out` : `Block ${ejected} leaves the pipeline`}; the others move on a stage, and block ${first?.block} enters`;
  }
  if (last?.round === design.cipher.rounds)
    return `Block ${last.block} finishes round ${last.round} in stage ${stages.length}, ready to come out`;
  if (wrapped)
    return `Block ${first?.block} wraps round to stage 1 for round ${first?.round}, and block ${waiting} waits`;
  if (first?.block === 1) return 'Block 1 enters stage 1 for its first round';
  return `Block ${first?.block} enters stage 1, and every block ahead of it moves on a round`;
}

export const PIPELINED: Reader<PipelinedDesign, PipelinedSnapshot> = {
  read: readPipelined,
  blockSignals: ({ drawing: { roles } }) =>
    roles.stages.flatMap(({ words, register }) => [words, register]),
  clause: (snapshot) => beforeWork(snapshot) ?? work(snapshot),
  contents: ({ stages }) =>
    stages.map((held, index) =>
      held
        ? `Stage ${index + 1} holds block ${held.block} after round ${held.round}, a ${roundKind(held.round)} round.`
        : `Stage ${index + 1} is empty.`,
    ),
  endsRound: ({ advanced }) => advanced,
  blocksUnderWay: ({ stages }) => stages.filter((stage) => stage !== undefined),
  chartCycles: (period) => Math.max(66, Math.min(period, 80) + 14),
};
