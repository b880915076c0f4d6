import { iterativeRoles } from '../roles/thesis.ts';
import type { IterativeRoles } from '../roles/thesis.ts';
import { files, ROUNDS, unitCount } from '../design.ts';
import type { DesignBase } from '../design.ts';

export interface IterativeDesign extends DesignBase {
  family: 'sequential' | 'combinatorial';
  units: number;
  adderWidth: number;
  roles: IterativeRoles;
}

function iterative(
  family: IterativeDesign['family'],
  units: number,
  adderWidth: number,
): IterativeDesign {
  const sequential = family === 'sequential';
  return {
    id: `${sequential ? `seq${adderWidth}` : 'comb'}-${units}qr`,
    title: sequential
      ? `Sequential, ${adderWidth}-bit, ${unitCount(units)}`
      : `Combinatorial, ${unitCount(units)}`,
    family,
    units,
    adderWidth,
    rounds: ROUNDS,
    top: 'chacha_iterative',
    parameters: { Units: units, Sequential: Number(sequential), AdderWidth: adderWidth },
    files: files(
      'iterative',
      ['keystream', ...(sequential ? [] : ['quarter_round'])],
      [
        ...(sequential ? ['quarter_sequential'] : []),
        'router',
        'scheduler',
        'block_iterative',
        'iterative',
      ],
    ),
    protocol: { kind: 'controlPort', wordBits: 32, clockRatio: 1 },
    periodBlocks: 1,
    roles: iterativeRoles(sequential ? units : 0),
  };
}

export const ITERATIVE_DESIGNS = [
  ...[1, 4].flatMap((units) => [8, 16, 32].map((width) => iterative('sequential', units, width))),
  ...[1, 4].map((units) => iterative('combinatorial', units, 32)),
];
