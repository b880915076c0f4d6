import { Command } from 'commander';
import { fieldBytes, hasOtherCipher } from '../../hdl/catalogue/ciphers.ts';
import { CHACHA_DESIGNS, DESIGNS } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import { printJson, printLine, printTable } from '../output.ts';

const SIZED_FIELDS = ['key', 'nonce', 'tag'];

function toJson(design: Design): object {
  const { cyclesPerByte, registerBits } = design.figures;
  return {
    id: design.id,
    family: design.origin.family.name,
    title: design.title,
    cipher: design.cipher.title,
    rounds: design.cipher.rounds,
    ...Object.fromEntries(
      SIZED_FIELDS.map((name) => [`${name}_bytes`, fieldBytes(design.cipher, name) ?? null]),
    ),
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

function printDesigns(): void {
  const speed = 'Cycles/byte (simulated)';
  printTable([['Id', 'Architecture', 'Port', speed], ...CHACHA_DESIGNS.map(toRow)]);
  printLine('');
  printTable([
    ['Id', 'Other ciphers', 'Port', speed, 'Bytes of key, nonce, tag'],
    ...DESIGNS.filter(hasOtherCipher).map((design) => [
      ...toRow(design),
      SIZED_FIELDS.map((name) => fieldBytes(design.cipher, name)).join(', '),
    ]),
  ]);
}

export function designsCommand(): Command {
  return new Command('designs')
    .description('list the designs')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: true }) => {
      if (json) printJson(DESIGNS.map(toJson));
      else printDesigns();
    });
}
