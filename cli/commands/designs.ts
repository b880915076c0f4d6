import { Command } from 'commander';
import { DESIGNS } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import { printJson, printTable } from '../output.ts';

function toJson(design: Design): object {
  const { cyclesPerByte, registerBits } = design.figures;
  return {
    id: design.id,
    family: design.origin.family.name,
    title: design.title,
    rounds: design.cipher.rounds,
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
    design.figures.cyclesPerByte.toFixed(3),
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
