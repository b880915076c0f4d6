import { chacha } from '../ciphers.ts';
import type { DesignSpec, DrawnSpec, Origin, ParameterValues } from '../design.ts';
import { iterativeRoles } from '../roles/thesis.ts';
import { countedBy } from '../trigger.ts';
import { files, unitCount } from './common.ts';

const SEQUENTIAL = { name: 'sequential', title: 'Sequential' };
const COMBINATORIAL = { name: 'combinatorial', title: 'Combinatorial' };
const ADDER_WIDTHS = [8, 16, 32];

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
    // The thesis has one unit or four.
    origin: { source: units === 2 ? 'ours' : 'thesis', family },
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
    trigger: { core: ['u_block'], rounds: countedBy('u_block.u_scheduler.round_q') },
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
  ...ADDER_WIDTHS.map((width) => iterative(SEQUENTIAL, 1, width)),
  iterative(SEQUENTIAL, 2, 32),
  ...ADDER_WIDTHS.map((width) => iterative(SEQUENTIAL, 4, width)),
  ...[1, 2].map((units) => iterative(COMBINATORIAL, units, 32)),
  COMB_4QR,
];

export function iterativeWith({
  Units = 4,
  Sequential,
  AdderWidth = 32,
}: ParameterValues): DesignSpec {
  return iterative(Sequential ? SEQUENTIAL : COMBINATORIAL, Units, AdderWidth);
}
