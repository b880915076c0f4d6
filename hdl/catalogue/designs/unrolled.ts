import { unrolledRoles } from '../roles/thesis.ts';
import type { UnrolledRoles } from '../roles/thesis.ts';
import { files, ROUNDS } from '../design.ts';
import type { DesignBase } from '../design.ts';

export interface UnrolledDesign extends DesignBase {
  family: 'unrolled';
  unroll: number;
  roles: UnrolledRoles;
}

function unrolled(unroll: number, clockRatio: number): UnrolledDesign {
  return {
    id: `unroll-${unroll}`,
    title: `Unrolled, ${unroll} rounds`,
    family: 'unrolled',
    unroll,
    rounds: ROUNDS,
    top: 'chacha_unrolled',
    parameters: { Unroll: unroll },
    files: files(
      'unrolled',
      ['keystream', 'quarter_round', 'round'],
      ['block_unrolled', 'unrolled'],
    ),
    protocol: { kind: 'controlPort', wordBits: 32, clockRatio },
    periodBlocks: 1,
    roles: unrolledRoles(),
  };
}

export const UNROLLED_DESIGNS = [
  unrolled(2, 4),
  unrolled(4, 4),
  unrolled(5, 8),
  unrolled(10, 16),
  unrolled(20, 32),
];
