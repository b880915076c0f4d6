/** The design that a command works on: one of the catalogue, or a user's through its bench file. */
import { Option } from 'commander';
import type { Command } from 'commander';
import { hasOtherCipher } from '../../hdl/catalogue/ciphers.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import { printWarning } from '../plaintext.ts';
import type { ChosenDesign } from './load.ts';

export interface DesignOptions {
  design?: string;
  bench?: string;
  input?: string[];
}

export function withDesignOptions(command: Command): Command {
  return command
    .addOption(new Option('--design <ID>', 'one of those that `designs` lists').conflicts('bench'))
    .option('--bench <FILE>', 'or your own design, by its bench file; this needs Yosys');
}

export function inputOption(description: string): Option {
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  return new Option('--input <NAME=HEX>', description).argParser(collect).conflicts('design');
}

export async function chosenDesign({
  design,
  bench,
  input = [],
}: DesignOptions): Promise<ChosenDesign> {
  if (design !== undefined) return { design: requireDesign(design), files: [] };
  if (bench === undefined)
    throw new Error('Name a design with --design <ID>, or your own with --bench <FILE>.');
  return (await import('./load.ts')).loadBench(bench, input);
}

/** Refuses the options, by their names in camel case, that were given and mean nothing for this design. */
export function refuseOptions(command: Command, names: string[], reason: string): void {
  const given = command.options.find(
    (option) =>
      names.includes(option.attributeName()) &&
      command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (given) throw new Error(`${given.long} does not apply, because ${reason}.`);
}

export function refuseCounter(command: Command, design: Design): void {
  if (hasOtherCipher(design))
    refuseOptions(
      command,
      ['counter'],
      `${design.cipher.title} takes a key and a nonce, and no counter`,
    );
}

export function warnOfTiming({ design }: ChosenDesign): void {
  for (const { text } of design.findings?.timingLeaks ?? []) printWarning(text);
}
