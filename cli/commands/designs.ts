import { Command } from 'commander';
import { DESIGNS } from '../../hdl/catalogue/index.ts';
import type { Design } from '../../hdl/catalogue/index.ts';
import { simulatedFigures } from '../../web/core/figures/simulated.ts';
import { printJson, printTable } from '../output.ts';

function toJson(design: Design): object {
  const { cyclesPerByte, registerBits } = simulatedFigures(design);
  return {
    id: design.id,
    family: design.family,
    title: design.title,
    rounds: design.rounds,
    top: design.top,
    parameters: design.parameters,
    port_bits: design.protocol.wordBits,
    clock_ratio: design.protocol.clockRatio,
    register_bits: registerBits,
    cycles_per_byte: cyclesPerByte,
  };
}

function toRow(design: Design): string[] {
  return [
    design.id,
    design.title,
    `${design.protocol.wordBits}-bit`,
    simulatedFigures(design).cyclesPerByte.toFixed(3),
  ];
}

export function designsCommand(): Command {
  return new Command('designs')
    .description('list the designs')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: true }) => {
      if (json) printJson(DESIGNS.map(toJson));
      else
        printTable([
          ['Id', 'Architecture', 'Port', 'Cycles/byte (simulated)'],
          ...DESIGNS.map(toRow),
        ]);
    });
}
