import { chacha } from '../ciphers.ts';
import type { DrawnSpec, Origin } from '../design.ts';
import { iterativeRoles } from '../roles/thesis.ts';
import { files, unitCount } from './common.ts';

const SEQUENTIAL = { name: 'sequential', title: 'Sequential' };
const COMBINATORIAL = { name: 'combinatorial', title: 'Combinatorial' };

function iterative(
  family: Origin['family'],
  units: number,
  adderWidth: number,
): DrawnSpec<'iterative'> {
  const sequential = family === SEQUENTIAL;
  return {
    id: `${sequential ? `seq${adderWidth}` : 'comb'}-${units}qr`,
    title: sequential
      ? `Sequential, ${adderWidth}-bit, ${unitCount(units)}`
      : `Combinatorial, ${unitCount(units)}`,
    cipher: chacha(),
    origin: { source: 'thesis', family },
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
    clocks: ['clk_i'],
    periodBlocks: 1,
    drawing: {
      kind: 'iterative',
      sequential,
      units,
      adderWidth,
      roles: iterativeRoles(sequential ? units : 0),
    },
  };
}

export const COMB_4QR = iterative(COMBINATORIAL, 4, 32);

export const ITERATIVE_DESIGNS = [
  ...[1, 4].flatMap((units) => [8, 16, 32].map((width) => iterative(SEQUENTIAL, units, width))),
  iterative(COMBINATORIAL, 1, 32),
  COMB_4QR,
];
