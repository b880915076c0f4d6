import type { PipelinedDesign } from '../../../core/design.ts';
import type { StageRoles } from '../../../../hdl/catalogue/roles/thesis.ts';
import type { Frame } from '../../../core/simulation/samples.ts';
import { blockNumber, fired, outputActivity, readPort } from '../../snapshots/snapshot.ts';
import type { Edge, SnapshotBase } from '../../snapshots/snapshot.ts';
import type { Occupant } from '../../snapshots/reader.ts';

export interface PipelinedSnapshot extends SnapshotBase {
  kind: 'pipelined';
  design: PipelinedDesign;
  /** What each round's register holds after the edge. */
  stages: (Occupant | undefined)[];
  advanced: boolean;
  /** Whether the first stage took the last one's block. */
  wrapped: boolean;
  /** The finished block that this edge pushed out. */
  ejected: number | undefined;
  /** The next block to enter, once set-up is over. */
  waiting: number | undefined;
}

export function readPipelined(design: PipelinedDesign, edge: Edge): PipelinedSnapshot {
  const { roles } = design.drawing;
  const occupant = (frame: Frame, stage: StageRoles | undefined): Occupant | undefined =>
    stage && frame.isHigh(stage.valid)
      ? { block: blockNumber(edge, frame.number(stage.counter)), round: frame.number(stage.round) }
      : undefined;
  const stages = roles.stages.map((stage) => occupant(edge.after, stage));
  const advanced = fired(edge, roles.advance);
  const wrapped = advanced && fired(edge, roles.wrap);

  const port = readPort(design, edge);
  const activities = outputActivity(port.output);
  for (const held of stages) {
    if (!held || held.block === port.output?.block) continue;
    activities.push(advanced ? { ...held, kind: 'rounds' } : { block: held.block, kind: 'stall' });
  }
  return {
    ...port,
    kind: 'pipelined',
    design,
    stages,
    advanced,
    wrapped,
    ejected: advanced && !wrapped ? occupant(edge.before, roles.stages.at(-1))?.block : undefined,
    waiting: port.cycle >= 0 ? blockNumber(edge, edge.after.number(roles.nextCounter)) : undefined,
    activities,
  };
}
