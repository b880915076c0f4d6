import { pipelinedRoles } from '../roles/thesis.ts';
import type { PipelinedRoles } from '../roles/thesis.ts';
import { files, ROUNDS } from '../design.ts';
import type { DesignBase } from '../design.ts';

export interface PipelinedDesign extends DesignBase {
  family: 'pipelined';
  stages: number;
  /** An open pipeline has no loop, and counts the final sum and XOR as a stage. */
  open: boolean;
  roles: PipelinedRoles;
}

function pipelined(stages: number): PipelinedDesign {
  const open = stages > ROUNDS;
  return {
    id: `pipe-${stages}`,
    title: `Pipelined, ${stages} stages`,
    family: 'pipelined',
    stages,
    open,
    rounds: ROUNDS,
    top: 'chacha_pipelined',
    parameters: { Stages: stages },
    files: files(
      'pipelined',
      ['quarter_round', 'round'],
      ['stage', 'block_pipelined', 'pipelined'],
    ),
    protocol: { kind: 'controlPort', wordBits: 64, clockRatio: 1 },
    periodBlocks: open ? 1 : stages,
    roles: pipelinedRoles(Math.min(stages, ROUNDS)),
  };
}

/** With a port as wide as a block. */
function widened(base: PipelinedDesign): PipelinedDesign {
  const replaced = ['common/chacha_output.sv', 'pipelined/chacha_pipelined.sv'];
  return {
    ...base,
    id: `${base.id}-wide`,
    title: `${base.title}, 512-bit port`,
    top: 'chacha_pipelined_wide',
    parameters: {},
    files: [
      ...base.files.filter((file) => !replaced.includes(file)),
      'pipelined/chacha_block_output.sv',
      'pipelined/chacha_pipelined_wide.sv',
    ],
    protocol: { ...base.protocol, wordBits: 512 },
    roles: { ...base.roles, port: { ...base.roles.port, index: undefined } },
  };
}

export const PIPELINED_DESIGNS = [...[2, 4, 5, 10, 20, 21].map(pipelined), widened(pipelined(21))];
