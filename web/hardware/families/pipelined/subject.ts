import { SCHEMATIC_WIDTH } from '../../schematic/context.ts';
import { pipelineLayout } from './layout.ts';
import type { PipelinedSnapshot } from './snapshot.ts';

/**
 * The x to pan to: the output while a word comes out, or else the followed block, or the entrance.
 */
export function pipelineSubjectX({ design, stages, output }: PipelinedSnapshot, block = 1): number {
  if (output) return SCHEMATIC_WIDTH;
  const stage = stages.findIndex((held) => held?.block === block);
  return pipelineLayout(design).slots[stage]?.registerX ?? 0;
}
