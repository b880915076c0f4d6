import { chacha } from '../ciphers.ts';
import type { DesignSpec, DrawnSpec, ParameterValues } from '../design.ts';
import { unrolledRoles } from '../roles/thesis.ts';
import { countedBy } from '../trigger.ts';
import { files } from './common.ts';

function unrolled(unroll: number, clockRatio: number): DrawnSpec<'unrolled'> {
  return {
    id: `unroll-${unroll}`,
    title: `Unrolled, ${unroll} rounds`,
    cipher: chacha(),
    origin: { source: 'thesis', family: { name: 'unrolled', title: 'Unrolled' } },
    top: 'chacha_unrolled',
    parameters: { Unroll: unroll },
    files: files(
      'unrolled',
      ['keystream', 'quarter_round', 'round'],
      ['block_unrolled', 'unrolled'],
    ),
    protocol: { kind: 'controlPort', wordBits: 32, clockRatio },
    clocks: ['clk_slow_i', 'clk_i'],
    periodBlocks: 1,
    trigger: { core: ['u_block'], rounds: countedBy('u_block.round_q') },
    drawing: { kind: 'unrolled', unroll, roles: unrolledRoles() },
  };
}

export const UNROLLED_DESIGNS = [
  unrolled(2, 4),
  unrolled(4, 4),
  unrolled(5, 8),
  unrolled(10, 16),
  unrolled(20, 32),
];

export function unrolledWith({ Unroll = 2 }: ParameterValues): DesignSpec {
  return UNROLLED_DESIGNS.find(({ drawing }) => drawing.unroll === Unroll) ?? unrolled(Unroll, 32);
}
