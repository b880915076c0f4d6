import { chacha, ROUNDS } from '../ciphers.ts';
import type { ControlPortProtocol, DesignSpec, DrawnSpec, ParameterValues } from '../design.ts';
import { pipelinedRoles } from '../roles/thesis.ts';
import { countedBy } from '../trigger.ts';
import { files } from './common.ts';

function port(wordBits: 64 | 512): ControlPortProtocol {
  return { kind: 'controlPort', wordBits, clockRatio: 1 };
}

function pipelined(stages: number): DrawnSpec<'pipelined'> {
  const open = stages > ROUNDS;
  const roles = pipelinedRoles(Math.min(stages, ROUNDS));
  return {
    id: `pipe-${stages}`,
    title: `Pipelined, ${stages} stages`,
    cipher: chacha(),
    origin: { source: 'thesis', family: { name: 'pipelined', title: 'Pipelined' } },
    top: 'chacha_pipelined',
    parameters: { Stages: stages },
    files: files(
      'pipelined',
      ['quarter_round', 'round'],
      ['stage', 'block_pipelined', 'pipelined'],
    ),
    protocol: port(64),
    clocks: ['clk_i'],
    periodBlocks: open ? 1 : stages,
    trigger: { core: ['u_block'], rounds: countedBy(...roles.stages.map(({ round }) => round)) },
    drawing: { kind: 'pipelined', stages, open, roles },
  };
}

/** With a port as wide as a block. */
function widened(base: DrawnSpec<'pipelined'>): DrawnSpec<'pipelined'> {
  const { roles } = base.drawing;
  const replaced = ['common/chacha_output.sv', 'pipelined/chacha_pipelined.sv'];
  return {
    ...base,
    id: `${base.id}-wide`,
    title: `${base.title}, 512-bit port`,
    origin: { ...base.origin, source: 'ours' },
    top: 'chacha_pipelined_wide',
    parameters: {},
    files: [
      ...base.files.filter((file) => !replaced.includes(file)),
      'pipelined/chacha_block_output.sv',
      'pipelined/chacha_pipelined_wide.sv',
    ],
    protocol: port(512),
    drawing: { ...base.drawing, roles: { ...roles, port: { ...roles.port, index: undefined } } },
  };
}

export const PIPELINED_DESIGNS = [...[2, 4, 5, 10, 20, 21].map(pipelined), widened(pipelined(21))];

export function pipelinedWith({ Stages = 4 }: ParameterValues): DesignSpec {
  return pipelined(Stages);
}
